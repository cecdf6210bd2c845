"""Whisper as an acoustic model for constrained decoding, in any of its languages. Start at `model.py`."""
