"""Finds the files of each language, and lays them over the community's sentences as Home Assistant does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from assistant.apps.formats.yaml.fields import language_code
from assistant.errors import Fault, Source
from assistant.language.assist.documents import SentenceBlock, SentenceSet
from assistant.language.assist.files import add_file
from assistant.language.assist.package import community_sentences
from assistant.language.codes import base_language, codes


class CustomSentences:
    """What cannot be read is left out, and named in `faults`."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.faults: list[Fault] = []
        self._files: dict[str, list[Path]] = {}
        self._sets: dict[str, SentenceSet] = {}
        for folder in {each.resolve(): each for each in folders}.values():
            if not folder.is_dir():
                self.faults.append(Fault(Source(str(folder)), "there is no such folder of custom sentences"))
            for path in sorted(folder.rglob("*.y*ml")):
                self._find(path, path.relative_to(folder).parts)

    def _find(self, path: Path, parts: tuple[str, ...]) -> None:
        if any(part.startswith(".") for part in parts):
            return
        try:
            language = language_code(parts[0])
        except ValueError:
            message = "this file is not read: move it into a folder named for its language, such as en/"
            self.faults.append(Fault(Source(str(path)), message, warning=True))
        else:
            self._files.setdefault(codes(language)[0], []).append(path)

    @property
    def languages(self) -> list[str]:
        return list(self._files)

    def has(self, language: str) -> bool:
        return bool(self._folders_for(language))

    def _folders_for(self, language: str) -> list[str]:
        """The language's own and the wider ones; failing those, its regions'."""
        own = [code for code in reversed(codes(language)) if code in self._files]
        return own or [code for code in self._files if base_language(code) == base_language(language)]

    def sentences(self, language: str) -> SentenceSet:
        """With the community's, whose lists and rules the user's may use."""
        if not self.has(language):
            return community_sentences(language)
        if (code := codes(language)[0]) not in self._sets:
            self._sets[code], faults = community_sentences(language), list[Fault]()
            for path in (path for each in self._folders_for(language) for path in self._files[each]):
                add_file(self._sets[code], path, faults)
            # Home Assistant passes over a key that it does not know.
            self.faults += (
                replace(each, warning=True) if each.message.startswith("unknown key") else each
                for each in faults
            )
        return self._sets[code]

    def blocks(self) -> Iterator[tuple[str, SentenceSet, SentenceBlock]]:
        """The user's own, each with its language and its set."""
        for language in self.languages:
            sentences = self.sentences(language)
            yield from ((language, sentences, block) for block in sentences.blocks if block.is_custom)
