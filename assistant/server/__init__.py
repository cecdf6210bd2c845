"""The ports: the HTTP API with its console, and the Wyoming services.

Start at `ports.py`, which opens them. Both protocols reach the dialogue through `conversations.py` and decode
audio through `recordings.py`. `access.py` and `limits.py` say who may ask, and for how much.
"""
