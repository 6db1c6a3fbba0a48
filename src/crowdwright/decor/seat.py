"""A moulded seat on a foot, facing +X, with the origin on the floor under its middle."""

import numpy as np

from crowdwright.characters.character import SEAT_HEIGHT
from crowdwright.decor.solids import BOX_SIDES, QUAD, Mesh, boxes

# Round the shell as seen from its right: x and z in metres, and the share of the seat's width that it takes there.
# The back stops just short of 0.22 m, where the next row's riser is.
PROFILE = np.array(
    [
        (0.19, SEAT_HEIGHT - 0.035, 0.76),
        (0.17, SEAT_HEIGHT, 0.84),
        (-0.14, SEAT_HEIGHT, 0.86),
        (-0.180, 0.72, 0.86),
        (-0.198, 0.82, 0.66),
        (-0.216, 0.81, 0.66),
        (-0.210, 0.71, 0.86),
        (-0.18, SEAT_HEIGHT - 0.055, 0.80),
    ]
)
FLANK = np.array([[0, 1, 2], [0, 2, 7], [2, 3, 6], [2, 6, 7], [3, 4, 5], [3, 5, 6]])  # The profile, filled.


def seat(width: float) -> Mesh:
    """For seats that stand `width` apart."""
    x, z, share = PROFILE.T
    count = len(PROFILE)
    shell = np.r_[np.c_[x, -share * width / 2, z], np.c_[x, share * width / 2, z]]
    here, then = np.arange(count), np.roll(np.arange(count), -1)
    skin = np.c_[here, here + count, then + count, then][:, QUAD].reshape(-1, 3)
    foot, _ = boxes(np.array([[-0.08, 0, 0, 0.1, 0.3 * width, 0, SEAT_HEIGHT - 0.03, 0]]))
    upright = BOX_SIDES[1:5, QUAD].reshape(-1, 3)
    return np.r_[shell, foot], np.r_[skin, FLANK, FLANK[:, ::-1] + count, upright + len(shell)]
