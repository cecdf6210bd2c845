"""SCXML files, as Qt's editor saves them, into charts.

Start at `reader.py`.
"""
