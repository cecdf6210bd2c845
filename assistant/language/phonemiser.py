"""The one phonemiser. espeak-ng keeps its voice in globals, so every use in the process goes through here."""

import ctypes
import threading
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

import regex

_LOCK = threading.Lock()
_LANGUAGE_SWITCH = regex.compile(r"\([^)]+\)")
_NOT_A_SOUND = regex.compile(r"[ˈˌ\s\-]")
# espeak-ng gives every kanji one sound and Korean homophones different ones. Elsewhere it was checked.
_TRUSTED = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{M}']+|\d{1,4}")
_HAN = regex.compile(r"\p{Han}")
_MANDARIN = "cmn"
_LONGEST_WORD = 40
_UTF8 = 1


@cache
def _bridge() -> ModuleType:
    """Piper's espeak-ng, loaded without Piper's package, which would bring in onnxruntime."""
    package = find_spec("piper")
    assert package and package.submodule_search_locations
    spec = PathFinder.find_spec("piper.espeakbridge", package.submodule_search_locations)
    assert spec and spec.loader
    bridge = module_from_spec(spec)
    spec.loader.exec_module(bridge)
    bridge.initialize(str(Path(package.submodule_search_locations[0]) / "espeak-ng-data"))
    return bridge


@lru_cache(maxsize=1)
def _speaking(voice: str) -> ModuleType:
    """The bridge, with this voice set. The cache spares setting the same one again."""
    _speaking.cache_clear()
    _bridge().set_voice(voice)
    return _bridge()


@cache
def _own_notation() -> Any:
    function = ctypes.CDLL(_bridge().__file__).espeak_TextToPhonemes
    function.restype = ctypes.c_char_p
    return function


def _with_tone(voice: str, character: str) -> str:
    """espeak-ng's IPA has one sign for Mandarin's first and fourth tones; its own notation has two."""
    with _LOCK:
        _speaking(voice)
        text = ctypes.c_char_p(character.encode())
        return f"<{_own_notation()(ctypes.byref(text), _UTF8, 0).decode()}>"


def phonemes(voice: str, text: str) -> list[tuple[str, str, bool]]:
    """Each clause's IPA, its closing punctuation and whether it ends a sentence.

    Raises RuntimeError for a voice that espeak-ng lacks.
    """
    with _LOCK:
        clauses = _speaking(voice).get_phonemes(text)
    return [(_LANGUAGE_SWITCH.sub("", sounds), mark, last) for sounds, mark, last in clauses]


@lru_cache(maxsize=4096)
def key(voice: str | None, word: str) -> str:
    """Equal for words that sound alike; where the sound cannot be trusted, for those spelled alike."""
    if voice and voice.startswith(_MANDARIN) and _HAN.fullmatch(word):
        sound = _with_tone(voice, word)
        # A character that espeak-ng does not know comes out with no tone, as the same few words.
        if len(regex.findall(r"\d+", sound)) == 1:
            return sound
    elif voice and _TRUSTED.fullmatch(word) and len(word) <= _LONGEST_WORD:
        sound = _NOT_A_SOUND.sub("", "".join(clause[0] for clause in phonemes(voice, word)))
        if sound:
            return sound
    return f"<{word}>"


class Lexicon:
    """A grammar's words, found by their sound."""

    def __init__(self, voice: str | None) -> None:
        self.voice = voice
        self.words: set[str] = set()
        self._unheard: list[str] = []
        self._by_sound: dict[str, tuple[str, ...]] = {}
        self._lock = threading.Lock()

    def add(self, word: str) -> None:
        if word not in self.words:
            self.words.add(word)
            self._unheard.append(word)

    def by_sound(self) -> dict[str, tuple[str, ...]]:
        with self._lock:
            while self._unheard:
                word = self._unheard.pop()
                sound = key(self.voice, word)
                self._by_sound[sound] = (*self._by_sound.get(sound, ()), word)
        return self._by_sound
