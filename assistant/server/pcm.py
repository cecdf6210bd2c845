"""Raw audio of any rate, width and channel count, as the recognisers take it."""

import numpy as np
from pydantic import BaseModel, Field

from assistant.audio.channels import MOST_CHANNELS
from assistant.audio.files import RATES
from assistant.audio.samples import LISTENING_RATE, NOTHING, Resampler, Samples
from assistant.server import limits


class Format(BaseModel):
    """As in WAV files: little-endian integers, which are unsigned only when one byte wide."""

    rate: int = Field(ge=RATES[0], le=RATES[-1])
    width: int = Field(ge=1, le=4)
    channels: int = Field(ge=1, le=limits.CHANNELS)


class PcmStream:
    """Converts one client's chunks to the recognisers' rate, with a column for each channel."""

    def __init__(self, form: Format) -> None:
        self.format = form
        self._kept = min(form.channels, MOST_CHANNELS)
        self._resample = Resampler(form.rate, LISTENING_RATE, self._kept)
        self._rest = b""
        """A chunk may end in the middle of a sample."""

    def convert(self, chunk: bytes) -> Samples:
        limits.check_length(len(chunk) / (self.format.rate * self.format.width * self.format.channels))
        width, channels = self.format.width, self.format.channels
        data = self._rest + chunk
        whole = len(data) - len(data) % (width * channels)
        self._rest = data[whole:]
        widened = np.zeros((whole // width, 4), np.uint8)
        widened[:, -width:] = np.frombuffer(data, np.uint8, whole).reshape(-1, width)
        if width == 1:
            widened[:, -1] ^= 0x80
        frames = widened.view("<i4").reshape(-1, channels)
        return self._resample(frames[:, : self._kept].astype(np.float32) / np.float32(2**31))

    def finish(self) -> Samples:
        return self._resample(NOTHING.reshape(0, self._kept), last=True)
