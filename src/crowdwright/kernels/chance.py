"""Keyed random numbers: a hash of who asks and when, so that nobody's luck depends on anybody else."""

import hashlib

import numpy as np

from crowdwright.kernels.compiling import helper

_WORD = 0xFFFFFFFF


def named_key(*names: object) -> int:
    """A 32-bit key for a seed, a stream, a group's name and the like."""
    return int.from_bytes(hashlib.sha256(repr(names).encode()).digest()[:4], "little")


@helper
def mixed(key, counter):  # type: ignore[no-untyped-def]
    """A new 32-bit key from a key and a counter. Takes integers, or int64 arrays."""
    bits = (key + counter * 0x3779B1) & _WORD
    bits = ((bits ^ (bits >> 16)) * 0x45D9F3B) & _WORD
    bits = ((bits ^ (bits >> 16)) * 0x45D9F3B) & _WORD
    return bits ^ (bits >> 16)


def keys(count: int, *names: object) -> np.ndarray:
    """One key for each of `count` members of a named stream."""
    return mixed(named_key(*names, "members"), mixed(named_key(*names), np.arange(count, dtype=np.int64)))


def uniform(count: int, *names: object) -> np.ndarray:
    """`count` numbers strictly between 0 and 1 from a named stream."""
    return (keys(count, *names) + 0.5) / (_WORD + 1)
