"""Jumps, in formats that can only blend from one sample to the next."""

import numpy as np

CUT = 0.01  # frames that a jump takes. Less would be lost in glTF's float32 seconds within an hour.
# Frames before the first at a new place: the last moment at the old one, and the first at the new. Between frames the
# shutter is closed, so nothing is blurred.
CUT_TIMES = (0.5, 0.5 - CUT)


def with_cuts(frames: np.ndarray, jumps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The times to write, and for each the index of the sample to write there.

    Before each of the `frames` that is among the `jumps`, the samples on either side are held up to a cut.
    """
    if len(jumps) == 0:
        return frames.astype(float), np.arange(len(frames))
    after = 1 + np.flatnonzero(np.isin(frames[1:], jumps))
    times = np.insert(frames.astype(float), after.repeat(2), (frames[after, None] - CUT_TIMES).ravel())
    return times, np.insert(np.arange(len(frames)), after.repeat(2), (after[:, None] - (1, 0)).ravel())
