"""Which speech models exist, where their files are, and downloading them. Start at `catalogue.py`."""
