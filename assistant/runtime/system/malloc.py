"""How the process gets and gives back memory."""

import atexit
import ctypes
import gc

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def tune() -> None:
    """Call it before any thread starts."""
    # Loading makes many objects that stay, which the collector would otherwise scan again and again.
    gc.set_threshold(20_000, 20, 50)
    # Taking them apart one by one at the end would cost a short command a quarter of its time.
    atexit.register(gc.freeze)
    # The models take turns on different threads. Left alone, glibc keeps each thread's largest tensors
    # for that thread, which adds a tenth to the peak.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        mallopt(_M_TRIM_THRESHOLD, 4 << 20)
