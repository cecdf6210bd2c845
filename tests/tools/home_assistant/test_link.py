"""Learning the home, keeping it fresh, and what happens when Home Assistant fails."""

import logging
from queue import SimpleQueue

import pytest

from assistant.runtime.builtins.home_assistant import HomeService
from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant.websocket import mirror
from tests.tools.home_assistant.mock import TOKEN, USER_TOKEN


def spoken(service, source="home.entities"):
    return {name for member in service.sources()[source] for name in member.spoken}


def turn_on(service, *targets, **more):
    return service.tools["home.control"]("on", list(targets), **more)


def reasons(answer):
    return {device["id"]: device["reason"] for device in answer["failed"]}


def test_it_learns_what_is_exposed_with_aliases_and_areas(hub, connect):
    hub.devices += [
        {"id": "hub", "area_id": "hall"},
        {"id": "child", "area_id": None, "parent_device_id": "hub"},
    ]
    hub.add("light.a", "Hub Lamp", entry={"device_id": "hub", "aliases": [None, "glow"], "name": "Lamp One"})
    hub.add("light.b", "Child", entry={"device_id": "child"})
    moved = {"device_id": "hub", "area_id": "kitchen", "next_name_part": "area", "original_name": "Spot"}
    hub.add("light.c", "Hub Spot", entry=moved)
    service = connect()
    assert spoken(service, "home.lights") >= {"Hub Lamp", "glow", "Lamp One", "Spot", "Hub Spot", "Desk Lamp"}
    assert "Secret Lamp" not in spoken(service)
    assert spoken(service, "home.areas") == {"Kitchen", "galley", "Hall"}
    assert turn_on(service, {"areas": ["hall"]})["entities"] == ["light.a", "light.b", "light.hall"]
    assert turn_on(service, {"kind": "light"})["entities"] == ["light.c", "light.desk"]


def test_a_satellite_has_its_own_room_or_none(hub, connect):
    hub.devices += [{"id": "in the hall", "area_id": "hall"}, {"id": "nowhere", "area_id": None}]
    service = connect()
    assert turn_on(service, {"kind": "light"}, satellite="in the hall")["entities"] == ["light.hall"]
    assert turn_on(service, {"kind": "light"}, satellite="nowhere")["problem"] == "which"


def test_only_a_change_of_names_reloads_the_apps(hub, connect, monkeypatch):
    learnt, take_up = SimpleQueue(), HomeService._learnt
    monkeypatch.setattr(HomeService, "_learnt", lambda service: learnt.put(take_up(service)))
    service = connect()
    learnt.get(timeout=20)
    hub.change("light.desk", "on", brightness=51)
    hub.devices.append({"id": "new", "area_id": "hall"})
    hub.fire("device_registry_updated")
    learnt.get(timeout=20)
    assert turn_on(service, {"kind": "light"}, satellite="new")["entities"] == ["light.hall"]
    assert service.tools["home.read"]("light.desk")["readings"][0]["brightness"] == 51
    assert service.changes.empty()

    hub.change("light.desk", friendly_name="Anglepoise")
    service.changes.get(timeout=20)
    assert "Anglepoise" in spoken(service)
    hub.exposed.add("light.secret")
    hub.fire("entity_registry_updated")
    service.changes.get(timeout=20)
    assert reasons(turn_on(service, "light.secret")) == {}


def test_exposure_that_raises_no_event_is_found_by_polling(hub, connect, monkeypatch):
    monkeypatch.setattr(mirror, "POLL_SECONDS", 0.01)
    hub.add("switch.old", "Old Switch", registered=False, exposed=False)
    service = connect()
    hub.exposed.add("switch.old")
    service.changes.get(timeout=20)
    assert "Old Switch" in spoken(service)


def test_what_was_just_hidden_is_not_controlled(hub, connect, monkeypatch):
    monkeypatch.setattr(mirror, "SETTLE_SECONDS", 60)
    service = connect()
    hub.exposed -= {"lock.front", "light.desk"}
    assert reasons(turn_on(service, "lock.front")) == {"lock.front": "not_exposed"}
    hub.fire("entity_registry_updated")
    turn_on(service, "light.hall")
    assert reasons(turn_on(service, "light.desk")) == {"light.desk": "not_exposed"}
    assert hub.calls == [("light.turn_on", {"entity_id": "light.hall"})]


def test_it_starts_from_its_cache_and_catches_up_by_itself(hub, connect, settings):
    connect().close()
    hub.stop()
    hub.add("switch.new", "Kettle")
    service = connect()
    assert "Desk Lamp" in spoken(service)
    with pytest.raises(ToolFailure, match="unreachable"):
        turn_on(service, "light.desk")
    hub.start()
    service.changes.get(timeout=20)
    assert "Kettle" in spoken(service)
    assert hub.calls == []
    (cache,) = settings.cache.iterdir()
    assert TOKEN not in cache.read_text()
    assert cache.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("content", [b"", b"\xff", b'{"entities": {"a": 1}}', b"[" * 100_000], ids=range(4))
def test_a_damaged_cache_is_replaced(connect, settings, content):
    connect().close()
    next(settings.cache.iterdir()).write_bytes(content)
    assert "Desk Lamp" in spoken(connect())


def test_names_outlast_home_assistants_own_start(hub, connect):
    connect().close()
    hub.running = False
    del hub.states["light.desk"]
    service = connect()
    assert reasons(turn_on(service, "light.desk")) == {"light.desk": "unavailable"}
    hub.running = True
    hub.fire("homeassistant_started")
    service.changes.get(timeout=20)
    assert "Desk Lamp" not in spoken(service)


@pytest.mark.parametrize(
    ("token", "failure"), [("", "no_token"), ("wrong-token", "token_refused"), (USER_TOKEN, "not_admin")]
)
def test_a_useless_token_is_named_once_and_never_shown(connect, monkeypatch, caplog, token, failure):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", token)
    service = connect()
    with pytest.raises(ToolFailure, match=failure):
        turn_on(service, "light.desk")
    assert caplog.text.count("HOME_ASSISTANT_TOKEN") == 1
    assert not token or token not in caplog.text
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", TOKEN)
    assert turn_on(service, "light.desk")["done"]


def test_the_token_does_not_follow_a_redirect(hub, connect):
    hub.redirects = True
    with pytest.raises(ToolFailure, match="unreachable"):
        turn_on(connect(), "light.desk")
    assert hub.logins == 0


def test_each_of_several_has_its_own_outcome(hub, connect, caplog):
    hub.add("light.gone", "Gone", "unavailable")
    hub.add("light.slow", "Slow")
    hub.failing.add("light.hall")
    hub.hanging.add("light.slow")
    answer = turn_on(connect(), {"kind": "light", "all": True})
    assert [device["id"] for device in answer["done"]] == ["light.desk"]
    assert reasons(answer) == {
        "light.gone": "unavailable",
        "light.hall": "refused",
        "light.slow": "no_answer",
    }
    assert "light.hall" not in caplog.text


def test_a_call_that_the_connection_lost_is_not_sent_again(hub, connect):
    hub.dropping.add("light.desk")
    service = connect()
    hub.add("switch.new", "Kettle")
    assert reasons(turn_on(service, "light.desk")) == {"light.desk": "no_answer"}
    service.changes.get(timeout=20)
    assert turn_on(service, "light.hall")["done"]
    assert [data["entity_id"] for _, data in hub.calls] == ["light.desk", "light.hall"]


def test_an_exposed_group_may_hide_a_garage_door(hub, connect):
    hub.add("cover.hidden", "Roller", "closed", exposed=False, device_class="garage")
    hub.add("cover.blind", "Left", "closed", exposed=False, device_class="blind")
    hub.add("cover.both", "Front", "closed", entity_id=["cover.blind", "cover.hidden"], supported_features=3)
    hub.add("cover.safe", "Back", "closed", entity_id=["cover.blind", "cover.safe"], supported_features=3)
    service = connect()
    assert turn_on(service, "cover.both")["problem"] == "confirm"
    assert turn_on(service, "cover.safe")["done"]
    assert turn_on(service, "cover.hidden")["problem"] == "unknown"
    assert hub.calls == [("cover.open_cover", {"entity_id": "cover.safe"})]


def test_an_intent_is_handed_to_its_script(connect):
    handle = connect().tools["home.intent"]
    assert handle("WaterPlants", {"bed": "roses", "minutes": None}) == {"speech": "Watered the roses."}
    with pytest.raises(ToolFailure, match="refused"):
        handle("Unknown")
