"""Changing a turn that is over: because the user went on speaking, corrects it, or undoes it.

Start at `take_back.py`, which `resumption.py`, `correction.py` and `undo.py` build on.
"""
