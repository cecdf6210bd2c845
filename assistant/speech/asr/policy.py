"""From what a recogniser measured to what the assistant does: act, ask or refuse.

Each model has a `confidence.toml`, which `python -m fitting.confidence` writes. It turns that recogniser's
features into the probability that acting on its hypothesis would be right. The thresholds on that
probability are the same for every recogniser.
"""

import tomllib
from collections.abc import Mapping, Sequence
from math import tanh
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assistant.speech.asr.recogniser import Certainty

ACT, ASK = 0.85, 0.2


def certainty(probability: float) -> Certainty:
    return "sure" if probability >= ACT else "doubtful" if probability >= ASK else "rejected"


class ConfidenceModel(NamedTuple):
    """An additive logistic model: each feature adds log-odds along a line through a few points.

    Beyond its first and last points a feature adds no more, so an unusual value cannot outweigh the rest.
    """

    intercept: float
    curves: Mapping[str, Sequence[Sequence[float]]]
    """By feature: some of its values in order, and then the log-odds at each."""

    def probability(self, features: Mapping[str, float]) -> float:
        terms = (float(np.interp(features[name], at, adds)) for name, (at, adds) in self.curves.items())
        return (1 + tanh((self.intercept + sum(terms)) / 2)) / 2


def read_fitted(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
