"""Speech-to-text and handle services for Home Assistant, over the Wyoming protocol.

Start at `services.py`. `transcripts.py` joins the two services, which Home Assistant calls apart.
"""
