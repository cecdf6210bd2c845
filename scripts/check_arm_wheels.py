"""Checks that every locked dependency with compiled code has a wheel for 64-bit Raspberry Pi OS.

    .venv/bin/python scripts/check_arm_wheels.py [requirements.lock]

It asks the package index, and downloads nothing but metadata.
"""

import subprocess
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

SYSTEMS = {"Bookworm": ("3.11", "aarch64-manylinux_2_36"), "Trixie": ("3.13", "aarch64-manylinux_2_40")}


def is_pure(name: str) -> bool:
    """By the copy installed here. One that is not installed must prove that it has a wheel."""
    try:
        return "-none-any" in (distribution(name).read_text("WHEEL") or "")
    except PackageNotFoundError:
        return False


def main(lock: Path) -> int:
    lines = [line.rstrip(" \\") for line in lock.read_text().splitlines() if line[:1].isalnum()]
    compiled = [line for line in lines if not is_pure(Requirement(line).name)]
    failures = 0
    for system, (python, platform) in SYSTEMS.items():
        with TemporaryDirectory() as target:
            command = [sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--quiet", "--no-deps"]
            command += ["--only-binary=:all:", f"--python={sys.executable}", f"--target={target}"]
            command += [f"--python-version={python}", f"--python-platform={platform}", *compiled]
            failed = subprocess.run(command).returncode != 0
        print(f"{system}: {'a wheel is missing' if failed else f'all {len(compiled)} have wheels'}")
        failures += failed
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "requirements.lock"))
