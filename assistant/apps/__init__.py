"""App folders into the dialogue's model, with every fault reported by file and line.

Start at `loading.py`. `formats/` has a reader for each file format, and `checks/` what is checked afterwards.
"""
