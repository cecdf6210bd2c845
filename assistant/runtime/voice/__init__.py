"""From the microphone to the dialogue, and from the dialogue to the speaker.

Start at `pipeline.py`, which passes each frame through the front end, the wake detector, turn-taking and the
endpointer. `turn_taking/` makes the decisions. `device_session.py` runs the pipeline on a sound card, and
`replay.py` runs it on recordings. Other rooms have their own, on the models in `shared_speech.py`.
"""
