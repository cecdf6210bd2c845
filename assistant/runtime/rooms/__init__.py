"""The rooms of the household, and how rings and announcements reach them.

Start at `registry.py`.
"""
