"""Language codes, however they are written: en-GB, en_gb or EN."""

import re


def codes(language: str) -> tuple[str, ...]:
    """The code and each wider one: "en-GB" gives en_GB and en."""
    first, *rest = re.split("[-_]", language)
    parts = [first.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)]
    return tuple("_".join(parts[:count]) for count in range(len(parts), 0, -1))


def base_language(language: str) -> str:
    """`de` for `de-AT` and `de_AT`."""
    return codes(language)[-1]
