"""Which microphone and speaker to use, and how to open them. Start at `choice.py`."""
