"""Sentences and responses in the format of Home Assistant's Assist, as part of a language's grammar.

`documents.py` reads them, `routes.py` says which plan each intent is for, and `networks.py` compiles them.
"""
