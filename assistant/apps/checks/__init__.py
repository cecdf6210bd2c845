"""Checks on a loaded app.

Start at `references.py`, whose faults stop an app loading. `lint.py` runs only under `assistant check`.
"""
