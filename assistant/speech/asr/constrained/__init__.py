"""Grammar-constrained decoding, for any model that fits `acoustic_model.py`.

Start at `recogniser.py`, which runs `beam_search.py` and has `confidence.py` judge the result.
"""
