"""What matching by meaning needs of a model. The runtime loads one, and keeps its cache."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
"""A row of length one for each text."""


class SentenceEncoder(Protocol):
    def read(self, said: Sequence[str]) -> tuple[Vectors, Vectors]:
        """The vector of the whole, and one for each word."""

    def embed(self, texts: Sequence[str]) -> Vectors: ...

    def embed_written(self, texts: Sequence[str]) -> Vectors:
        """For what authors wrote, which may be kept. What users say never is."""
