"""Moonshine tiny and the phone head in PyTorch. Start at `moonshine.py`."""
