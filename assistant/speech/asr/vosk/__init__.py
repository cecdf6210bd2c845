"""Recognition with Vosk, which is given the grammar's bigrams. Start at `recogniser.py`."""
