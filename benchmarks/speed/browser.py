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
from benchmarks.speed.reply_time import Clip, cpu_share, report, short_commands, started_program, waits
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
                alone, own = cpu_share(program, 15), beside_talk(speaker, program, talk)
                print(f"the speaker alone: {alone:.1%} of a core in silence, {own:.1%} beside talk")
            page.goto(address)
            expect(page.get_by_role("status")).to_have_text("Live")
            polled, memory = cpu_share(program, 15 if wake else 3), program.status("VmRSS")
            page.locator("#hands-free").click()
            expect(page.locator("#doing")).to_contain_text("Say")
            if wake:
                cpu_share(program, 3)
                quiet, talked = cpu_share(program, 15), beside_talk(device, program, talk)
                print(f"with the page open: {polled:.1%}; listening: {quiet:.1%}; beside talk: {talked:.1%}")
                print(f"listening added {(program.status('VmRSS') - memory) / 1024:.0f} MB")
                return
            # In turns, so that both meet the same load and the same cached replies.
            times = [
                (each, next(waits(each, program, [clip]))[0])
                for order in ((speaker, device), (device, speaker))
                for clip in clips
                for each in order
            ]
            for title, each in ("the speaker", speaker), ("a browser", device):
                report(title, [wait for where, wait in times if where is each])


def main() -> None:
    args = options(__doc__).parse_args()
    clips = short_commands(args.data)[:: 3 if args.short else 1]
    with TemporaryDirectory() as cache:
        for wake in (True, False):
            measure(clips, Path(cache), wake=wake)


if __name__ == "__main__":
    main()
