"""The dialogue engine: an event and the time go in, effects come out. No I/O and no clock.

Start at `engine.py`. `model/` is what apps load into, and `state/` what is remembered. A turn runs through
`nlu/` (understand), `policy/` (choose, fill, act) and `nlg/` (reply).
"""
