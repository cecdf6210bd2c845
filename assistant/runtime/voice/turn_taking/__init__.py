"""Turn-taking: which speech is meant for the assistant, and what becomes of it.

Start at `machine.py`. Its states are in `states.py` and its events and commands in `messages.py`, and
`addressee.py` judges an utterance.
"""
