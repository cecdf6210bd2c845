"""Audio files: WAV, FLAC, Ogg and MP3 in, WAV out. Both go block by block, so length costs no memory."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from itertools import chain
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, NamedTuple, Self

import numpy as np
import soundfile

from assistant.audio.channels import MOST_CHANNELS
from assistant.audio.containers import declared_size
from assistant.audio.samples import LISTENING_RATE, NOTHING, Samples, resampled
from assistant.errors import AssistantError

RATES = range(1_000, 768_001)
_BLOCK_FRAMES = 4096
_UNKNOWN_LENGTH = 2**63 - 1


class BadAudioFile(AssistantError):
    """The file cannot be read or written as sound."""


class _Sound(NamedTuple):
    rate: int
    channels: int
    blocks: Iterator[Samples]
    """With a column for each channel."""


def read_blocks(path: Path, rate: int = LISTENING_RATE) -> Iterator[Samples]:
    """The file as mono blocks at this rate. Damage in the middle of it raises when it is reached."""
    with _opened(path) as sound:
        yield from resampled((block.mean(axis=1) for block in sound.blocks), sound.rate, rate)


def read_microphones(path: Path, *, content: bytes | None = None) -> Iterator[Samples]:
    """The file as blocks for listening to, with a column for each channel.

    With `content`, the disk is not touched and `path` is only its name.
    """
    with _opened(path, content) as sound:
        count = min(sound.channels, MOST_CHANNELS)
        blocks = (np.ascontiguousarray(block[:, :count]) for block in sound.blocks)
        yield from resampled(blocks, sound.rate, LISTENING_RATE, count)


def read(path: Path, rate: int = LISTENING_RATE) -> Samples:
    """All of a short file."""
    return np.concatenate([NOTHING, *read_blocks(path, rate)])


def check(path: Path) -> float:
    """Decode the whole file, so that half a command is never acted on. Returns its length in seconds."""
    with _opened(path) as sound:
        return sum(map(len, sound.blocks)) / sound.rate


def _cut_short(path: Path) -> BadAudioFile:
    return BadAudioFile(f"{path}: the file is truncated or damaged; copy or record it again")


@contextmanager
def _opened(path: Path, content: bytes | None = None) -> Iterator[_Sound]:
    with ExitStack() as stack:
        try:
            if content is None and path.exists() and not path.is_file():
                raise BadAudioFile(f"{path}: not a file; name a WAV, FLAC, Ogg or MP3 file")
            file: BinaryIO = stack.enter_context(path.open("rb")) if content is None else BytesIO(content)
            size = file.seek(0, os.SEEK_END)
            file.seek(0)
            if not size:
                raise BadAudioFile(f"{path}: the file is empty; copy or record it again")
            if declared_size(file) > size:
                raise _cut_short(path)
            source = os.fsencode(path) if content is None else BytesIO(content)
            sound = stack.enter_context(soundfile.SoundFile(source))
        except OSError as error:
            raise BadAudioFile(f"{path}: {error.strerror}; name a WAV, FLAC, Ogg or MP3 file") from None
        except (soundfile.SoundFileError, TypeError):  # TypeError: a .raw file, which has no header
            raise BadAudioFile(f"{path}: not audio, or damaged; name a WAV, FLAC, Ogg or MP3 file") from None
        if sound.samplerate not in RATES:
            raise BadAudioFile(f"{path}: {sound.samplerate} Hz is not a rate for sound; convert it to 16 kHz")
        blocks = _mp3_blocks(path, file, sound) if sound.format == "MP3" else _blocks(path, sound)
        yield _Sound(sound.samplerate, sound.channels, _checked(path, blocks))


def _checked(path: Path, blocks: Iterator[Samples]) -> Iterator[Samples]:
    if (first := next(blocks, None)) is None:
        raise BadAudioFile(f"{path}: the file holds no sound; copy or record it again")
    for block in chain([first], blocks):
        # One NaN in a floating-point file would poison every filter downstream.
        yield np.nan_to_num(block).clip(-1, 1)


def _blocks(path: Path, sound: soundfile.SoundFile) -> Iterator[Samples]:
    frames = 0
    try:
        while len(block := sound.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)):
            frames += len(block)
            yield block
    except soundfile.SoundFileError:
        raise _cut_short(path) from None
    if frames < sound.frames < _UNKNOWN_LENGTH:
        raise _cut_short(path)


def _mp3_blocks(path: Path, file: BinaryIO, sound: soundfile.SoundFile) -> Iterator[Samples]:
    """libsndfile guesses the length of an MP3 that states none from its first frame, and stops there."""
    import av

    file.seek(0)
    layout = "mono" if sound.channels == 1 else "stereo"
    even = av.AudioResampler("fltp", layout, sound.samplerate, _BLOCK_FRAMES)
    try:
        with av.open(file, "r", format="mp3") as container:
            for packet in container.demux(audio=0):
                with suppress(av.InvalidDataError):  # a tag, or the last frame if it is cut
                    for frame in packet.decode():
                        frame.pts = None
                        yield from (
                            np.asarray(each.to_ndarray().T, np.float32) for each in even.resample(frame)
                        )
            yield from (np.asarray(each.to_ndarray().T, np.float32) for each in even.resample(None))
    except (av.FFmpegError, ValueError):
        raise _cut_short(path) from None


class WavWriter:
    """Writes 16-bit mono. Use it in a `with` block."""

    def __init__(self, path: Path, rate: int) -> None:
        self._path = path
        with self._explained():
            path.open("wb").close()  # libsndfile says only "System error"
            self._sound = soundfile.SoundFile(os.fsencode(path), "w", rate, 1, "PCM_16", format="WAV")

    def write(self, samples: Samples) -> None:
        with self._explained():
            self._sound.write(samples.clip(-1, 1))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._explained():
            self._sound.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, soundfile.SoundFileError, AssertionError) as error:  # it asserts on a short write
            cause = error.strerror if isinstance(error, OSError) else "the disk may be full"
            raise BadAudioFile(f"{self._path}: cannot be written ({cause}); name another file") from None
