"""Every benchmark prints Markdown tables, which `make bench` puts between marks in docs/performance.md."""

import re


class Table:
    """Printed row by row, since a row may take minutes."""

    def __init__(self, *columns: str) -> None:
        self._width = len(columns)
        print()
        self.row(*columns)
        print("|" + "---|" * self._width)

    def row(self, *cells: object) -> None:
        padded = (*cells, *[""] * (self._width - len(cells)))
        print("|", " | ".join(map(str, padded)), "|", flush=True)


def share(count: int, whole: int) -> str:
    return f"{count} of {whole} ({count / whole:.1%})" if whole else "none"


def tables(output: str) -> str:
    """The tables among all that a benchmark printed."""
    kept = "\n".join(line for line in output.splitlines() if not line or line.startswith("|"))
    return re.sub(r"\n{3,}", "\n\n", kept).strip()


def with_section(page: str, name: str, text: str) -> str:
    """The page with `text` between the marks `<!-- bench: NAME -->` and `<!-- end -->`."""
    before, opening, rest = page.partition(f"<!-- bench: {name} -->")
    _, closing, after = rest.partition("<!-- end -->")
    if not closing:
        raise ValueError(f"the page has no marks for {name}")
    return f"{before}{opening}\n\n{text}\n\n{closing}{after}"
