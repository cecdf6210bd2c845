"""The shipped systemd unit, fitted to where this installation lies."""

import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from assistant import resources
from assistant.errors import AssistantError
from assistant.runtime.settings import NAME, Settings

UNIT = f"{NAME}.service"

_SYSTEM_ONLY = re.compile(r"^# The rest of this section.*?(?=^\[)", re.MULTILINE | re.DOTALL)
_PRIVATE_FOLDERS = Path("/tmp"), Path("/var/tmp")


def render(settings: Settings, settings_file: Path, options: Sequence[str], *, user: str | None) -> str:
    """A system unit that runs as `user`, or without one a user unit. `options` go to `assistant run`."""
    text = (resources.SYSTEMD / UNIT).read_text(encoding="utf-8")
    variables = {"ASSISTANT_MODELS": settings.models, "CONFIGURATION_DIRECTORY": settings_file.parent}
    lines = []
    if user:
        text = text.replace(f"\nUser={NAME}\n", f"\nUser={user}\n")
        lines += [f"ReadWritePaths={_quoted(path)}" for path in own_folders(settings)]
        lines += [f"BindReadOnlyPaths=-{_quoted(path)}" for path in _hidden(settings, settings_file)]
        lines += [f"BindPaths={_quoted(path)}" for path in own_folders(settings) if _is_private(path)]
    else:
        text = _SYSTEM_ONLY.sub("", text).replace("WantedBy=multi-user.target", "WantedBy=default.target")
        # The same folders as on the command line, which StateDirectory would not give before systemd 254.
        variables |= {"STATE_DIRECTORY": settings.state, "CACHE_DIRECTORY": settings.cache}
    lines += [f"Environment={_quoted(f'{name}={path.absolute()}')}" for name, path in variables.items()]
    arguments = [_quoted(word).replace("$", "$$") for word in options]
    lines.append(" ".join([f"ExecStart={_quoted(sys.executable)} -P -m assistant run", *arguments]))
    return text.replace("ExecStart=/usr/bin/env assistant run", "\n".join(lines))


def own_folders(settings: Settings) -> list[Path]:
    """Those that the user chose to have written instead of systemd's."""
    return [
        getattr(settings, key).absolute() for key in ("state", "cache") if key in settings.model_fields_set
    ]


def _hidden(settings: Settings, settings_file: Path) -> Iterable[Path]:
    """What the service must read, but would not find in its private /tmp."""
    program = Path(sys.prefix), Path(sys.base_prefix), resources.CONFIG.parent
    named = (
        settings.models,
        settings.music,
        settings.language_packs,
        settings.server.certificate,
        settings.server.private_key,
        *(settings.apps or ()),
        *settings.extra_apps,
    )
    paths = (path.absolute() for path in (*program, settings_file.parent, *named) if path)
    return dict.fromkeys(filter(_is_private, paths))


def _is_private(path: Path) -> bool:
    return any(folder in path.parents for folder in _PRIVATE_FOLDERS)


def _quoted(value: Path | str) -> str:
    text = str(value)
    if not text.isprintable():
        raise AssistantError(f"{text!r} cannot be written into a systemd unit; rename it.")
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
