"""One-word answers, recorded at 8 kHz, to a question that takes any number."""

from collections import Counter

import numpy as np
from tqdm import tqdm

from assistant.audio.files import read
from assistant.speech.asr.recogniser import RATE
from benchmarks.replays import assistant, described, options, transcript
from benchmarks.tables import Table, share

APP = """
name: Tickets
intents:
  book: [book tickets]
plans:
  book:
    events: [book]
    beliefs:
      count: {class: number, need: required, prompts: ["How many?"]}
    tasks:
      - say: "{{ count }} tickets."
"""
LEAD = ["book tickets"]


def main() -> None:
    args = options(__doc__).parse_args()
    paths = sorted((args.data / "digits").glob("*.flac"))[:: 5 if args.short else 1]
    counts: Counter[str] = Counter()
    with assistant(app=APP) as booking:
        for path in tqdm(paths, leave=False, disable=None):
            expected = {"count": int(path.name[0])}
            turn = booking.turns(np.pad(read(path, RATE), RATE // 4), LEAD)[0]
            done, right = turn.outcome == "done", turn.beliefs == expected
            counts.update(
                right=done and right, wrong=done and not right, confirming=turn.question == "confirm"
            )
            counts["unsteered"] += booking.typed(transcript(turn), LEAD).beliefs == expected
            if args.verbose and not (done and right):
                tqdm.write(f"  {path.name} {described(turn)}")
    table = Table("One-word answers right", "Wrong", "Asked", "Right, unconstrained")
    table.row(share(counts["right"], len(paths)), counts["wrong"], counts["confirming"], counts["unsteered"])


if __name__ == "__main__":
    main()
