"""What the encoder learns from: speech, synthetic commands, rooms and noises. Start at `batches.py`."""
