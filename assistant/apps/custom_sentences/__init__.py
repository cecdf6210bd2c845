"""A user's `custom_sentences/` folders, in Home Assistant's format.

`folders.py` reads them, `bindings.py` gives their intents to plans, and `review.py` names what will not work.
"""
