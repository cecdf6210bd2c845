"""The same commands in a home of 20 entities and in one of 2,000, typed and spoken.

Each home is a mock of Home Assistant on loopback, and each command goes through the whole loop with all the
shipped apps. The commands name the 20 entities that the homes share; Piper speaks them. The homes take
turns, so that a busy machine slows both. A command is right if it made exactly the expected call. The time is
this process's CPU time: the first pass meets cold caches, and later passes count by their median.

    python -m benchmarks.speed.entities [--short]
"""

import argparse
import gc
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import HomeAssistantSettings, Settings
from assistant.runtime.voice.replay import Replay
from assistant.speech.asr.recogniser import RATE
from assistant.speech.models.catalogue import Models
from assistant.speech.registry import Recognisers
from assistant.speech.tts.voices import Voices
from benchmarks.homes import devices
from benchmarks.tables import Table
from tests.tools.home_assistant.mock import TOKEN, MockHome

SIZES = (20, 2000)
COMMANDS = {
    "light": ("Set the {} to forty percent.", "light.turn_on"),
    "switch": ("Turn on the {}.", "switch.turn_on"),
    "cover": ("Close the {}.", "cover.close_cover"),
    "fan": ("Turn off the {}.", "fan.turn_off"),
    "media_player": ("Pause the {}.", "media_player.media_pause"),
    "sensor": ("What is the {}?", None),
}


def commands() -> Iterator[tuple[str, str, str, str | None]]:
    for entity, device in devices(min(SIZES)):
        sentence, service = COMMANDS[entity.partition(".")[0]]
        yield sentence.format(device["name"].lower()), entity, device["name"], service


class Household:
    def __init__(self, size: int, stack: ExitStack) -> None:
        self.hub = hub = stack.enter_context(closing(MockHome()))
        for room in {device["area"] for _, device in devices(size)}:
            hub.add_area(room)
        able = {"supported_features": 63, "supported_color_modes": ["hs"]}
        for entity, device in devices(size):
            hub.add(entity, device["name"], "21", entry={"area_id": device["area"].lower()}, **able)
        folder = Path(stack.enter_context(TemporaryDirectory()))
        settings = Settings(home_assistant=HomeAssistantSettings(url=hub.url), state=folder, cache=folder)
        began = time.process_time()
        self.runner = stack.enter_context(DialogueRunner(settings, ManualClock()))
        self.start = time.process_time() - began
        self.runner.warm()
        self.replay = Replay(self.runner, Recognisers(settings.models, settings.recognisers))

    def served(self, turns: list[TurnResult], entity: str, name: str, service: str | None) -> bool:
        calls = [(called, data["entity_id"]) for called, data in self.hub.calls]
        said = " ".join(speech.text for turn in turns for speech in turn.say)
        self.hub.calls.clear()
        if turns and turns[-1].outcome == "asked":
            self.runner.settle(UserUtterance("never mind"))
        return calls == [(service, entity)] if service else not calls and f"{name} is" in said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", nargs="?", help="not used: this benchmark needs no recordings")
    parser.add_argument("--short", action="store_true", help="six commands")
    args = parser.parse_args()
    os.environ["HOME_ASSISTANT_TOKEN"] = TOKEN
    chosen = list(commands())[: 6 if args.short else None]
    voices = Voices(Models(Settings().models), repeatable=True)
    clips = {text: voices.whole(text, "en", RATE) for text, *_ in chosen}
    with ExitStack() as stack:
        homes = {size: Household(size, stack) for size in SIZES}
        # What the process does only once must not be charged to the home that goes first.
        for home in homes.values():
            home.replay.hear([voices.whole("What time is it?", "en", RATE)])
        gc.collect()
        table = Table("CPU ms", *(f"{size} entities" for size in SIZES), "Ratio", "Right")
        for way, passes in (("typed", 10), ("spoken", 2 if args.short else 3)):
            seconds, right = defaultdict(list), dict.fromkeys(SIZES, 0)
            for number in range(passes):
                for text, *expected in chosen:
                    for size, home in homes.items():
                        began = time.process_time()
                        turns = (
                            home.runner.settle(UserUtterance(text))
                            if way == "typed"
                            else home.replay.hear([clips[text]])
                        )
                        seconds[size, text].append(time.process_time() - began)
                        right[size] += home.served(turns, *expected) and not number
            for title, pick in (
                ("first pass", lambda times: times[0]),
                ("later", lambda times: median(times[1:])),
            ):
                small, large = (1000 * mean(pick(seconds[size, text]) for text in clips) for size in SIZES)
                scores = f"{right[SIZES[0]]} and {right[SIZES[1]]} of {len(chosen)}" * (title != "later")
                table.row(
                    f"A {way} command, {title}",
                    f"{small:.1f}",
                    f"{large:.1f}",
                    f"{large / small:.2f}",
                    scores,
                )
        table.row("Starting, with no cache", *(f"{1000 * home.start:.0f}" for home in homes.values()))


if __name__ == "__main__":
    main()
