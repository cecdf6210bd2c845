"""The two fits: the weights of a search, and an additive logistic model of confidence."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logsumexp

from assistant.speech.asr.policy import ConfidenceModel

POINTS = (2, 20, 40, 60, 80, 98)
"""The percentiles of a feature at which its curve may bend."""
SMOOTHNESS = 0.5


def fit_weights(lists: Sequence[tuple[np.ndarray, np.ndarray]], start: Sequence[float]) -> list[float]:
    """Maximum mutual information: the weights that give the right entries of each n-best list most.

    A list is its rows of terms, and which of them are right. The first term keeps a weight of 1.
    """
    useful = [(terms, right) for terms, right in lists if right.any() and not right.all()]

    def loss(values: np.ndarray) -> float:
        scale, weights = values[0], np.array([1, *values[1:]])
        ranks = [(scale * terms @ weights, right) for terms, right in useful]
        # The lists were found with the first weights, and say little about very different ones.
        pull = 20 * np.square(values[1:] - start).sum()
        return pull + sum(logsumexp(rank) - logsumexp(rank[right]) for rank, right in ranks)

    bounds = [(0.1, None), *((0, None) for _ in start)]
    return minimize(loss, [1, *start], bounds=bounds).x[1:].round(2).tolist()


def fit_confidence(
    features: Sequence[Mapping[str, float]],
    right: Sequence[bool],
    directions: Mapping[str, int],
    smoothness: float = SMOOTHNESS,
) -> ConfidenceModel:
    """`directions` says whether more of each feature can only raise the confidence (1) or lower it (-1).

    With 0 it may do either. Each weight is the rise of a curve between two of its points.
    """
    values = {name: np.array([each[name] for each in features], float) for name in directions}
    points = {name: _points(column) for name, column in values.items()}
    segments = [(name, ends) for name, at in points.items() for ends in pairwise(at)]
    ramps = np.array(
        [np.ones(len(right)), *(np.interp(values[name], ends, (0, 1)) for name, ends in segments)]
    )
    signs = np.where(right, 1, -1)

    def loss(rises: np.ndarray) -> tuple[float, np.ndarray]:
        margins, kept = signs * (rises @ ramps), np.append(0, rises[1:])
        total = np.logaddexp(0, -margins).sum() + smoothness * kept @ kept / 2
        return total, smoothness * kept - ramps @ (signs * expit(-margins))

    limits = {1: (0, None), 0: (None, None), -1: (None, 0)}
    bounds = [limits[0], *(limits[directions[name]] for name, _ in segments)]
    intercept, *rises = minimize(loss, np.zeros(len(ramps)), jac=True, bounds=bounds).x.round(2).tolist()
    curves = {}
    for name, at in points.items():
        own = [rise for rise, (owner, _) in zip(rises, segments, strict=True) if owner == name]
        curves[name] = [at, np.cumsum([0, *own]).round(2).tolist()]
    return ConfidenceModel(intercept, curves)


def _points(column: np.ndarray) -> list[float]:
    """Many features are mostly at their least or their most, so the percentiles are of distinct values."""
    return np.unique(np.percentile(np.unique(column), POINTS, method="nearest").round(2)).tolist()
