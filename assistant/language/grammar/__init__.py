"""Sentence templates and classes, compiled into networks of words.

Start at `automaton.py` for what a network is, and then read `compiler.py`.
"""
