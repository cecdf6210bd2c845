"""What is done about a dialogue act, a timer or a signal.

Start at `user_turn.py`, which calls `choice.py`, `agenda.py` and `closing.py` in that order. The agenda takes
each frame through `slot_filling.py` and `executor.py`. All that they share is in `turn_context.py`.
"""
