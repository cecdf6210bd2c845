"""Running SCXML charts.

Start at `interpreter.py`. Only `library_adapter.py` touches python-statemachine.
"""
