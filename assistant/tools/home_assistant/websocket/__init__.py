"""The link to a real Home Assistant, over its WebSocket API.

Start at `link.py`.
"""
