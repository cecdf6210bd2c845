"""Keyword spotting with the recognisers' own models, for the wake phrase and for "stop".

Start at `spotter.py`, the interface.
"""
