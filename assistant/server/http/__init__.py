"""The HTTP API, and the console that is built on it.

Start at `api.py`, which has a method for each operation. `bodies.py` holds what they take and give,
`history.py` the kept turns, and `website.py` the routes and guards. The page is in `console/`, and
its microphone and speaker are served by `sound/`.
"""
