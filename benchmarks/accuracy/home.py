"""Short commands to the shipped apps and a home, from close by.

A command is right if it does what its words do when typed, and wrong if anything else is done. Speech that
is no command must lead to no action and no question.
"""

import json
from collections import Counter

from tqdm import tqdm

from assistant.audio.files import read
from assistant.dialogue.events import TurnResult
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks.homes import sample_home
from benchmarks.replays import Assistant, assistant, described, options, transcript
from benchmarks.tables import Table


def effect(turn: TurnResult) -> tuple:
    return turn.app, turn.plan, turn.outcome, turn.beliefs


def score(home: Assistant, cases: list[tuple[str | None, Samples]], verbose: bool) -> None:
    """Each case is a command's words, or None, and its sound."""
    counts: Counter[str] = Counter()
    for said, audio in tqdm(cases, leave=False, disable=None):
        turns = home.turns(audio)
        turn = next((turn for turn in turns if turn.ran or turn.outcome == "asked"), turns[0])
        if said is None:
            good = not turn.ran and turn.outcome != "asked"
            counts.update(acted=bool(turn.ran), questioned=not good and not turn.ran)
        else:
            expected = effect(home.typed(said))
            good = effect(turn) == expected
            counts.update(right=good, wrong=not good and bool(turn.ran))
            counts["asked"] += not good and not turn.ran and turn.outcome == "asked"
            counts["unsteered"] += effect(home.typed(transcript(turn))) == expected
        if verbose and not good:
            tqdm.write(f"  {said}: {described(turn)}")
    commands = sum(said is not None for said, _ in cases)
    table = Table("Recordings", "Right", "Acted on wrongly", "Asked", "Right, unconstrained")
    table.row(f"{commands} commands", *(counts[kind] for kind in ("right", "wrong", "asked", "unsteered")))
    table.row(f"{len(cases) - commands} that are no command", "", counts["acted"], counts["questioned"])


def main() -> None:
    args = options(__doc__).parse_args()
    labels = json.loads((args.data / "home" / "labels.json").read_bytes())
    cases = [(said, read(args.data / "home" / name, RATE)) for name, said in labels.items()]
    with assistant(home=sample_home()) as home:
        score(home, cases, args.verbose)


if __name__ == "__main__":
    main()
