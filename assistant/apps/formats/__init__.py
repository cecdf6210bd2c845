"""One reader for each kind of file in an app's folder.

Start at `yaml/app_file.py`, for the format that every app has.
"""
