"""skimmer.json: a list of rules, each a regular expression with the fact that it stores."""

import json
import re
from math import prod
from pathlib import Path
from typing import Annotated, Any, Literal

import regex
from pydantic import AfterValidator, ConfigDict, Field, RootModel

from assistant import yamlfile
from assistant.apps.formats.yaml.fields import Filled, Spec
from assistant.apps.formats.yaml.tasks import memory_path
from assistant.dialogue.model.skimmer import GROUP, SkimmerRule, compile_pattern
from assistant.errors import Fault, did_you_mean

MAX_PATTERN_LENGTH = 20_000
MAX_REPEATS = 100_000

_COUNTED = re.compile(r"\\.|(\)?)\{([0-9]{1,12})[,}]")


class RuleSpec(Spec):
    type: Literal["regex"] = "regex"
    pattern: Annotated[Filled, Field(max_length=MAX_PATTERN_LENGTH)]
    path: Annotated[str, AfterValidator(memory_path)]
    value: Any
    comment: str = ""


class SkimmerFile(RootModel[list[RuleSpec]]):
    model_config = ConfigDict(defer_build=True)


def read_skimmer(path: Path, faults: list[Fault]) -> tuple[SkimmerRule, ...]:
    """Raises FaultyFiles if the file is not JSON; adds the faults of single rules to `faults`."""
    document = yamlfile.read(path, faults)
    specs = document.salvage(SkimmerFile, faults)
    rules = []
    for index, spec in enumerate(specs.root if specs else ()):
        try:
            pattern = _compile(spec.pattern)
        except (regex.error, ValueError, OverflowError, RecursionError) as error:
            reason = "it is nested too deep" if isinstance(error, RecursionError) else error
            faults.append(Fault(document.source(index, "pattern"), f"this pattern cannot be used: {reason}"))
            continue
        for name in GROUP.findall(json.dumps(spec.value, ensure_ascii=False)):
            if name not in pattern.groupindex:
                message = f"the pattern has no group '{name}'{did_you_mean(name, pattern.groupindex)}"
                faults.append(Fault(document.source(index, "value"), message))
        rules.append(SkimmerRule(pattern, spec.path, spec.value, document.source(index, "pattern")))
    return tuple(rules)


def _compile(pattern: str) -> regex.Pattern[str]:
    if "\b" in pattern:
        raise ValueError(r"in JSON '\b' is a backspace; write '\\b' for the edge of a word")
    # The regex module unrolls counted repeats, and those of groups multiply when they nest.
    counts = [(bool(group), int(count) or 1) for group, count in _COUNTED.findall(pattern) if count]
    groups = prod(count for is_group, count in counts if is_group)
    if groups * max(1, sum(count for is_group, count in counts if not is_group)) > MAX_REPEATS:
        raise ValueError(f"its counted repeats come to more than {MAX_REPEATS:,}")
    return compile_pattern(pattern.replace("\xa0", " "))
