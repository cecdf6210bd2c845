"""What Whisper's confidence and its keyword spotter are fitted on. Start at `examples.py`."""
