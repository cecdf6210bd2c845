"""XML files as elements that know their line. Entities are refused, and so never expanded or fetched."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from unicodedata import normalize
from xml.parsers import expat

from assistant.errors import Fault, FaultyFiles, Source, did_you_mean

MAX_BYTES = 1_000_000
MAX_DEPTH = 32


@dataclass
class Element:
    """An XML element that knows its line."""

    tag: str
    namespace: str
    attributes: dict[str, str]
    """Without those in a namespace, which are an editor's own."""
    source: Source
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return normalize("NFC", " ".join("".join(self.pieces).split()))

    def all(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]

    def strays(self, tags: Collection[str], attributes: Collection[str] = ()) -> list[Fault]:
        """A fault for each child and attribute that is not among these."""
        faults = [
            Fault(self.source, f"<{self.tag}> does not support '{name}'{did_you_mean(name, attributes)}")
            for name in self.attributes
            if name not in attributes
        ]
        for child in self.children:
            if child.tag not in tags:
                message = f"<{child.tag}> is not supported in <{self.tag}>{did_you_mean(child.tag, tags)}"
                faults.append(Fault(child.source, message))
        return faults

    def repeats(self, *tags: str) -> list[Fault]:
        """A fault for each of these children that comes a second time."""
        return [
            Fault(child.source, f"<{self.tag}> may have only one <{tag}>")
            for tag in tags
            for child in self.all(tag)[1:]
        ]


def read(path: Path) -> Element:
    parser = expat.ParserCreate(namespace_separator="\n")
    document = Element("", "", {}, Source(str(path)))
    unclosed = [document]

    def here() -> Source:
        return Source(str(path), parser.CurrentLineNumber)

    def refuse(message: str) -> NoReturn:
        raise FaultyFiles([Fault(here(), message)]) from None

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(unclosed) > MAX_DEPTH:
            refuse(f"elements are nested more than {MAX_DEPTH} deep")
        namespace, _, tag = name.rpartition("\n")
        own = {key: normalize("NFC", value) for key, value in attributes.items() if "\n" not in key}
        element = Element(tag, namespace, own, here())
        unclosed[-1].children.append(element)
        unclosed.append(element)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = lambda text: unclosed[-1].pieces.append(text)
    parser.StartDoctypeDeclHandler = lambda *_: refuse("a DOCTYPE and its entities are not allowed")
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            refuse(f"the file is larger than {MAX_BYTES:,} bytes")
        parser.Parse(content, True)
    except OSError as error:
        refuse(f"cannot be read: {error.strerror}")
    except (LookupError, ValueError):
        refuse("its encoding is not supported; save it as UTF-8")
    except expat.ExpatError as error:
        refuse(_explain(expat.ErrorString(error.code), unclosed[-1]))
    return document.children[0]


def _explain(reason: str, innermost: Element) -> str:
    errors = expat.errors
    if innermost.tag and reason in (errors.XML_ERROR_TAG_MISMATCH, errors.XML_ERROR_NO_ELEMENTS):
        return f"<{innermost.tag}>, opened on line {innermost.source.line}, is not closed"
    if reason == errors.XML_ERROR_INVALID_TOKEN:
        return "not valid XML: write & as &amp; and < as &lt;, use straight quotes, and save as UTF-8"
    return f"not valid XML: {reason}"
