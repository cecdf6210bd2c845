"""Writing a `confidence.toml`, and reporting how it does on examples that it was not fitted on."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from assistant.speech.asr.policy import ConfidenceModel, certainty


def table(model: ConfidenceModel, name: str = "") -> str:
    lines = [f"intercept = {model.intercept}", "", f"[{name}.curves]" if name else "[curves]"]
    return "\n".join([*lines, *(f"{feature} = {curve}" for feature, curve in model.curves.items()), ""])


def report(cases: Iterable[tuple[Iterable[str], float, bool]]) -> None:
    """Each case has the groups that it counts in, its probability, and whether acting on it is right."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for groups, probability, right in cases:
        result = {"sure": "right" if right else "wrong", "doubtful": "asked", "rejected": "refused"}
        for group in (*groups, "all"):
            counts[group][result[certainty(probability)]] += 1
    for group, found in sorted(counts.items()):
        results = (f"{found[result]} {result}" for result in ("right", "wrong", "asked", "refused"))
        print(f"{group:>14}: of {found.total()},", ", ".join(results))
