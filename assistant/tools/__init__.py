"""What actions call: Python functions, HTTP requests, commands, the music library and Home Assistant.

Start at `toolbox.py`.
"""
