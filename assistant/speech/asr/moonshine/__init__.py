"""Moonshine as an acoustic model for constrained decoding. Start at `model.py`."""
