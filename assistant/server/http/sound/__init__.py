"""A browser as a room: its microphone and its speaker, over a WebSocket.

Start at `browsers.py`, which admits them. `link.py` is one socket, `card.py` makes a sound card of it, and
`session.py` runs the speaker's own pipeline and voices on that.
"""
