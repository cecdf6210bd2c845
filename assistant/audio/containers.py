"""How long an audio file says that it is. A decoder reads a cut WAV, Ogg or MP3 without a word."""

import os
import struct
from typing import BinaryIO

_PIPED_WAV_LENGTH = 0x7FFF_0000
"""A program that writes a WAV to a pipe cannot know its length, and declares about 2 or 4 GB."""
_LARGEST_OGG_PAGE = 65_307


def declared_size(file: BinaryIO) -> int:
    """The least number of bytes that the file must have; 0 if it does not say."""
    start = file.read(12)
    if start[:4] + start[8:] == b"RIFFWAVE":
        return _end_of_wav_data(file)
    if start.startswith(b"OggS"):
        return _end_of_last_ogg_page(file)
    return _mp3_stream_size(file, start) if start.startswith((b"ID3", b"\xff")) else 0


def _end_of_wav_data(file: BinaryIO) -> int:
    for _ in range(100):
        if len(header := file.read(8)) < 8:
            break
        name, length = struct.unpack("<4sI", header)
        if name == b"data":
            return file.tell() + int(length) if length < _PIPED_WAV_LENGTH else 0
        file.seek(length + length % 2, os.SEEK_CUR)
    return 0


def _end_of_last_ogg_page(file: BinaryIO) -> int:
    start = file.seek(max(0, file.seek(0, os.SEEK_END) - _LARGEST_OGG_PAGE))
    before, mark, page = file.read().rpartition(b"OggS\0")
    header = 22  # after the mark; its last byte counts the segments, whose sizes follow
    segments = page[header - 1] if len(page) >= header else 0
    return start + len(before) + len(mark) + header + segments + sum(page[header : header + segments])


def _mp3_stream_size(file: BinaryIO, start: bytes) -> int:
    """From the Xing header, which most encoders put in the first frame. Taggers may nibble at the last."""
    tag_size = sum(byte << 7 * place for place, byte in enumerate(reversed(start[6:10])))
    file.seek(10 + tag_size if start.startswith(b"ID3") else 0)
    header = file.read(56).replace(b"Info", b"Xing").partition(b"Xing")[2]
    has_counts = len(header) >= 12 and header[3] & 3 == 3
    frames, size = int.from_bytes(header[4:8]), int.from_bytes(header[8:12])
    return size - 2 * size // max(frames, 1) if has_counts else 0
