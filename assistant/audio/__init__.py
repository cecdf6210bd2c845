"""Sound devices, audio files, mixing, echo cancellation and beamforming. It knows nothing of words.

Start at `card.py` for the microphone and the speaker, and at `mixer.py` for all that is played.
"""
