"""Writes one language's weights for matching by meaning.

The kinds are first fitted without one part of the requests. The choice is fitted on that part, with the
shipped apps, and so learns how far to trust them on new wording. Then they are fitted again on both parts.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from assistant.dialogue.nlu.compiled_apps import IntentLabel
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder
from assistant.dialogue.nlu.semantic.learnt import FILE, KIND_FEATURES, NOISE, LearntWording
from assistant.dialogue.nlu.semantic.matcher import SemanticMatcher
from assistant.dialogue.nlu.semantic.shortlist import CANDIDATES
from assistant.language.embeddings import Embedder
from assistant.language.grammar.sampling import SOME_DAY
from assistant.language.loading.packs import Packs
from assistant.language.packs.shipped import SHIPPED
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.subwords import SubwordEncoder
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from benchmarks.accuracy import massive, phrasings
from fitting import wording

PLANS = (
    phrasings.PLANS
    | massive.CORE
    | massive.FURTHER
    | {
        "timer_change": "timers.*",
        "device_query": "home.status home.is_it* home.which home.measure",
        "thermostat": "home.temperature home.number",
        "calendar_remove": "alarms.cancel*",
        "datetime_convert": "clock.time_*",
        **dict.fromkeys((NOISE, "play_game", "play_podcasts", "play_audiobook", "iot_cleaning"), ""),
    }
)
LETTERS = 4
TIE = 0.03
Choices = list[tuple[NDArray[Any], NDArray[np.bool_]]]
"""For each request, the features of its closest intents, and which of them are right."""


def is_live(label: IntentLabel) -> bool:
    return any(not plan.input_contexts for plan in label.plans)


def choices(
    requests: Sequence[massive.LabelledRequest],
    learnt: LearntWording,
    embedder: SentenceEncoder,
    language: str,
) -> Iterator[tuple[NDArray[Any], NDArray[np.bool_]]]:
    """Requests that fit a sentence count too, as a smaller app would have to take them by meaning."""
    with massive.household(language) as runner:
        grammar = runner.compiled.grammar(language)
        matcher = SemanticMatcher(grammar, runner.compiled.intents, embedder, learnt)
        for each in requests:
            kinds = each.kind.split()
            if not (kinds[0] in PLANS or massive.is_unserved(kinds[0])):
                continue
            plans = " ".join(PLANS.get(kind, "") for kind in kinds)
            if rivals := matcher.weigh(UtteranceParser(grammar, each.text, SOME_DAY), is_live)[1]:
                right = [
                    any(massive.fits(plans, plan.title) for plan in rival.label.plans) for rival in rivals
                ]
                # A kind does not say which of its plans is meant, so that is left to the words.
                scores = np.where(right, [rival.rival.score - rival.denied for rival in rivals], -np.inf)
                yield (
                    np.array([rival.features for rival in rivals], float),
                    (scores >= scores.max() - TIE) & right,
                )


def fit_choice(lists: Choices, left_out: int) -> NDArray[Any]:
    """A conditional logit whose last option, with odds of one, is that none is meant."""
    count = lists[0][0].shape[1]
    features = np.zeros((len(lists), CANDIDATES + 2, count))
    present, right = np.zeros((2, *features.shape[:2]), bool)
    for at, (rows, fitting) in enumerate(lists):
        features[at, : len(rows), : count - left_out] = rows[:, : count - left_out]
        present[at, : len(rows)], right[at, : len(rows)] = True, fitting
    present[:, -1], right[:, -1] = True, ~right.any(axis=1)
    pull = np.append(0.01, np.ones(count - 1))

    def loss(weights: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        odds = np.exp(features @ weights) * present
        everything, wanted = odds.sum(axis=1, keepdims=True), (odds * right).sum(axis=1, keepdims=True)
        slope = np.einsum("ij,ijk->k", odds / everything - odds * right / wanted, features)
        return np.log(everything / wanted).sum() + pull * weights @ weights / 2, slope + pull * weights

    return minimize(loss, np.zeros(count), jac=True, bounds=[(0, None)] * count).x.round(3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds phrasings/")
    parser.add_argument("--language", choices=("en", "de", "fr", "es"), default="en")
    parser.add_argument(
        "--draft", action="store_true", help="keep the first fit, to study the part that it lacks"
    )
    args = parser.parse_args()
    corpus = wording.corpus(args.data, args.language)
    with TemporaryDirectory() as folder:
        models = Models(Settings().models)
        letters = 0 if models.default("meaning", args.language) else LETTERS
        embedder = (
            SubwordEncoder(Packs()[args.language])
            if letters
            else Embedder(models.find("meaning", args.language), Path(folder))
        )
        read = cache(embedder.read)
        draft = wording.fit([each for each in corpus if each.part == "kinds"], read, letters)
        lists = list(
            choices(
                [each for each in corpus if each.part == "choice"],
                LearntWording(draft),
                embedder,
                args.language,
            )
        )
    choice = np.array([fit_choice(lists, KIND_FEATURES), fit_choice(lists, 0)])
    arrays = draft if args.draft else wording.fit(corpus, read, letters)
    np.savez_compressed(SHIPPED / args.language / FILE, allow_pickle=False, choice=choice, **arrays)
    print(f"{len(corpus)} requests gave {len(arrays['kinds'])} kinds; the choice had {len(lists)}.")


if __name__ == "__main__":
    main()
