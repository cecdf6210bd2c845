"""Questions about the world that no app serves, for the server that the settings may name.

Start at `screening.py`.
"""
