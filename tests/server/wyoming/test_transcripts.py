import asyncio
from itertools import permutations

import numpy as np
import pytest

from assistant.dialogue.events import UserUtterance
from assistant.server.wyoming.transcripts import KeptUtterance, Transcripts, wording

SURE = UserUtterance("unlock the door", "sure", "Unlock the door.")
DOUBTFUL = UserUtterance("unlock the door", "doubtful", "unlock the door")


def claims(kept, *asked):
    async def run():
        transcripts = Transcripts()
        for heard in kept:
            transcripts.keep("peer", KeptUtterance(heard, None, [np.zeros(1)]))
        return [transcripts.claim(*each) for each in asked]

    return asyncio.run(run())


def test_a_doubtful_guess_does_not_leave_but_comes_back():
    heard = UserUtterance("unlock the door", "doubtful", "On lock the drawer.")
    assert wording(heard) == "On lock the drawer."
    assert claims([heard], ("peer", wording(heard)))[0].heard is heard


def test_a_hearing_is_claimed_once_and_by_its_own_peer():
    other, own, again = claims([SURE], ("other", SURE.text), ("peer", SURE.text), ("peer", SURE.text))
    assert (other, own.heard, again) == (None, SURE, None)


@pytest.mark.parametrize("kept", list(permutations([SURE, DOUBTFUL])))
def test_rooms_that_gave_the_same_text_share_the_doubt_but_no_audio(kept):
    both = claims(kept, ("peer", SURE.text), ("peer", SURE.text))
    assert [(each.heard.certainty, each.blocks) for each in both] == [("doubtful", ())] * 2
