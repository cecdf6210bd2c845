"""Fits what `LearntWording` knows of requests: their kinds, their values and their usual words."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

from assistant.dialogue.nlu.semantic.learnt import NOISE, terms
from assistant.language.embeddings import Embedding
from assistant.language.tokeniser import words
from benchmarks.accuracy import massive, phrasings
from benchmarks.accuracy.massive import LabelledRequest
from fitting import alignment

CLINC = {
    "alarm": "alarm_set",
    "time": "datetime_query",
    "date": "datetime_query",
    "change_volume": "audio_volume_up audio_volume_down audio_volume_other audio_volume_mute",
    "shopping_list": "lists_query",
    "shopping_list_update": "lists_createoradd lists_remove",
    "calculator": "qa_maths",
    "out_of_scope": "qa_factoid general_quirky",
}
"""MASSIVE's names for CLINC150's kinds. Where there are several, the fit may take any."""
ASSIST = {
    "HassGetState": "device_query",
    "HassStartTimer": "timer",
    "HassIncreaseTimer": "timer_change",
    "HassDecreaseTimer": "timer_change",
    "HassCancelTimer": "timer_change",
    "HassPauseTimer": "timer_change",
    "HassUnpauseTimer": "timer_change",
    "HassTurnOn": "iot_hue_lighton iot_wemo_on",
    "HassTurnOff": "iot_hue_lightoff iot_wemo_off",
    "HassLightSet": "iot_hue_lightchange",
    "HassClimateSetTemperature": "thermostat",
    "HassMediaNext": "music_settings",
    "HassMediaPrevious": "music_settings",
}
NO_VALUES = ("", "weather_descriptor")
"""Asking whether to take a coat asks for no more than the weather."""
NAMES = ("place_name", "house_place", "device_type")
LEAST_COUNT = {1: 2, 2: 4}
"""Of a word, and of a pair or a run of letters. What fewer requests have is not kept."""
VECTOR_SCALE = 5
STEP = 1 / 32
COMMON = 12
"""A word that is usual in this many kinds is usual in all."""


def corpus(data: Path, language: str) -> list[LabelledRequest]:
    """All but what the benchmarks report on."""
    found, english = list(massive.requests(data, language)), language == "en"
    # Two requests may have one translation.
    unread = {each.said for each in found if each.part == "unread"}
    if not english:
        found = alignment.with_slots([each for each in found if each.said and each.said not in unread])
    found += noise(found, len(found) // 10)
    clinc = json.loads((data / "phrasings" / "requests.json").read_bytes()) if english else {}
    for kind, texts in clinc.items():
        seen = (text for text in texts if phrasings.part(text) == "seen")
        found += (LabelledRequest(CLINC.get(kind, kind), words(text)) for text in seen)
    for name, file in json.loads((data / "phrasings" / f"assist-{language}.json").read_bytes()).items():
        if kind := ASSIST.get(name.partition("/")[0]):
            texts = [text for test in file["tests"] for text in test["sentences"]]
            found += (
                LabelledRequest(kind, words(t)) if english else massive.as_written(kind, t) for t in texts
            )
    return [each for each in found if each.part != "unread" and each.said not in unread]


def noise(real: Sequence[LabelledRequest], count: int) -> Iterator[LabelledRequest]:
    """What a recogniser makes of distant talk: scraps of sentences, run together."""
    random, read = Random(0), [each.said for each in real if each.part != "unread"]
    rare = sorted({word for said in read for word in said})
    for _ in range(count):
        said: list[str] = []
        for source in random.sample(read, random.randint(2, 6)):
            start = random.randrange(len(source))
            said += (
                [random.choice(rare)]
                if random.random() < 0.3
                else source[start : start + random.randint(1, 2)]
            )
        yield LabelledRequest(NOISE, tuple(said))


def fit(
    requests: Sequence[LabelledRequest], read: Callable[[Sequence[str]], Embedding], letters: int = 0
) -> dict[str, NDArray[Any]]:
    """The arrays of a `LearntWording`, but for its choice."""
    counts = Counter(term for said in {each.said for each in requests} for term in set(terms(said, letters)))
    kept = sorted(term for term, count in counts.items() if count >= LEAST_COUNT[len(term.split())])
    places = {term: at for at, term in enumerate(kept)}
    kinds = sorted({kind for each in requests for kind in each.kind.split()})
    allowed = np.array([[kind in each.kind.split() for kind in kinds] for each in requests])
    by_vector, by_term, bias = _softmax_regression(
        # A vector that is made of letters tells nothing that the runs of letters do not.
        VECTOR_SCALE * (not letters) * np.array([read(each.said).sentence for each in requests]),
        _bags([terms(each.said, letters) for each in requests], places),
        allowed,
        penalty=1,
    )
    tagged = [each for each in requests if each.slots]
    vectors = np.concatenate([read(each.said).words for each in tagged])
    bags = _bags([terms([word])[:1] for each in tagged for word in each.said], places)
    slots = [slot for each in tagged for slot in each.slots]
    taggers = {}
    for tag, marked in (("value", np.isin(slots, NO_VALUES, invert=True)), ("name", np.isin(slots, NAMES))):
        weights = _softmax_regression(vectors, bags, np.array([~marked, marked]).T, penalty=2)
        for part, each in zip(("by_vector", "by_term", "bias"), weights, strict=True):
            taggers[f"{tag}_{part}"] = np.diff(each)[..., 0].astype(np.float16)
    return {
        "kinds": np.array(kinds),
        "terms": np.frombuffer("\n".join(kept).encode(), np.uint8),
        "letters": np.array(letters),
        "step": np.array(STEP),
        "kind_by_vector": (VECTOR_SCALE * by_vector).astype(np.float16),
        "kind_by_term": (by_term / STEP).round().clip(-127, 127).astype(np.int8),
        "kind_bias": bias.astype(np.float16),
        **taggers,
        "usual": _usual(tagged, places, kinds),
    }


def _usual(tagged: Sequence[LabelledRequest], places: dict[str, int], kinds: list[str]) -> NDArray[np.bool_]:
    counts = np.zeros((len(places), len(kinds)), int)
    for each in set(tagged):
        plain = {word for word, slot in zip(each.said, each.slots, strict=True) if slot in NO_VALUES}
        counts[[places[word] for word in plain if word in places], kinds.index(each.kind)] += 1
    usual = counts >= LEAST_COUNT[1]
    return (
        usual
        | (counts > 0) & (counts.sum(axis=1, keepdims=True) >= COMMON)
        | (usual.sum(axis=1, keepdims=True) >= COMMON)
    )


def _bags(rows: Sequence[Sequence[str]], places: dict[str, int]) -> sparse.csr_array:
    cells = [(row, places[term]) for row, some in enumerate(rows) for term in set(some) if term in places]
    return sparse.csr_array((np.ones(len(cells), np.float32), np.array(cells).T), (len(rows), len(places)))


def _softmax_regression(
    dense: NDArray[Any], bags: sparse.csr_array, allowed: NDArray[np.bool_], penalty: float
) -> list[NDArray[Any]]:
    """The weights of the dense features, those of the bags, and the bias. Any allowed class is right."""
    cuts = np.cumsum([dense.shape[1], bags.shape[1], 1])

    def unpacked(flat: NDArray[Any]) -> list[NDArray[Any]]:
        return np.split(flat.reshape(cuts[-1], -1).astype(np.float32), cuts[:2])

    def loss(flat: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        by_dense, by_bag, bias = unpacked(flat)
        chances = softmax(dense @ by_dense + bags @ by_bag + bias, axis=1) + 1e-12
        right = (chances * allowed).sum(axis=1, keepdims=True)
        error = chances - chances * allowed / right
        slope = np.concatenate([dense.T @ error, bags.T @ error, error.sum(axis=0, keepdims=True)])
        return penalty * flat @ flat / 2 - np.log(right).sum(dtype=float), penalty * flat + slope.ravel()

    start = np.zeros(cuts[-1] * allowed.shape[1])
    by_dense, by_bag, bias = unpacked(
        minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    )
    return [by_dense, by_bag, bias[0]]
