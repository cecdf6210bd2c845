"""The unit and its installer. systemctl, loginctl and sudo are scripts that only take notes."""

import os
import re
import shlex
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from assistant import resources
from assistant.cli import service
from assistant.cli.main import main
from assistant.runtime.settings import Settings
from assistant.runtime.system.systemd_unit import UNIT

ANALYZE = shutil.which("systemd-analyze")
needs_systemd = pytest.mark.skipif(not ANALYZE, reason="needs the package systemd")

MOCK = """#!/bin/sh
echo "$(basename "$0") $*" >> "$CALLS"
case "$*" in *"${FAILING:-nothing fails}"*) exit 1;; esac
if [ "$(basename "$0")" = sudo ]; then exec "$@"; fi
"""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    for name in "systemctl", "loginctl", "sudo":
        (tmp_path / "bin" / name).write_text(MOCK)
        (tmp_path / "bin" / name).chmod(0o755)
    (calls := tmp_path / "calls").touch()
    monkeypatch.setenv("ASSISTANT_MODELS", str(Settings().models))
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    monkeypatch.setenv("CALLS", str(calls))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.delenv("SUDO_USER", raising=False)
    monkeypatch.setattr(service, "SYSTEM_UNITS", tmp_path / "system")
    pi = SimpleNamespace(pw_name="pi", pw_dir="/home/pi")
    accounts = SimpleNamespace(getpwuid=lambda _: pi, getpwnam={"pi": pi}.get)
    monkeypatch.setattr(service, "pwd", accounts)
    monkeypatch.setattr(service, "os", SimpleNamespace(geteuid=lambda: 1000, environ=os.environ))
    return SimpleNamespace(
        system=tmp_path / "system" / UNIT,
        user=tmp_path / "config/systemd/user" / UNIT,
        calls=lambda: [line for line in calls.read_text().splitlines() if "--property" not in line],
    )


def act(*words):
    return main(["service", *map(str, words), "--app", str(resources.CONFIG / "apps/clock")])


def values(text, key):
    return [
        shlex.split(value.replace("%%", "%").replace("$$", "$"))
        for value in re.findall(f"(?m)^{key}=(.*)", text)
    ]


def analysed(*arguments):
    result = subprocess.run([ANALYZE, *map(str, arguments)], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@needs_systemd
@pytest.mark.parametrize("which", ["shipped", "system", "user"])
def test_systemd_finds_the_unit_sound_and_hardened(machine, tmp_path, which):
    odd = tmp_path / 'my 100% "own" $tuff'
    path = (resources.SYSTEMD if which == "shipped" else tmp_path) / UNIT
    if which != "shipped":
        assert act("install", "--destination", tmp_path, "--state", odd, *["--user"] * (which == "user")) == 0
        assert not machine.calls()
    assert analysed("verify", "--recursive-errors=no", path) == ""
    if which != "user":
        score = re.search(r"exposure level for \S+ ([\d.]+)", analysed("security", "--offline=true", path))
        assert float(score[1]) <= 2.5


def test_a_system_unit_is_installed_through_sudo_and_removed(machine):
    assert act("install") == 0
    assert [call for call in machine.calls() if call.startswith("sudo systemctl")] == [
        "sudo systemctl daemon-reload",
        f"sudo systemctl enable {UNIT}",
        f"sudo systemctl restart {UNIT}",
    ]
    assert values(machine.system.read_text(), "User") == [["pi"]]
    assert act("uninstall") == 0
    assert f"systemctl disable --now {UNIT}" in machine.calls() and not machine.system.exists()
    assert act("uninstall") == 1


def test_a_user_unit_needs_no_privileges_and_outlives_the_login(machine):
    assert act("install", "--user") == 0
    assert machine.calls()[-2:] == ["loginctl enable-linger pi", f"systemctl --user restart {UNIT}"]
    text = machine.user.read_text()
    assert values(text, "WantedBy") == [["default.target"]] and values(text, "Type") == [["notify"]]
    assert not re.search("(?m)^(User|Supplementary|Capability|Protect|Private|Device)", text)


def test_under_sudo_the_callers_folders_are_used(machine, monkeypatch, capsys):
    service.os.geteuid = lambda: 0
    monkeypatch.setenv("SUDO_USER", "pi")
    for name in "ASSISTANT_MODELS", "CONFIGURATION_DIRECTORY", "XDG_CONFIG_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    assert act("show") == 0
    assert values(capsys.readouterr().out, "Environment") == [
        ["ASSISTANT_MODELS=/home/pi/.local/share/edge-assistant/models"],
        ["CONFIGURATION_DIRECTORY=/home/pi/.config/edge-assistant"],
    ]


def test_the_units_command_finds_everything_from_nowhere(machine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "50% $off.yaml").write_text("state: my state\n")
    assert act("install", "--config", "50% $off.yaml", "--destination", "units") == 0
    text = (tmp_path / "units" / UNIT).read_text()
    assert values(text, "ReadWritePaths") == [[str(tmp_path / "my state")]]
    command = ["models" if word == "run" else word for word in values(text, "ExecStart")[0]]
    variables = dict(value.split("=", 1) for (value,) in values(text, "Environment"))
    listing = subprocess.check_output(command, env=variables | {"HOME": "/nowhere"}, cwd="/", text=True)
    assert re.search("ljspeech.* installed +required", listing)


@pytest.mark.parametrize(
    ("variable", "value", "message", "installed"),
    [
        ("FAILING", "show", "systemd is not running, so nothing was changed", False),
        ("ASSISTANT_MODELS", "no models here", "Run `assistant models fetch", False),
        ("FAILING", "restart", "`journalctl -u edge-assistant` says what is wrong", True),
    ],
)
def test_a_failure_says_what_to_do(machine, monkeypatch, capsys, variable, value, message, installed):
    monkeypatch.setenv(variable, value)
    assert act("install") == 1
    assert message in capsys.readouterr().err
    assert machine.system.exists() == installed
