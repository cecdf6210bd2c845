"""The sound of some frames as a model should hear it: from every useful microphone, less the room."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.audio.beamforming import Beam, beamformed
from assistant.audio.channels import joined, microphones
from assistant.audio.samples import Samples
from assistant.audio.subtraction import without_echo
from assistant.runtime.voice.frontend import LONGEST_DELAY, Frame
from assistant.speech.vad import FRAME, frames

BACKGROUND = frames(3)
"""How much of the sound before a voice shows what else is in the room."""
_SAME_BREATH = frames(1.5)


@dataclass(frozen=True)
class Enhanced:
    """The result for a run of frames, and the means to go on from there."""

    before: Samples
    """The background that came before the voice."""
    voice: Samples
    beam: Beam
    channels: list[int]
    """Empty if the echo canceller's one channel was used."""

    def next_level(self, history: Sequence[Frame]) -> float:
        """The level of the last frame through the same filter."""
        recent = history[-LONGEST_DELAY - self.beam.memory :]
        return self.beam.last_level(_sound(recent, self.channels), _played(recent))


def enhanced(earlier: Sequence[Frame], heard: Sequence[Frame], *, guided: bool = True) -> Enhanced:
    """The voice in `heard`. If `guided`, it is the one from where the last wake phrase came."""
    both, start = [*earlier, *heard], len(earlier)
    guide = _last_call(both) if guided else None
    begins = min(start, guide.start) if guide else start
    first = max(begins - BACKGROUND, 0)
    used = both[first:]
    channels = microphones(joined([frame.microphones for frame in both[begins:]]))
    # Only a canceller can be trusted to keep the assistant's own words from being taken for a new voice.
    replying = any("speech" in frame.sounding for frame in heard)
    if replying or (len(channels) == 1 and any(frame.sounding for frame in used)):
        channels = []
    samples = slice((guide.start - first) * FRAME, (guide.stop - first) * FRAME) if guide else None
    return _through(used, channels, begins - first, start - first, samples)


def subtracted(run: Sequence[Frame]) -> Samples | None:
    """The microphone less the speaker's echo, with no canceller to mute a voice. None if there is no echo."""
    return without_echo(np.concatenate([frame.raw for frame in run]), _played(run))


def over_reply(earlier: Sequence[Frame], heard: Sequence[Frame]) -> Samples | None:
    """All that follows a wake phrase, if that cut a reply short: the first words were said over its end."""
    both = [*earlier, *heard]
    end = max((place + 1 for place, frame in enumerate(both) if frame.wake_phrase), default=0)
    if (
        not end
        or len(earlier) - end > _SAME_BREATH
        or not any("speech" in f.sounding for f in both[end:][:1])
    ):
        return None
    first = max(end - BACKGROUND, 0)
    sound = subtracted(both[first:])
    return None if sound is None else sound[(end - first) * FRAME :]


def _through(
    used: Sequence[Frame], channels: list[int], begins: int, start: int, guide: slice | None
) -> Enhanced:
    played = _played(used) if channels else np.zeros(len(used) * FRAME, np.float32)
    sound, beam = beamformed(_sound(used, channels), played, begins * FRAME, guide)
    return Enhanced(sound[: start * FRAME], sound[start * FRAME :], beam, channels)


def _last_call(both: Sequence[Frame]) -> slice | None:
    """The wake phrase that the last frames follow, unless a reply has come since."""
    called = np.flatnonzero([frame.wake_phrase for frame in both])
    if not len(called) or any("speech" in frame.sounding for frame in both[called[-1] :]):
        return None
    return slice(int(called[np.diff(called, prepend=-2) > 1][-1]), int(called[-1]) + 1)


def _sound(run: Sequence[Frame], channels: list[int]) -> Samples:
    if not channels:
        return np.concatenate([frame.samples for frame in run])[:, None]
    return joined([frame.microphones for frame in run]).take(channels, axis=1, mode="clip")


def _played(run: Sequence[Frame]) -> Samples:
    return np.concatenate([frame.played for frame in run])
