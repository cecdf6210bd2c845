"""What a listening browser costs the server, and its reply time beside the speaker's own.

Chromium and `assistant run` each get a virtual sound device and the short commands of `reply_time`, with
continuous listening. The time is from the end of the speech to the first sound of the reply, at the device.
"""

import re
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import expect

from benchmarks.replays import options
from benchmarks.speed.programs import cpu_share, started_program
from benchmarks.speed.reply_time import Clip, percentiles, short_commands, waits
from benchmarks.tables import Table
from tests.running import ASSISTANT, Running
from tests.server.http.pages import chromium
from tests.virtual_device import VirtualDevice


def beside_talk(device: VirtualDevice, program: Running, talk: np.ndarray) -> float:
    talking = threading.Thread(target=device.say, args=[talk])
    talking.start()
    share = cpu_share(program, len(talk) / 16_000)
    talking.join()
    return share


def measure(clips: list[Clip], cache: Path, *, wake: bool) -> None:
    command = [*ASSISTANT, "run", "--http", "0", "--json", *([] if wake else ["--no-wake"])]
    with started_program(command, cache) as (speaker, program, _), VirtualDevice() as device:
        address = next(found[0] for line in program.log if (found := re.search(r"http://\S+", line)))
        with chromium(env=device.environment, ignore_default_args=["--mute-audio"]) as browser:
            page = browser.new_context(permissions=["microphone"]).new_page()
            talk = np.concatenate([clip.audio for clip in clips])
            if wake:
                alone, own = cpu_share(program, 10), beside_talk(speaker, program, talk)
                table = Table("The server's share of a core", "In silence", "Beside talk", "Memory added, MB")
                table.row("The speaker alone", f"{alone:.1%}", f"{own:.1%}")
            page.goto(address)
            expect(page.get_by_role("status")).to_have_text("Live")
            polled, memory = cpu_share(program, 10 if wake else 3), program.status("VmRSS")
            page.locator("#hands-free").click()
            expect(page.locator("#doing")).to_contain_text("Say")
            if wake:
                cpu_share(program, 3)
                quiet, talked = cpu_share(program, 10), beside_talk(device, program, talk)
                added = (program.status("VmRSS") - memory) / 1024
                table.row("With the console open", f"{polled:.1%}")
                table.row("With the browser listening too", f"{quiet:.1%}", f"{talked:.1%}", f"{added:.0f}")
                return
            # In turns, so that both meet the same load and the same cached replies.
            times = [
                (each, next(waits(each, program, [clip]))[0])
                for order in ((speaker, device), (device, speaker))
                for clip in clips
                for each in order
            ]
            table = Table("Reply time, ms", "Median", "95th percentile", "Answered")
            for title, each in ("The speaker", speaker), ("A browser", device):
                table.row(title, *percentiles([wait for where, wait in times if where is each]))


def main() -> None:
    args = options(__doc__).parse_args()
    clips = short_commands(args.data)[:: 4 if args.short else 2]
    with TemporaryDirectory() as cache:
        for wake in (True, False):
            measure(clips, Path(cache), wake=wake)


if __name__ == "__main__":
    main()
