"""Where the shipped data lies: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

CONFIG = _ROOT / "config"
MODELS = _ROOT / "models"
SYSTEMD = _ROOT / "systemd"
