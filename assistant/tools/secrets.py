"""Secrets live outside the app and settings files: in systemd's credentials or the environment."""

import os
import re
from pathlib import Path
from urllib.parse import quote, quote_plus

HIDDEN = "[secret]"
_SHORTEST = 4
"""Hiding anything shorter would garble ordinary words."""

_SECRET_NAME = re.compile(r"(^|_)(TOKEN|SECRET|PASSWORD|KEY)$")
_handed_out: set[str] = set()


def secret(name: str) -> str | None:
    """The credential of that name, else the environment variable; an empty one counts as missing."""
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    if folder and (file := Path(folder, name)).is_file():
        value = file.read_text(encoding="utf-8-sig", errors="replace").strip()
    else:
        value = os.environ.get(name, "").strip()
    _handed_out.add(value)
    return value or None


def spellings() -> list[str]:
    """Every way in which a known secret may come back in an answer or an error, longest first."""
    # A tools.py may well read its token straight from the environment.
    unasked = {os.environ[name].strip() for name in os.environ if _SECRET_NAME.search(name)}
    values = [value for value in unasked | _handed_out if len(value) >= _SHORTEST]
    encoded = [(value, value.encode(errors="replace")) for value in values]
    found = {each for value, raw in encoded for each in (value, quote(raw, safe=""), quote_plus(raw))}
    return sorted(found, key=len, reverse=True)


def hide(text: str, secrets: list[str]) -> str:
    for each in secrets:
        text = text.replace(each, HIDDEN)
    return text
