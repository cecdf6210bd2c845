"""All that the runtime offers to apps: the built-in tools, and classes whose members come from outside."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from assistant.dialogue.events import Event
from assistant.dialogue.state import bells
from assistant.errors import AssistantError
from assistant.language.definitions import Member
from assistant.runtime.builtins.home_assistant import TOOL_NAMES, HomeService
from assistant.runtime.builtins.media import MediaTools
from assistant.runtime.clock import Clock
from assistant.runtime.rooms import announcing
from assistant.runtime.rooms.registry import HomeRooms, Rooms
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.tools.home_assistant.stand_in import StandInHome


class BuiltIns:
    """`changed` is called, from any thread, when the members of a source have changed."""

    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        clock: Clock,
        mixer: "Mixer | None" = None,
        post: Callable[[Event], None] = lambda event: None,
        changed: Callable[[], None] = lambda: None,
        home: "StandInHome | None" = None,
        rooms: Rooms | None = None,
    ) -> None:
        self._announcer, self._named_rooms = announcing.Announcer(rooms or Rooms()), settings.rooms
        self._media = MediaTools(settings, storage, clock, mixer, post, changed)
        self._open_home = partial(HomeService, changed=changed, stand_in=home)
        self._home = self._loaded_home = self._open_home(settings)

    @property
    def tools(self) -> Mapping[str, Callable[..., Any]]:
        """Those on offer with these settings."""
        return {**self._media.tools, **self._home.tools, announcing.TOOL: self._announcer}

    @property
    def tool_names(self) -> set[str]:
        """All that an app may name."""
        return {*self.tools, *TOOL_NAMES, bells.START, bells.STOP}

    def sources(self) -> Mapping[str, Sequence[Member]]:
        home, named = self._loaded_home.sources(), self._named_rooms.values()
        rooms = [each.spoken[0] for each in home[announcing.SOURCE]] + [r.name or r.area for r in named]
        return {**self._media.sources(), **home, announcing.SOURCE: announcing.members(rooms)}

    @property
    def has_home(self) -> bool:
        return bool(self._loaded_home.tools)

    def home_rooms(self) -> HomeRooms:
        return self._home.rooms()

    def await_sources(self) -> None:
        """Wait until the music folder has been read."""
        self._media.await_scan()

    @contextmanager
    def preparing(self, settings: Settings) -> Iterator[None]:
        """Offer the sources of these settings' home. After a fault, the old home stays in use."""
        self._drop_loaded_home()
        self._media.offered_stations, self._named_rooms = list(settings.radio), settings.rooms
        if not self._home.suits(settings):
            self._loaded_home = self._open_home(settings)
        try:
            self._loaded_home.start()
            yield
        except AssistantError:
            self._drop_loaded_home()
            raise

    def reload(self, settings: Settings) -> None:
        """Take up the settings that were last prepared."""
        self._media.reload(settings)
        if self._loaded_home is not self._home:
            self._home.close()
            self._home = self._loaded_home

    def close(self) -> None:
        self._media.close()
        self._drop_loaded_home()
        self._home.close()

    def _drop_loaded_home(self) -> None:
        if self._loaded_home is not self._home:
            self._loaded_home.close()
            self._loaded_home = self._home
