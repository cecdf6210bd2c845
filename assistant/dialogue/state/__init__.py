"""What the dialogue remembers between turns.

Start at `conversation.py`, for one conversation. `shared.py` holds what outlasts them all.
"""
