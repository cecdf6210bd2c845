"""The tools that every app may call without declaring them: volume, music, ringing and the home.

Start at `providers.py`.
"""
