"""Which keys GLB and FBX need."""

from collections.abc import Sequence

import numpy as np

from crowdwright.export.shot import Shot

# Frames by which a birth or a death comes before the frame that first shows it. So no rounding of times can move it to
# another whole or half frame, and a 180 degree shutter smears nothing.
LEAD = 0.4
STILL = 1e-6  # of a quaternion, a scale or a metre: less is rounding, not motion
LESS = "Export it in parts with --frames or --group, or export to .usd."


def presence(spans: Sequence[range], frames: range) -> tuple[np.ndarray, np.ndarray]:
    """Times from the first of the frames on, and whether an agent who is in these spans is there from each."""
    changes = np.array([(span.start, span.stop) for span in spans]).ravel()
    changes = changes[(changes > frames[0]) & (changes <= frames[-1])]
    return np.r_[frames[0], changes - LEAD], np.arange(len(changes) + 1) % 2 == (spans[0].start != frames[0])


def varies(values: np.ndarray, least: float = STILL) -> np.ndarray:
    """For each number of a sample, whether it changes along the first axis."""
    return np.ptp(values, axis=0) > least


def turning_joints(shot: Shot) -> np.ndarray:
    """For each of `shot.ids`, how many joints its character's clips turn."""
    counts = [
        varies(np.concatenate([clip.poses[..., :4] for clip in character.clips.values()])).any(axis=-1).sum()
        for character in shot.cast.characters
    ]
    return np.array(counts, int)[shot.cast.character[shot.ids]]
