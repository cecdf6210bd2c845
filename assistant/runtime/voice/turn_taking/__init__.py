"""Turn-taking: which speech is meant for the assistant, and what becomes of it.

Start at `machine.py`. Its events and commands are in `messages.py`, and `addressee.py` judges an utterance.
"""
