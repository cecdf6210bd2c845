"""The commands that write the recogniser's fitted numbers. They need only the development environment.

Start at `language_model.py`, which writes the trigram model of requests. `confidence.py` writes each
model's `confidence.toml`, from the sounds that `examples.py` makes.
"""
