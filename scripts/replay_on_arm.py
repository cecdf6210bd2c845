"""Installs the last commit on an emulated 64-bit Arm Debian, and compares a replay there with one here.

    sudo .venv/bin/python scripts/replay_on_arm.py [--suite trixie] RECORDING...

The system is kept in build/arm-SUITE, so a second run installs only what has changed. Emulation shows that
the same is heard and done on a Pi's processor, and says nothing of speed.
"""

import json
import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

REPLAY = ("replay", "--json", "--separate", "--now", "2027-01-02T08:00")
FROM_THE_HOST = ("etc/resolv.conf", "etc/hosts", "etc/localtime", "etc/ssl/certs/ca-certificates.crt")
IN_ROOT = (
    'mount -t proc proc "$0/proc" && mount --bind "$0/cpuinfo" "$0/proc/cpuinfo" '
    '&& mount --rbind /dev "$0/dev" && mount --rbind /sys "$0/sys"'
)
CORE = """processor\t: {}
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""
"""A Pi 4's Cortex-A72. ONNX Runtime reads /proc/cpuinfo, and crashes on the host's."""


def system(suite: str) -> Path:
    root = Path("build", f"arm-{suite}").resolve()
    if not (root / "assistant").is_dir():
        shutil.rmtree(root, ignore_errors=True)
        root.parent.mkdir(exist_ok=True)
        options = ["--arch=arm64", "--variant=apt", "--include=make,python3,ca-certificates"]
        subprocess.run(["mmdebstrap", *options, suite, root], check=True)
        (root / "assistant").mkdir()
    for name in FROM_THE_HOST:
        (root / name).unlink(missing_ok=True)
        shutil.copyfile(Path("/", name), root / name)
    (root / "cpuinfo").write_text("".join(map(CORE.format, range(os.cpu_count() or 1))))
    source = subprocess.check_output(["git", "archive", "HEAD"])
    subprocess.run(["tar", "-x", "-C", root / "assistant"], input=source, check=True)
    return root


def inside(root: Path, *command: str) -> list[str]:
    """The mounts are this command's own, and go with it."""
    variables = ["HOME=/root", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8", "QEMU_CPU=cortex-a72"]
    entered = ["env", "-C", "/assistant", *variables, *command]
    return ["unshare", "--mount", "sh", "-c", f'{IN_ROOT} && exec chroot "$0" "$@"', str(root), *entered]


def records(command: list[str]) -> dict[str, list[dict[str, Any]]]:
    """By recording, without what depends on the machine's speed or folders."""
    found: dict[str, list[dict[str, Any]]] = {}
    with TemporaryDirectory() as empty:
        output = subprocess.check_output(command, env=os.environ | {"CONFIGURATION_DIRECTORY": empty})
    for record in map(json.loads, output.splitlines()):
        del record["timings"]
        found.setdefault(Path(record.pop("file")).name, []).append(record)
    return found


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+", type=Path)
    parser.add_argument("--suite", choices=("bookworm", "trixie"), default="bookworm")
    args = parser.parse_args()
    root = system(args.suite)
    subprocess.run(inside(root, "make", "install"), check=True)
    copies = [f"/tmp/{Path(shutil.copy(file, root / 'tmp')).name}" for file in args.recordings]
    arm = records(inside(root, ".venv/bin/assistant", *REPLAY, *copies))
    here = records([sys.executable, "-m", "assistant", *REPLAY, *map(str, args.recordings)])
    differing = [name for name in here if arm.get(name) != here[name]]
    for name in differing:
        for machine, turns in ("here", here[name]), ("arm ", arm.get(name, [])):
            told = [(turn["heard"], turn["plan"], turn["outcome"]) for turn in turns]
            print(f"{name} {machine}: {told}")
    print(f"{len(here) - len(differing)} of {len(here)} recordings gave the same records")
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
