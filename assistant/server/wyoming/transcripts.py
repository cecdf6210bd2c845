"""What joins speech-to-text to handle, which Home Assistant calls apart.

Speech-to-text is not told whose conversation it hears, so it listens for all that the peer's conversations
could say. Handle is told the conversation but gets only text, so the utterance behind it is kept.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.audio.samples import Samples
from assistant.dialogue.events import UserUtterance
from assistant.language.grammar.active import ActiveGrammar

KEPT_SECONDS = 30
_TRUST = {"rejected": 0, "doubtful": 1, "sure": 2}


def for_any(fresh: ActiveGrammar, others: Sequence[ActiveGrammar]) -> ActiveGrammar:
    """Listen for what is active in a new conversation, or in any other of the same language."""
    parts = [fresh, *(each for each in others if each.grammar is fresh.grammar)]
    return ActiveGrammar(
        fresh.grammar,
        tuple(dict.fromkeys(network for each in parts for network in each.networks)),
        live=lambda label: any(each.live(label) for each in parts),
        question=any(each.question for each in parts),
        wants_transcript=any(each.wants_transcript for each in parts),
        answers=tuple(dict.fromkeys(network for each in parts for network in each.answers)),
        expected=lambda label: any(each.expected(label) for each in parts),
        stored=fresh.stored,
    )


def wording(heard: UserUtterance) -> str:
    """A doubtful guess stays with us: another agent or a sentence trigger would act on it without asking."""
    return (heard.transcript or "") if heard.certainty == "doubtful" else heard.text


@dataclass(eq=False)
class KeptUtterance:
    """A transcribed utterance, with the grammar and the audio that it came from."""

    heard: UserUtterance
    active_grammar: ActiveGrammar
    blocks: Sequence[Samples]

    def suits(self, own: ActiveGrammar) -> bool:
        """If not, another conversation's question had a say, and the audio must be heard without it."""
        return not self.blocks or set(self.active_grammar.networks) == set(own.networks)


class Transcripts:
    """The utterances that were transcribed lately, until their text comes back to be handled."""

    def __init__(self) -> None:
        self._kept: dict[KeptUtterance, tuple[str, str]] = {}

    def keep(self, peer: str, kept: KeptUtterance) -> None:
        self._kept[kept] = peer, wording(kept.heard).strip()
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._kept.pop, kept, None)

    def claim(self, peer: str, text: str) -> KeptUtterance | None:
        """The utterance that gave this text, if the peer has it from us."""
        found = [kept for kept, key in self._kept.items() if key == (peer, text.strip())]
        if not found:
            return None
        if len(found) > 1:
            # Rooms that gave the same text cannot be told apart. None gets another's audio, and the least
            # certain one stands for all, whichever comes first.
            found.sort(key=lambda kept: _TRUST[kept.heard.certainty])
            for kept in found:
                kept.blocks = ()
        del self._kept[found[-1]]
        return found[0]
