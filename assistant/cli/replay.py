"""`assistant replay`: audio files through the voice pipeline."""

import math
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

from tqdm import tqdm

from assistant.audio import files
from assistant.audio.mixer import Mixer
from assistant.audio.samples import LISTENING_RATE, Samples
from assistant.cli.options import scratch_settings, stand_in_home
from assistant.cli.output import print_turn
from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.errors import AssistantError
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import load_recognisers, load_voices, with_wake
from assistant.runtime.settings import Settings
from assistant.runtime.voice.replay import Replay
from assistant.speech.tts.voices import RATE, Voices
from assistant.tools.home_assistant.stand_in import StandInHome

_BAR = "{l_bar}{bar}| {remaining}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV, FLAC, Ogg or MP3")
    parser.add_argument("--separate", action="store_true", help="each file is a conversation of its own")
    parser.add_argument("--wake", metavar="PHRASE", help="act only on what follows this phrase")
    parser.add_argument("--out", type=Path, metavar="REPLY.wav", help="write the spoken replies here")


def run(args: Namespace) -> int:
    if args.out and args.out.resolve() in {Path(name).resolve() for name in args.files}:
        raise AssistantError(f"{args.out} is one of the recordings; give --out another name.")
    wake = args.wake is not None
    random.seed(0)  # the choice of a prompt, a shuffle and a roll of the dice repeat too
    with scratch_settings(args) as settings:
        out = (load_voices(settings, repeatable=True), args.out) if args.out else None
        with replaying(
            with_wake(settings, args.wake), args.now, out, wake=wake, home=stand_in_home(args)
        ) as replay:
            lengths = {name: _length(Path(name)) for name in args.files}
            total = sum(length for name in args.files if isinstance(length := lengths[name], int))
            with tqdm(total=total, bar_format=_BAR, delay=1, leave=False, disable=None) as progress:
                for number, name in enumerate(args.files):
                    if args.separate and number:
                        replay.start_afresh(keep_stored=args.state is not None)
                    if isinstance(error := lengths[name], files.BadAudioFile):
                        progress.write(str(error), sys.stderr)
                        notes = {"file": name, "error": str(error), **({"woke": False} if wake else {})}
                        turns = (
                            [TurnResult(UserUtterance("", notes=notes), outcome="failed")]
                            if args.json
                            else []
                        )
                    else:
                        turns = replay.hear(_blocks(Path(name), progress.update), file=name)
                    with progress.external_write_mode():
                        for turn in turns:
                            print_turn(turn, as_json=args.json)
    return int(not all(isinstance(length, int) for length in lengths.values()))


@contextmanager
def replaying(
    settings: Settings,
    now: datetime | None,
    out: tuple[Voices, Path] | None,
    *,
    wake: bool = False,
    home: StandInHome | None = None,
) -> Iterator[Replay]:
    with ExitStack() as stack:
        runner = stack.enter_context(
            DialogueRunner(settings, ManualClock(now, settings.timezone), mixer=Mixer(RATE), home=home)
        )
        recognisers = load_recognisers(settings, runner.active_grammar())
        speaker = (out[0], stack.enter_context(files.WavWriter(out[1], RATE))) if out else None
        yield Replay(runner, recognisers, wake=wake, out=speaker)


def _length(path: Path) -> int | files.BadAudioFile:
    """In samples. The whole file is decoded first, so that half of a command is never acted on."""
    try:
        return math.ceil(files.check(path) * LISTENING_RATE)
    except files.BadAudioFile as error:
        return error


def _blocks(path: Path, count: Callable[[int], object]) -> Iterator[Samples]:
    for block in files.read_microphones(path):
        yield block
        count(len(block))
