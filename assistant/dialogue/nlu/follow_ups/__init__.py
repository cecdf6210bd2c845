"""Utterances that lean on an earlier turn: "and tomorrow", "no, twelve", "turn it up".

Start at `topic.py`. It reads fragments with `ellipsis.py`, pronouns with `reference.py` and "the other one"
with `allusions.py`. `fragments.py` tells the recogniser what to expect.
"""
