"""How much a client may ask of a small machine, and the errors that turn a request down."""

from pydantic import ValidationError

from assistant.errors import AssistantError

CONNECTIONS = 64
"""On each port. One address may hold half, so that it cannot lock the others out."""
IDLE_SECONDS = 30.0
"""For the next request or event to arrive whole, and for a reply to be read."""
CONVERSATIONS = 64
CONVERSATION_SECONDS = 3600.0
"""The engine ends a conversation after its apps' `idle_seconds`; this is for apps that set a longer time."""
ANSWER_SECONDS = 60.0
"""For a satellite to speak a question and bring back the answer."""
WAITING_TURNS = 32
WAITING_ANNOUNCEMENTS = 16
"""Replies queued at the speaker, from which on it takes no announcement or signal."""
WAITING_SPEECH = 64
"""Likewise for utterances, which get further because one of them may be a request to stop."""
RECORDINGS = 16
UNREAD_TURNS = 256
KEPT_TURNS = 100
"""Of each conversation, for the console."""
TEXT = 1000
NAME = 128
JSON_BYTES = 64 * 1024
JSON_DEPTH = 16
CHUNK_BYTES = 4 * 1024**2
UPLOAD_BYTES = 8 * 1024**2
AUDIO_SECONDS = 30
CHANNELS = 64
BROWSERS = 16
"""With their sound on."""
LISTENING_BROWSERS = 8
BURST_SECONDS = 20
"""Of sound that a browser may send at once, as it does when a delay is over."""
PING_SECONDS = 10
"""A browser that does not answer in half as long again has gone."""
STALLED_SECONDS = 5
"""For a browser to play what it is sent. After that a ring goes to the speaker."""


class Refused(AssistantError):
    """The client's request is at fault. Both protocols report the message, and HTTP the status."""

    status = 400
    code = "bad-request"

    @classmethod
    def of(cls, error: ValidationError) -> "Refused":
        faults = error.errors(include_input=False)[:3]
        return cls("; ".join(f"{'.'.join(map(str, e['loc'])) or 'JSON'}: {e['msg']}" for e in faults))


class NoToken(Refused):
    status, code = 401, "no-token"


class Forbidden(Refused):
    status, code = 403, "forbidden"


class TooSlow(Refused):
    status, code = 408, "too-slow"


class StaleButton(Refused):
    status, code = 409, "stale-button"

    def __init__(self) -> None:
        super().__init__("that button is no longer on offer, so nothing was done")


class TooLarge(Refused):
    status, code = 413, "too-large"


class WrongType(Refused):
    status, code = 415, "wrong-type"


class Unavailable(Refused):
    status, code = 503, "unavailable"


def check_length(seconds: float) -> None:
    """Audio is refused whole, because the first half of a command may mean something else."""
    if seconds > AUDIO_SECONDS:
        raise TooLarge(f"the audio is longer than {AUDIO_SECONDS} seconds")
