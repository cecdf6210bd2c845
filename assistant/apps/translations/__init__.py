"""An app's `translations/CODE.yaml` files, each read when its language is first used.

Start at `folder.py`. `file.py` is the format, `translation.py` joins a file to the model, `texts.py` finds
what an app says, and `missing.py` what a language still lacks.
"""
