"""Finds a language's pack, and checks a user's by compiling it. Start at `packs.py`."""
