"""Matching by meaning, the fallback for an utterance that fits no sentence.

Start at `matcher.py`.
"""
