"""Reads words against the grammar.

Start at `matcher.py`, which gives the dialogue the sentences and values of a whole utterance.
`prefix_parser.py` tells a recogniser which words may come next.
"""
