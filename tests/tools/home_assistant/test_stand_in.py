import io
import json
from datetime import datetime

import pytest

from assistant.cli.main import main
from assistant.runtime.assembly import HOME_APP
from assistant.tools.home_assistant.service import HomeTools
from assistant.tools.home_assistant.stand_in import FILE, HomeSpec, StandInHome


@pytest.mark.parametrize(
    ("action", "entity", "value", "expected"),
    [
        ("off", "light.sofa", None, {"state": "off"}),
        ("toggle", "switch.kettle", None, {"state": "on"}),
        ("level", "light.bedroom", 40, {"state": "on", "brightness": 102}),
        ("level", "light.sofa", 0, {"state": "off"}),
        ("up", "light.sofa", None, {"brightness": 204}),
        ("up", "fan.office", None, {"state": "on", "percentage": 25}),
        ("close", "cover.living", None, {"state": "closed", "current_position": 0}),
        ("level", "cover.bedroom", 30, {"state": "open", "current_position": 30}),
        ("unlock", "lock.front", None, {"state": "unlocked"}),
        ("lock", "lock.shed", None, {"state": "jammed"}),
        ("temperature", "climate.ecobee", 22, {"state": "heat", "temperature": 22}),
        ("mode", "climate.ecobee", "off", {"state": "off"}),
        ("pause", "media_player.tv", None, {"state": "paused"}),
        ("level", "media_player.kitchen", 30, {"volume_level": 0.3}),
        ("on", "switch.pump", None, {"state": "off"}),
    ],
)
def test_a_device_changes_when_it_is_called(action, entity, value, expected):
    home = StandInHome.read(HOME_APP / FILE)
    before = home.state(entity)
    HomeTools(home).control(action, entity, value, confirmed=True)
    found = {"state": home.state(entity).state, **home.state(entity).attributes}
    assert {key: found.get(key) for key in expected} == expected
    home.reset()
    assert home.state(entity) == before


def test_chat_speaks_to_it_and_records_the_calls(monkeypatch, capsys):
    lines = "is the kettle on\nturn on the kettle\nis the kettle on\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    assert main(["chat", "--json", "--home", str(HOME_APP / FILE)]) == 0
    before, switched, after = map(json.loads, capsys.readouterr().out.splitlines())
    assert switched["services"] == [{"service": "switch.turn_on", "entity_id": "switch.kettle"}]
    assert before["services"] == after["services"] == []
    assert before["say"][0]["text"].startswith("No")
    assert after["say"][0]["text"].startswith("Yes")


def test_under_assistant_test_its_devices_stay_as_they_are(tmp_path, capsys):
    (tmp_path / "app.yaml").write_text(
        """
        intents: {boil: [boil]}
        plans:
          boil:
            events: [boil]
            tasks:
              - {call: home.control, with: {action: "on", targets: switch.kettle}, into: result}
              - say: "{{ result.done[0].state }}"
        """
    )
    (tmp_path / "app.test.yaml").write_text("it stays off: [{user: boil, say: 'off'}]")
    assert main(["test", str(tmp_path), "--home", str(HOME_APP / FILE)]) == 0, capsys.readouterr().out


def test_a_faulty_file_is_named_by_line(tmp_path, capsys):
    (file := tmp_path / "home.yaml").write_text("entities:\n  light.a: {nmae: Lamp}\n")
    assert main(["chat", "--home", str(file)]) == 1
    assert f"{file}:2:" in capsys.readouterr().err


def test_a_weather_entity_may_have_no_forecast():
    home = StandInHome(HomeSpec(entities={"weather.here": {"state": "sunny"}}))
    assert HomeTools(home).weather(datetime(2027, 1, 2), "2027-01-03")["forecast"] == []
