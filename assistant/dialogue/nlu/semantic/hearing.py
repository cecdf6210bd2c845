"""What the models make of one utterance, whichever intent it is compared with."""

from functools import cached_property

from assistant.dialogue.nlu import mood
from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder, Vectors
from assistant.dialogue.nlu.semantic.learnt import LearntWording
from assistant.language.packs.pack import Pack
from assistant.language.parsing.matcher import UtteranceParser

VALUED = 0.5
"""A word is taken for a value from this probability on."""


class EmbeddedUtterance:
    """Nothing is computed until it is needed."""

    def __init__(
        self, parser: UtteranceParser, pack: Pack, encoder: SentenceEncoder, learnt: LearntWording
    ) -> None:
        self.parser, self._encoder, self._learnt = parser, encoder, learnt
        self._pack = pack
        self.said = [word.text for word in parser.lattice.words]

    @cached_property
    def _embedding(self) -> tuple[Vectors, Vectors]:
        return self._encoder.read(self.said)

    @property
    def is_embedded(self) -> bool:
        return "_embedding" in vars(self)

    @cached_property
    def mood(self) -> frozenset[str]:
        return mood.mood(self.parser, self._pack)

    @property
    def is_request(self) -> bool:
        """Whether it is put as a question or with a please, or else is clearly of some kind."""
        return (
            self.mood == mood.QUESTION
            or bool(self.parser.polite_words)
            or self._learnt.is_familiar(self.kinds)
        )

    @property
    def vector(self) -> Vectors:
        return self._embedding[0]

    @cached_property
    def kinds(self) -> Vectors:
        """The probability of each kind of request."""
        chances: Vectors = self._learnt.classify([self.said], self.vector[None])[0]
        return chances

    @cached_property
    def valued(self) -> Vectors:
        """For each word, the probability that it gives a value."""
        return self._learnt.tag(self.said, self._embedding[1], "value")

    @cached_property
    def named(self) -> Vectors:
        """For each word, the probability that it names a place or a device."""
        return self._learnt.tag(self.said, self._embedding[1], "name")
