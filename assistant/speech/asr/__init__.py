"""Speech recognition within a grammar.

Start at `recogniser.py`, the interface. `constrained/` implements it for encoder-decoder models such as
the one in `moonshine/`, and `vosk/` for Kaldi's.
"""
