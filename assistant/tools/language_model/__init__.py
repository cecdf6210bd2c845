"""Asks an OpenAI-compatible server a general question, and makes its answer fit to be spoken.

Start at `completions.py`.
"""
