"""All that is known of each language, as data from `config/languages/`. Start at `pack.py`."""
