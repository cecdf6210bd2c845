"""Speech recognition within a grammar.

Start at `recogniser.py`, the interface. `constrained/` implements it for encoder-decoder models such as
those in `moonshine/` and `whisper/`, and `vosk/` for Kaldi's.
"""
