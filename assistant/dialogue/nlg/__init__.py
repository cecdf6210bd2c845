"""Wording a reply: templates, cards, the language pack's own replies, and suggestions.

Start at `replies.py`.
"""
