import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.server.limits import TooLarge
from assistant.server.pcm import Format, PcmStream


def convert(chunks, rate=16000, width=2, channels=1):
    stream = PcmStream(Format(rate=rate, width=width, channels=channels))
    return np.concatenate([*map(stream.convert, chunks), stream.finish()])


@pytest.mark.parametrize(
    ("width", "data"),
    [(1, "00 80 c0"), (2, "0080 0000 0040"), (3, "000080 000000 000040"), (4, "00000080 00000000 00000040")],
)
def test_every_width_has_the_same_scale(width, data):
    assert convert([bytes.fromhex(data)], width=width).ravel().tolist() == [-1, 0, 0.5]


def test_channels_are_kept_apart():
    assert convert([bytes.fromhex("0040 0000")], channels=2).tolist() == [[0.5, 0]]


@given(st.lists(st.binary(max_size=40)), st.integers(1, 4), st.integers(1, 6))
def test_where_the_chunks_are_cut_makes_no_difference(chunks, width, channels):
    whole = convert([b"".join(chunks)], 16000, width, channels)
    assert np.array_equal(convert(chunks, 16000, width, channels), whole)


def test_a_chunk_is_measured_before_resampling_inflates_it():
    with pytest.raises(TooLarge):
        convert([bytes(31_000)], rate=1000, width=1)
