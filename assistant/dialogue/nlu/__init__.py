"""Understanding: which dialogue act an utterance is, given what is live. Nothing here changes any state.

Start at `interpreter.py`.
"""
