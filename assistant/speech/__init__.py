"""Between sound and words: recognition, voice activity, the wake phrase, synthesis and their models.

It knows the grammar, but nothing of the dialogue or of devices. Start at `registry.py`, which gives each
language its recogniser and keyword spotter.
"""
