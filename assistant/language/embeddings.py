"""Sentence embeddings, for telling how close two wordings are in meaning."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.inference import open_session
from assistant.language.tokeniser import words

Vectors = NDArray[np.float32]
"""A row of length one for each text."""

_LONGEST = 64
_MOST_CACHED = 20_000

log = logging.getLogger(__name__)


class Embedding(NamedTuple):
    sentence: Vectors
    words: Vectors
    """A row for each word, as it is meant among the others."""


class Embedder:
    """Turns texts into vectors, with the model in `folder`. Any thread may call it."""

    def __init__(self, folder: Path, cache: Path) -> None:
        model = folder / "model_quantized.onnx"
        self._session = open_session(model)
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, None
        self._tokenizer = tokenizer.compile()
        self._cache = cache / f"sentences-{model.stat().st_size}.npz"
        self._known = self._read()
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: the model quantises a batch as a whole, so a text's company would change its vector.
        return np.array(list(map(self._embed, texts)), np.float32)

    def _embed(self, text: str) -> Vectors:
        return self.read(words(text)).sentence

    def read(self, said: Sequence[str]) -> Embedding:
        """The words are given bare, as a recogniser's capitals and punctuation are not to be relied on."""
        pieces = [self._tokenizer.encode(word, add_special_tokens=False).ids for word in said]
        first, last = self._tokenizer.encode("").ids
        ids = np.array([[first, *islice(chain(*pieces), _LONGEST), last]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        tokens: Vectors = self._session.run(None, feed)[0][0]
        starts = np.cumsum([1, *map(len, pieces)])[:-1].clip(max=len(tokens) - 1)
        mean = tokens.mean(axis=0)
        return Embedding(mean / np.linalg.norm(mean), tokens[starts])

    def embed_written(self, texts: Sequence[str]) -> Vectors:
        """For what authors wrote, which is kept on disk. What users say never is."""
        keys = [sha256(text.encode()).hexdigest()[:16].encode() for text in texts]
        known = self._known
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            vectors = self.embed(list(new.values())).astype(np.float16)
            with self._lock:
                known.update(zip(new, vectors, strict=True))
                self._write(
                    {key: known[key] for key in list(dict.fromkeys([*keys, *reversed(known)]))[:_MOST_CACHED]}
                )
        return np.array([known[key] for key in keys], np.float32)

    def _read(self) -> dict[bytes, NDArray[np.float16]]:
        with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), np.load(self._cache) as stored:
            return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
        return {}

    def _write(self, known: dict[bytes, NDArray[np.float16]]) -> None:
        try:
            self._cache.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self._cache.parent) as scratch:
                draft = Path(scratch, self._cache.name)
                np.savez(draft, keys=np.array(list(known)), vectors=np.array(list(known.values())))
                draft.replace(self._cache)
        except OSError as error:
            log.debug("The embeddings were not cached: %s", error)
