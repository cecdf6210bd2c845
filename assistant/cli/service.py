"""`assistant service`: run at boot, under systemd."""

import os
import pwd
import shutil
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_config_path

from assistant.cli.options import load_settings
from assistant.errors import AssistantError
from assistant.runtime.required_models import needs
from assistant.runtime.settings import NAME, Settings, default_file
from assistant.runtime.system import systemd_unit
from assistant.speech.models.catalogue import Models

SYSTEM_UNITS = Path("/etc/systemd/system")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["install", "uninstall", "show"], help="show only prints the unit")
    parser.add_argument("--user", action="store_true", help="a user unit, for PipeWire or PulseAudio")
    parser.add_argument(
        "--destination", type=Path, metavar="DIR", help="only write the unit there, and leave systemd alone"
    )


def run(args: Namespace) -> int:
    systemd = _Systemd(for_user=args.user)
    if args.action == "uninstall":
        if args.destination:
            raise AssistantError("--destination goes with `install`; delete the file yourself.")
        systemd.uninstall()
        return 0
    account = _account(for_user=args.user)
    settings = load_settings(args)
    options = [f"--app={folder.absolute()}" for folder in args.app or ()]
    paths = {key: getattr(args, key) for key in ("config", "state", "home")}
    options += [f"--{key}={path.absolute()}" for key, path in paths.items() if path]
    text = systemd_unit.render(
        settings, args.config or default_file(), options, user=None if args.user else account
    )
    if args.action == "show":
        print(text, end="")
    elif args.destination:
        _write(args.destination / systemd_unit.UNIT, text)
    else:
        _refuse_what_cannot_start(settings)
        systemd.install(text, account, systemd_unit.own_folders(settings))
    return 0


def _account(*, for_user: bool) -> str:
    """Who the service is for. Under sudo that is the caller, whose settings and models are then used."""
    caller = os.environ.get("SUDO_USER", "root") if os.geteuid() == 0 else "root"
    if caller == "root":
        return pwd.getpwuid(os.geteuid()).pw_name
    if for_user:
        raise AssistantError("A user unit is installed without sudo: run the same command as yourself.")
    os.environ["HOME"] = pwd.getpwnam(caller).pw_dir
    return caller


def _refuse_what_cannot_start(settings: Settings) -> None:
    """Better an error here than a service that restarts for ever."""
    models = Models(settings.models)
    for need in needs(settings, models):
        if need.essential:
            need.locate(models)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise AssistantError(f"Cannot write {path}: {error.strerror}. Name another folder.") from None
    print(f"Wrote {path}")


class _Systemd:
    def __init__(self, *, for_user: bool) -> None:
        self._for_user = for_user
        self._scope = ["--user"] if for_user else []
        self._sudo = [] if for_user or os.geteuid() == 0 else ["sudo"]
        self._path = (user_config_path("systemd") / "user" if for_user else SYSTEM_UNITS) / systemd_unit.UNIT
        # A volatile journal, as on Raspberry Pi OS, has no file for each user, so `--user` finds nothing.
        self._journal = f"journalctl {'--user-unit' if for_user else '-u'} {NAME}"

    def install(self, text: str, account: str, folders: list[Path]) -> None:
        self._require_running()
        for folder in folders:
            if not folder.exists():
                self._run("install", "-d", "-m", "700", "-o", account, str(folder))
        with NamedTemporaryFile("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            self._run("install", "-D", "-m", "644", file.name, str(self._path))
        print(f"Wrote {self._path}")
        self._control("daemon-reload")
        self._control("enable", systemd_unit.UNIT)
        if self._for_user:
            advice = f"To start it at boot, run `sudo loginctl enable-linger {account}` and install again."
            self._run("loginctl", "enable-linger", account, advice=advice)
        advice = f"It is installed and will keep trying; `{self._journal}` says what is wrong."
        self._control("restart", systemd_unit.UNIT, advice=advice)
        print(f"The assistant is listening, and will start at boot. Its log: {self._journal} -f")

    def uninstall(self) -> None:
        if not self._path.exists():
            raise AssistantError(f"{self._path} is not installed; is it a {self._other_kind()}?")
        self._require_running()
        self._control("disable", "--now", systemd_unit.UNIT)
        self._run("rm", str(self._path))
        self._control("daemon-reload")
        print(f"Removed {self._path}. Settings, models and stored data were kept.")

    def _other_kind(self) -> str:
        return "system unit (leave out --user)" if self._for_user else "user unit (add --user)"

    def _require_running(self) -> None:
        probe = ["systemctl", *self._scope, "show", "--property=Version"]
        if not shutil.which("systemctl") or subprocess.run(probe, capture_output=True).returncode:
            raise AssistantError(
                f"systemd is not running{' for this user' if self._for_user else ''}, so nothing was "
                "changed. Use `assistant run`, or only write the unit with --destination DIR."
            )

    def _control(self, *arguments: str, advice: str = "") -> None:
        self._run("systemctl", *self._scope, *arguments, advice=advice)

    def _run(self, *command: str, advice: str = "") -> None:
        words = [*self._sudo, *command]
        if not shutil.which(words[0]) or subprocess.run(words).returncode:
            raise AssistantError(f"`{' '.join(words)}` failed. {advice or 'It may need to be run as root.'}")
