"""Cuts a model's text into sentences as it arrives, without its thinking, code and markup."""

import html

import regex

MAX_SENTENCES = 8
MAX_CHARACTERS = 600
"""Of a whole answer, which then takes about forty seconds to say."""
_LONGEST_RUN = 4 * MAX_CHARACTERS
"""Of text in which no sentence ends."""

_HIDDEN = r"think|thinking|thought|reasoning|tool_call|function_call|script|style"
_OPENING = regex.compile(rf"(?i)<(?:{_HIDDEN})\b[^<>]*>|\[THINK]|```")
_CLOSING = regex.compile(rf"(?i)</(?:{_HIDDEN})>|\[/THINK]")
_FENCE = regex.compile("```")
_LONGEST_CLOSING = 20
# A full stop after an initial, a title such as "Dr", "e.g" or a small number seldom ends a sentence.
_ABBREVIATION = r"(?<!\b\p{Lu}\p{Ll}{0,2}|\.\p{L}|(?<![\d.,])\d{1,2})"
_END = regex.compile(
    rf"""(?x) (?: {_ABBREVIATION}\. | [!?…] ) ["'”’»)*_]* \s
    | [。！？\n]
    | \s\p{{L}}{{4,}} [.!?] \Z"""
)
_MARKUP = [
    (regex.compile(pattern), replacement)
    for pattern, replacement in (
        (r"!?\[([^][]*)]\([^()]*\)", r"\1"),
        (r"</?[\p{L}|][^<>]*>|\bhttps?://\S*[^\s.,!?]|\[\^?\d+]", " "),
        (r"^\s*(?:[#>]+|[-+*•]|\d{1,2}[.)])\s+|^[\s\"'”’»)]+\s", ""),
        (r"(?<=\d)\s*\*\s*(?=\d)", " × "),
        (r"[*`~]|\\\p{L}*|\p{Cf}|[\ufe0e\ufe0f]", ""),
        (r"[][{}|_\p{C}\p{Emoji_Presentation}\ufffd]", " "),
        (r"\s+", " "),
        (r" (?=[.,](?: |$))", ""),
    )
]


def plain(text: str) -> str:
    """Empty if nothing is left that could be said."""
    text = html.unescape(text)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return text.strip() if any(map(str.isalnum, text)) else ""


class SentenceStream:
    """One answer. Once it is `full`, it gives nothing more."""

    def __init__(self) -> None:
        self.full = False
        self._text = ""
        self._hidden_until: regex.Pattern[str] | None = None
        self._before_hidden = ""
        self._sentences = self._characters = 0

    def add(self, text: str) -> list[str]:
        """The sentences that this text completes."""
        self._text += text
        found: list[str] = []
        while not self.full and self._leave_hidden():
            opening, stray = _OPENING.search(self._text), _CLOSING.search(self._text)
            end = _END.search(self._text, endpos=opening.start() if opening else len(self._text))
            if stray and not (opening and opening.start() < stray.start()):
                # Some chat templates open the thinking themselves, so all that came before was thinking.
                self._text = self._text[stray.end() :]
            elif end:
                found += self._counted(self._text[: end.end()])
                self._text = self._text[end.end() :]
            elif opening:
                self._hidden_until = _FENCE if opening[0] == "```" else _CLOSING
                self._before_hidden, self._text = self._text[: opening.start()], self._text[opening.end() :]
            elif len(self._text) > _LONGEST_RUN:
                found += self._counted(self._text)
                self.full = True
            else:
                break
        return found

    def finish(self, *, whole: bool) -> list[str]:
        """What is left. If the text was cut short, half a sentence is better not said."""
        rest = self._before_hidden if self._hidden_until else self._text
        ended = whole or rest.rstrip().endswith((".", "!", "?"))
        return self._counted(rest) if ended and not self.full else []

    def _leave_hidden(self) -> bool:
        """Whether the text now begins outside any hidden section."""
        if self._hidden_until is None:
            return True
        if closing := self._hidden_until.search(self._text):
            self._text, self._hidden_until = f"{self._before_hidden} {self._text[closing.end() :]}", None
        else:
            self._text = self._text[-_LONGEST_CLOSING:]
        return closing is not None

    def _counted(self, text: str) -> list[str]:
        if not (sentence := plain(text)):
            return []
        self._sentences, self._characters = self._sentences + 1, self._characters + len(sentence)
        self.full = self._sentences >= MAX_SENTENCES or self._characters >= MAX_CHARACTERS
        if self._characters <= MAX_CHARACTERS:
            return [sentence]
        return [sentence[:MAX_CHARACTERS].rsplit(" ", 1)[0]] if self._sentences == 1 else []
