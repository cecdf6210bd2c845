"""A home behind Home Assistant: what its devices are called, and the tools that read and control them.

Start at `service.py`. `remote.py` is the real home, and `stand_in.py` one that is read from a file.
"""
