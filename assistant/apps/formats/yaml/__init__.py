"""An app's YAML files. A `...Spec` class is one part as the author writes it, and builds its model.

Start at `app_file.py`.
"""
