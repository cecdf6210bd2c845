"""The built-in tools todo.*, and shopping.* for the list that the settings name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from assistant.tools import receipts
from assistant.tools.home_assistant.service import Answer, Home, HomeTools


class ToDoTools:
    def __init__(self, home: Home, services: HomeTools, shopping_list: str | None = None) -> None:
        self._home, self._services = home, services
        edits: dict[str, Callable[..., Any]] = {"items": self.items, "add": self.add, "remove": self.remove}
        self.tools = {f"todo.{name}": tool for name, tool in {**edits, "lists": self.lists}.items()}
        if shopping_list:
            self.tools |= {
                f"shopping.{name}": partial(tool, entity_id=shopping_list) for name, tool in edits.items()
            }

    def lists(self) -> dict[str, str]:
        """Each exposed list's ID, by each of its names."""
        found = self._home.house.find("todo")
        return {name: entity.id for entity in found for name in (entity.name, *entity.aliases)}

    def items(self, entity_id: str) -> list[str]:
        return [item["summary"] for item in self._open_items(entity_id)]

    def add(self, items: Sequence[str], entity_id: str) -> None:
        for item in items:
            self._edit("add_item", entity_id, item)
            receipts.reversed_by("todo.remove", items=[item], entity_id=entity_id)

    def remove(self, items: Sequence[str], entity_id: str) -> None:
        # By name, Home Assistant might take an item that was ticked off long ago.
        if found := [item for item in self._open_items(entity_id) if item["summary"] in items]:
            self._edit("remove_item", entity_id, [item["uid"] for item in found])
            receipts.reversed_by("todo.add", items=[item["summary"] for item in found], entity_id=entity_id)

    def _edit(self, service: str, entity_id: str, item: Any) -> None:
        """Its callers know the way back, which the list's state does not show."""
        lasting = receipts.current().lasting
        self._services.call(f"todo.{service}", entity_id, {"item": item})
        receipts.current().lasting = lasting

    def _open_items(self, entity_id: str) -> list[Answer]:
        answer = self._services.call("todo.get_items", entity_id, {"status": ["needs_action"]}, response=True)
        return list(answer[entity_id]["items"])
