"""The tools that every app may call without declaring them: volume, music and the home.

Start at `providers.py`.
"""
