"""The engine in the world: threads, the clock, storage, settings and the built-in tools.

Start at `dialogue_runner.py`, which `assembly.py` supplies. `voice/` leads from the microphone to it, and
from it to the speaker.
"""
