"""The time to recognise "call NAME" among 10,000 names, beside the same among ten."""

import random
import time
from itertools import product
from statistics import mean

import numpy as np

from assistant.language.definitions import ClassDefinition, Member
from assistant.language.loading.packs import Packs
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE
from assistant.speech.registry import Recognisers
from benchmarks.replays import options
from benchmarks.tables import Table
from tests.grammars import grammar_of

SPOKEN = (
    *("Mary Walker", "David Miller", "Susan Carter", "Peter Wilson", "Laura Bennett"),
    *("Thomas Green", "Helen Foster", "Robert Young", "Alice Turner", "George Baker"),
)


def invented(count: int) -> list[str]:
    """Half share a first name with one that is spoken; the rest widen the choice of first word."""
    syllables = map("".join, product("bdfghjklmnprstvw", "aeiou", ("", "l", "n", "r", "s")))
    made_up = random.Random(0).sample(list(map("".join, product(syllables, repeat=2))), 2 * count)
    firsts = [SPOKEN[n // 2 % len(SPOKEN)].split()[0] if n % 2 else made_up[count + n] for n in range(count)]
    return [f"{first} {last}" for first, last in zip(firsts, made_up, strict=False)]


def main() -> None:
    args = options(__doc__).parse_args()
    settings = Settings()
    voices = load_voices(settings, repeatable=True)
    names = SPOKEN[:3] if args.short else SPOKEN
    speech = {name: np.pad(voices.whole(f"Call {name}.", "en", RATE), RATE // 4) for name in names}
    table = Table("Names", "Recognising one, mean CPU ms", "The slowest", "Right", "Preparing, s")
    for values in (SPOKEN, (*SPOKEN, *invented(10_000 - len(SPOKEN)))):
        members = tuple(Member(name, (name,)) for name in values)
        active_grammar = grammar_of(Packs()["en"], ["call {name}"], {"name": ClassDefinition(members)})
        recogniser = Recognisers(settings.models, {})["en"]
        started = time.process_time()
        recogniser.prepare(active_grammar)
        preparing, costs, right = time.process_time() - started, [], 0
        for name, audio in speech.items():
            started = time.process_time()
            utterance = recogniser.begin(active_grammar)
            utterance.feed(audio)
            hypothesis = utterance.hear()
            costs.append(1000 * (time.process_time() - started))
            right += (hypothesis.text, hypothesis.certainty) == (f"call {name}".lower(), "sure")
        table.row(
            len(values),
            f"{mean(costs):.0f}",
            f"{max(costs):.0f}",
            f"{right} of {len(names)}",
            f"{preparing:.2f}",
        )


if __name__ == "__main__":
    main()
