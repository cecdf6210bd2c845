"""Speech synthesis, with Piper or espeak-ng.

Start at `voices.py`, which normalises a reply, splits it into clauses and has a voice say each.
"""
