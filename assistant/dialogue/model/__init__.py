"""The one model that every app format loads into. It is plain, frozen data.

Start at `app.py`.
"""
