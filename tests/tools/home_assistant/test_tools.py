"""The tools that any app may call."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.definitions import ClassDefinition
from assistant.language.loading.packs import Packs
from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant import names
from assistant.tools.home_assistant.house import EntityState
from assistant.tools.home_assistant.kinds import is_door
from assistant.tools.home_assistant.registries import build_house
from tests.grammars import grammar_of

ENGLISH = Packs()["en"]


def test_any_service_can_be_called(hub, connect):
    call = connect().tools["home.call"]
    call("light.turn_on", "light.desk", {"transition": 5})
    call("notify.phone", data={"message": "{{ states }}, light.secret"})
    assert hub.calls == [
        ("light.turn_on", {"entity_id": "light.desk", "transition": 5}),
        ("notify.phone", {"message": "{{ states }}, light.secret"}),
    ]


def test_no_call_reaches_what_is_not_exposed(hub, connect):
    hub.add("script.hidden", "Hidden", exposed=False)
    call = connect().tools["home.call"]
    for arguments in [
        ("light.turn_on", "light.secret"),
        ("light.turn_on", "all"),
        ("light.turn_on", ["light.desk", "light.secret"]),
        ("light.turn_on", "light.desk, light.secret"),
        ("light.turn_on", None, {"entity_id": "light.secret"}),
        ("light.turn_on", None, {"area_id": "kitchen"}),
        ("light.turn_on", "light.desk", {"device_id": "any"}),
        ("scene.apply", None, {"entities": {"light.secret": "on"}}),
        ("script.hidden",),
    ]:
        with pytest.raises(ToolFailure, match="not_exposed"):
            call(*arguments)
    assert hub.calls == []


def test_a_failed_call_raises(hub, connect):
    hub.add("light.gone", "Gone", "unavailable")
    hub.failing.add("light.desk")
    call = connect().tools["home.call"]
    for entity, failure in [("light.gone", "unavailable"), ("light.desk", "refused")]:
        with pytest.raises(ToolFailure, match=failure):
            call("light.turn_on", entity)


def test_an_app_must_say_that_it_has_asked_about_a_door(hub, connect):
    call = connect().tools["home.call"]
    for service, confirmed in [("lock.unlock", False), ("homeassistant.toggle", False), ("lock.open", "no")]:
        with pytest.raises(ToolFailure, match="unconfirmed"):
            call(service, "lock.front", confirmed=confirmed)
    call("lock.lock", "lock.front")
    call("lock.unlock", "lock.front", confirmed=True)
    assert [service for service, _ in hub.calls] == ["lock.lock", "lock.unlock"]


def test_the_shopping_list_leaves_what_was_ticked_off(hub, connect):
    hub.items.append(bought := {"uid": "old", "summary": "milk", "status": "completed"})
    tools = connect().tools
    tools["shopping.add"](["milk", "crème fraîche"])
    assert tools["shopping.items"]() == ["milk", "crème fraîche"]
    tools["shopping.remove"](["milk"])
    assert tools["shopping.items"]() == ["crème fraîche"]
    assert bought in hub.items


@pytest.mark.parametrize(
    ("domain", "device_class", "name", "door"),
    [
        ("cover", "garage", "Roller", True),
        ("cover", "gate", "Drive", True),
        ("cover", None, "Garage Doors", True),
        ("cover", None, "Haustür", True),
        ("cover", "shutter", "Garage", True),
        ("cover", None, "Patio Door Blinds", False),
        ("cover", "curtain", "Front Door", False),
        ("cover", None, "Kitchen Window", False),
        ("cover", "shutter", "Kitchen", False),
        ("switch", None, "Garage Door Opener", True),
        ("switch", None, "Garage Light", False),
        ("switch", None, "Outdoor Socket", False),
        ("script", None, "Unlock and lights on", True),
        ("light", None, "Front Door", False),
        ("lock", None, "Anything", True),
    ],
)
def test_what_may_let_somebody_in(domain, device_class, name, door):
    assert is_door(domain, device_class, name) is door


@given(
    st.lists(st.tuples(st.text(max_size=8) | st.just("(a|{b"), st.sampled_from([None, "x", "y"])), max_size=5)
)
def test_any_names_compile_and_namesakes_are_told_apart(devices):
    entries = {f"light.n{number}": {"area_id": area} for number, (_, area) in enumerate(devices)}
    states = {
        e: EntityState("on", {"friendly_name": name}) for e, (name, _) in zip(entries, devices, strict=True)
    }
    house = build_house(entries, states, areas=[{"area_id": name, "name": name} for name in "xy"])
    assert len(set(names.labels(list(house.entities.values()), house))) == len(devices)
    members = names.sources(house, None)["home.lights"]
    assert grammar_of(ENGLISH, ["{light}"], {"light": ClassDefinition(tuple(members))}).networks
