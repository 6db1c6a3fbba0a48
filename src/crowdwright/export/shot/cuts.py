"""Jumps, in formats that can only blend from one sample to the next."""

import numpy as np

CUT = 0.01  # frames that a jump takes. Less would be lost in glTF's float32 seconds within an hour.


def with_cuts(frames: np.ndarray, jumps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The times to write, and for each the index of the sample to write there.

    Just before each of the `frames` that is among the `jumps`, the sample before it is repeated.
    """
    after = 1 + np.flatnonzero(np.isin(frames[1:], jumps))
    times = np.insert(frames.astype(float), after, frames[after] - CUT)
    return times, np.insert(np.arange(len(frames)), after, after - 1)
