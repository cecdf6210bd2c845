"""Recognisers, voice activity, the wake phrase, voices and their model files."""
