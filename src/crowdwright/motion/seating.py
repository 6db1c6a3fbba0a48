"""Sitting down and getting up.

The simulation brings a body to the middle of its seat. A person stops in front of it instead, and sits back.
"""

import numpy as np

from crowdwright.characters.character import SEAT_HEIGHT
from crowdwright.motion.playbook import Playbook
from crowdwright.motion.stretch import Stretch, earliest, eased, latest
from crowdwright.take import STATES

SIT = STATES.index("sit")
SITTING_DOWN = 1.1  # seconds; and getting up
PAUSE = 0.4  # seconds between that and walking, in which the feet come together
SMOOTHING = 0.15  # seconds each way
HIPS_BACK = 0.05  # metres behind the middle of the seat
CUSHION = 0.01  # metres that flesh sinks into it
FRONT = 0.25  # metres before the middle of the seat that ankles are at least, for the calves to clear its edge
SLOPE = 0.04  # metres, at scale 1, that thighs may slope down for the feet to reach the floor
NEAR, FAR = 0.55, 1.1  # metres from the seat, between which keeping in front of it fades out
SOON, LATE = 2.5, 3.5  # seconds from sitting, likewise
REACH = LATE + 2 * SMOOTHING


def sit(stretch: Stretch, playbook: Playbook, scale: np.ndarray, risen: np.ndarray, controls: np.ndarray) -> None:
    """Set `sitting`, `rising` and the height of `shift`. `risen` is how far a cue has brought each to its feet."""
    walks, columns = stretch.samples["state"] != SIT, np.arange(len(stretch.times))
    before, after = latest(walks), earliest(walks)
    apart = np.minimum(
        np.where(before < 0, np.inf, columns - before), np.where(after == len(columns), np.inf, after - columns)
    )
    share = np.minimum(np.clip((apart * stretch.dt - PAUSE) / SITTING_DOWN, 0, 1), 1 - risen) * ~walks
    change = stretch.rate(share)
    up, either = (stretch.smoothed(each, 2 * SMOOTHING) for each in (np.maximum(-change, 0), np.abs(change)))
    share = np.minimum(stretch.smoothed(share, SMOOTHING), 1)
    if playbook.seat is None:  # What cannot sit gets up on the seat.
        controls["shift"][..., 2] = eased(share) * SEAT_HEIGHT / scale
        return
    controls["sitting"], controls["rising"] = share, up / np.maximum(either, 1e-9)
    controls["shift"][..., 2] = eased(share) * ((SEAT_HEIGHT - CUSHION) / scale - playbook.seat[1])


def dangle(playbook: Playbook, scale: np.ndarray, controls: np.ndarray) -> None:
    """Lift the feet of those whose legs are too short for the seat. Or their thighs would pass through it."""
    if playbook.seat is not None:
        lift = np.maximum((SEAT_HEIGHT - CUSHION) / scale - playbook.seat[1] - SLOPE, 0)
        controls["feet"][..., 2] += (lift * eased(controls["sitting"]))[..., None]


def stand_off(stretch: Stretch, playbook: Playbook, scale: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far each body is moved off its path, as x + iy, and how much it is at a seat, from 0 to 1."""
    sits, columns = stretch.samples["state"] == SIT, np.arange(len(stretch.times))
    clear = 0 * scale if playbook.seat is None else -playbook.seat[0] * scale - HIPS_BACK
    if playbook.seat is not None and len(playbook.tables.legs):
        clear = np.maximum(clear, FRONT)
    moved, nearness = np.zeros(sits.shape, complex), np.zeros(sits.shape)
    for column in (latest(sits), earliest(sits)):
        exists, column = (column >= 0) & (column < len(columns)), column.clip(0, len(columns) - 1)
        facing = np.exp(1j * np.take_along_axis(stretch.heading, column, axis=1))
        off = (stretch.path - np.take_along_axis(stretch.path, column, axis=1)) / facing
        wait = np.abs(column - columns) * stretch.dt
        near = exists * eased((FAR - np.abs(off)) / (FAR - NEAR)) * eased((LATE - wait) / (LATE - SOON))
        push = np.where(clear > 0, np.clip(clear - off.real, 0, np.abs(clear)), clear)
        moved, nearness = np.where(near > nearness, facing * push * near, moved), np.maximum(near, nearness)
    return stretch.smoothed(moved, 2 * SMOOTHING), nearness
