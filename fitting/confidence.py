"""Writes a model's `confidence.toml`: for each of the two searches, its weights and its confidence model.

The weights are fitted first, on examples of their own, since the features depend on them. Every fifth
example of the rest is kept back, and the policy's results on those are printed.
"""

import argparse
import atexit
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from assistant.runtime.settings import RecogniserSettings, Settings
from assistant.speech.asr.constrained.beam_search import SearchWeights
from assistant.speech.asr.constrained.confidence import within_odds
from assistant.speech.asr.constrained.passes import FittedPass
from assistant.speech.asr.constrained.recogniser import DECISIVE
from assistant.speech.asr.policy import ConfidenceModel
from assistant.speech.registry import Recognisers
from fitting.decoding import Decoded, Outcome, decode
from fitting.examples import Examples
from fitting.listeners import Listeners
from fitting.regression import fit_confidence, fit_weights
from fitting.requests import LANGUAGES
from fitting.tables import report, table
from fitting.whisper.examples import WhisperExamples

EXAMPLES = {"moonshine": Examples, "whisper": WhisperExamples}
PASSES = ("quick", "careful")
DIRECTIONS = {
    **dict.fromkeys(("margin", "margin_in_quiet", "misfit", "value_misfit", "distance", "early_end"), -1),
    **dict.fromkeys(("silence", "mismatch", "value_misfit_if_clear", "distance_if_clear"), -1),
    **dict.fromkeys(("support", "evidence", "gap", "clarity", "prior"), 1),
    **dict.fromkeys(("length", "text_words", "answer"), 0),
}
_SMOOTHNESS = 1.0
_HEADER = """\
# Written by `python -m fitting.confidence`, from {count} examples. Do not edit it: fit it again after any
# change to the model or the search. docs/recognition.md names the data and its licences.
# ../policy.py explains the curves, ../constrained/confidence.py the features, and beam_search.py the weights.
"""


class Hearing:
    """What one process needs to make examples and hear them."""

    def __init__(self, data: Path, engine: str) -> None:
        choices = dict.fromkeys(("en", *LANGUAGES), RecogniserSettings(engine=engine))
        self.recognisers, self.examples = Recognisers(Settings().models, choices), EXAMPLES[engine](data)
        stack = ExitStack()
        atexit.register(stack.close)
        self.listeners = cache(lambda language: Listeners(data, stack, language))


hearing = cache(Hearing)


def heard(data: Path, engine: str, passes: dict[str, FittedPass], number: int) -> Decoded:
    own = hearing(data, engine)
    example = own.examples[number]
    recogniser = own.recognisers[example.language]
    recogniser.quick, recogniser.careful = (passes[name] for name in PASSES)
    return decode(recogniser, own.listeners(example.language), example, is_plain)


def is_plain(outcome: Outcome) -> bool:
    """So plain that no confidence model would ask for the careful search, which is then spared."""
    found = outcome.features
    return (
        bool(found)
        and found["margin"] < 0.7
        and found["misfit"] < 1.5
        and min(found["gap"], found["support"]) > 6
    )


def outcomes(decoded: Sequence[Decoded], name: str) -> list[Outcome]:
    return [outcome for each in decoded if (outcome := getattr(each, name))]


def search_weights(decoded: Sequence[Decoded], name: str, start: SearchWeights) -> SearchWeights:
    lists = [(each.terms, each.are_right) for each in outcomes([d for d in decoded if d.answerable], name)]
    return SearchWeights(*fit_weights(lists, start))


def confidence_model(decoded: Sequence[Decoded], name: str) -> ConfidenceModel:
    judged = [each for each in outcomes(decoded, name) if each.features]
    return fit_confidence(
        [each.features for each in judged], [each.right for each in judged], DIRECTIONS, _SMOOTHNESS
    )


def judge(decoded: Decoded, models: dict[str, ConfidenceModel]) -> tuple[float, bool]:
    """The probability that the recogniser would come to, and whether its hypothesis is right."""
    for name in PASSES:
        outcome = getattr(decoded, name)
        found = outcome.features
        probability = within_odds(models[name].probability(found), found["gap"]) if found else 0
        if probability >= DECISIVE or not decoded.careful:
            break
    return probability, outcome.right


def write(file: Path, fitted: dict[str, FittedPass], count: int) -> None:
    parts = [_HEADER.format(count=count)]
    for name, (weights, model) in fitted.items():
        listed = ", ".join(f"{term} = {weight}" for term, weight in weights._asdict().items())
        parts.append(f"[{name}]\nweights = {{ {listed} }}\n{table(model, name)}")
    file.write_text("\n".join(parts), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recordings")
    parser.add_argument("--engine", choices=EXAMPLES, default="moonshine")
    parser.add_argument("--examples", type=int, default=1250, help="for the confidence")
    parser.add_argument("--search-examples", type=int, default=300, help="for the weights; 0 keeps them")
    args = parser.parse_args()
    recogniser = hearing(args.data, args.engine).recognisers["en"]
    passes = {name: getattr(recogniser, name) for name in PASSES}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:

        def decoded(numbers: range) -> list[Decoded]:
            found = workers.map(partial(heard, args.data, args.engine, passes), numbers)
            return list(tqdm(found, total=len(numbers), disable=None))

        if first := decoded(range(args.examples, args.examples + args.search_examples)):
            for name, before in passes.items():
                passes[name] = before._replace(weights=search_weights(first, name, before.weights))
        rest = decoded(range(args.examples))
    fitted = [each for number, each in enumerate(rest) if number % 5]
    models = {name: confidence_model(fitted, name) for name in PASSES}
    passes = {name: FittedPass(passes[name].weights, models[name]) for name in PASSES}
    write(recogniser.model.confidence_file, passes, len(fitted))
    report(([each.kind], *judge(each, models)) for each in rest[::5])


if __name__ == "__main__":
    main()
