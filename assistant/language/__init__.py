"""Language without sound or dialogue: what can be said, and what some words mean.

`packs/` holds each language's data, `grammar/` compiles templates into networks of words, and `parsing/`
reads utterances with them. Start at `definitions.py`, which has what authors write.
"""
