"""Matching by meaning, for an utterance that fits no sentence.

The embedding proposes intents and `wording` checks them word by word. An intent runs unasked only if it
accounts for every word and no rival does as well. If it is merely close, the user is asked.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assistant.dialogue.repertoire import Phrasebook, Sentences
from assistant.dialogue.wording import Account, Wording
from assistant.language.matcher import Match, Reading
from assistant.language.meaning import Embedder, Vectors
from assistant.language.words import words

CANDIDATES = 5
# Cosine similarities to an intent's nearest sentence or example.
WORTH_A_LOOK = 0.3
WORTH_ASKING = 0.6
SURE_IF_WHOLE = 0.55
SURE = 0.72
LEAD = 0.05
"""Over any rival that accounts for the words too."""
STRANGE_WORD = 0.06
"""What each word that is not accounted for takes off."""
DESCRIBED_WORTH_ASKING = 0.35
DESCRIBED_SURE = 0.5
"""A description is about what is said rather than a way of saying it, so it is never as close."""


class Paraphrase(NamedTuple):
    match: Match
    missing: frozenset[str]
    guess: str | None
    """The sentence to have confirmed, unless it is sure."""


class _Rival(NamedTuple):
    wording: Wording
    account: Account
    similarity: float
    nearest: str

    @property
    def score(self) -> float:
        return self.similarity - STRANGE_WORD * (len(self.account.strange) + self.account.unsure)


class Paraphrases:
    def __init__(self, book: Phrasebook, intents: list[Sentences], embedder: Embedder) -> None:
        self._phrases, self._embedder = book.grammar.pack.phrases, embedder
        wordings = (Wording(book, label) for label in intents if label.plans)
        self._wordings = [wording for wording in wordings if wording.references]
        self._starts = np.cumsum([0, *(len(wording.references) for wording in self._wordings)])
        self._vectors = embedder.embed_written([text for w in self._wordings for text in w.references])

    def nearest(
        self, reading: Reading, live: Callable[[Sentences], bool], why: list[str]
    ) -> Paraphrase | None:
        rivals = self._rivals(reading, live)
        if not rivals:
            return None
        best, *others = rivals
        label, account = best.wording.label, best.account
        strange = f"; it does not account for '{' '.join(account.strange)}'" if account.strange else ""
        why.append(
            f"nearest in meaning is {label.app.id}.{label.intent.name}, at {best.similarity:.2f}{strange}"
        )
        said = [word.text for word in reading.lattice.words]
        negations = set(self._phrases["negations"])
        negated, meant_so = (
            bool(negations.intersection(said)),
            bool(negations.intersection(words(best.nearest))),
        )
        described = not label.intent.sentences and all(plan.flow and not plan.beliefs for plan in label.plans)
        if described:
            worth_asking = best.similarity >= DESCRIBED_WORTH_ASKING
            clear = all(best.similarity - other.similarity >= LEAD for other in others)
            sure = best.similarity >= DESCRIBED_SURE and clear and negated == meant_so
        else:
            accounted = not account.strange and not account.unsure
            worth_asking = best.similarity >= (SURE_IF_WHOLE if accounted else WORTH_ASKING)
            worth_asking &= meant_so or not negations.intersection(account.strange)
            sure = (
                accounted
                and negated == meant_so
                and best.similarity >= (SURE_IF_WHOLE if account.whole else SURE)
                and all(self._clear(best, other) for other in others)
                and (
                    account.whole
                    or not self._asks(said)
                    or any(self._asks(words(r)) for r in best.wording.references)
                )
            )
        if not worth_asking or not live(label):
            return None
        guess = None if sure else best.wording.restate(account.fills)
        return Paraphrase(Match(label, tuple(account.fills), 0), account.missing, guess)

    def _asks(self, said: tuple[str, ...] | list[str]) -> bool:
        """Whether it is a question: "is the light on" has nearly the words of "turn the light on"."""
        return bool(said) and said[0] in self._phrases.get("question_words", ())

    @staticmethod
    def _clear(best: _Rival, other: _Rival) -> bool:
        if other.account.strange or set(other.wording.label.plans) == set(best.wording.label.plans):
            return True
        return best.score - other.score >= LEAD or (best.account.whole and not other.account.whole)

    def _rivals(self, reading: Reading, live: Callable[[Sentences], bool]) -> list[_Rival]:
        """The closest intents, best first. One that is not live is a decoy if it is clearly closest."""
        if not self._wordings:
            return []
        heard = self._embedder.embed([reading.lattice.text])[0]
        similarities = np.maximum.reduceat(self._vectors @ heard, self._starts[:-1])
        close = [
            int(i) for i in np.argsort(-similarities)[: 4 * CANDIDATES] if similarities[i] >= WORTH_A_LOOK
        ]
        alive = [index for index in close if live(self._wordings[index].label)][:CANDIDATES]
        if not alive:
            return []
        indices = [*alive, *(i for i in close[:1] if similarities[i] > similarities[alive[0]] + 2 * LEAD)]
        cues = set().union(*(self._wordings[index].cues() for index in indices))
        accounts = [self._wordings[index].account(reading, cues) for index in indices]
        # Values sway an embedding, so each intent that found some is measured again with its own samples'.
        plains = list(dict.fromkeys(a.plain for a in accounts if a.fills and len(a.strange) < 2))[:3]
        again = dict(zip(plains, self._embedder.embed(plains), strict=True)) if plains else {}
        rivals = [
            self._measure(index, account, np.array([heard, again.get(account.plain, heard)]))
            for index, account in zip(indices, accounts, strict=True)
        ]
        return sorted(rivals, key=lambda rival: -rival.score)

    def _measure(self, index: int, account: Account, heard: Vectors) -> _Rival:
        wording = self._wordings[index]
        similarities = (self._vectors[self._starts[index] : self._starts[index + 1]] @ heard.T).max(axis=1)
        return _Rival(
            wording, account, float(similarities.max()), wording.references[int(similarities.argmax())]
        )
