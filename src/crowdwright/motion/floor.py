"""The floor as it is drawn, with sharp steps, and the fitting of a foot to it."""

import numpy as np

from crowdwright.scene import Scene, Stand

HEEL, TOE = 0.08, 0.2  # metres from under the ankle, at scale 1
# Metres along itself by which a foot may be moved to get it wholly on one step, the smallest first.
NUDGES = (0.0, -0.04, 0.04, -0.08, 0.08, -0.12, 0.12, -0.16, 0.16, -0.2)
PROBES = np.linspace(0, 1, 4)  # from the heel to the toe
EVEN = 0.015  # metres off a straight line under the sole
STEEPEST = 0.7  # radians


class Floor:
    def __init__(self, scene: Scene, origin: np.ndarray) -> None:
        self._relief, self._stands, self._origin = scene.relief, list(scene.grandstands.values()), origin
        self.is_level = not (self._relief.surfaces or any(stand.top for stand in self._stands))

    def height(self, spots: np.ndarray) -> np.ndarray:
        """Spots are x + iy. They and their heights are measured from the take's origin."""
        world = spots + complex(*self._origin[:2])
        heights = self._relief.height(world.real, world.imag) - self._origin[2]
        for stand in self._stands:
            heights += _above_ground(stand, world)
        return heights

    def fit(self, spots: np.ndarray, ways: np.ndarray, level: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For ankles over `spots`: how far to move each along its way, the floor's height there, and its pitch.

        The length of a way is the foot's scale. Of two steps, a foot prefers the one nearer to the body's `level`.
        """
        nudge, height, pitch = np.zeros((3, len(spots)))
        along, waiting = PROBES * (HEEL + TOE) - HEEL, np.arange(len(spots))
        for tried in NUDGES:
            under = self.height(spots[waiting, None] + ways[waiting, None] * (along + tried))
            rise = under[:, -1] - under[:, 0]
            is_even = (np.abs(under - under[:, :1] - rise[:, None] * PROBES) < EVEN).all(axis=1)
            if tried == 0:  # Where no step is long enough, the ball of the foot stands on it.
                height[:] = np.where(np.abs(under[:, 2] - level) < 2 * TOE, under[:, 2], level)
            fitted, rise = waiting[is_even], rise[is_even]
            nudge[fitted], height[fitted] = tried, under[is_even, 0] + rise * HEEL / (HEEL + TOE)
            pitch[fitted] = np.arctan2(rise, (HEEL + TOE) * np.abs(ways[fitted])).clip(-STEEPEST, STEEPEST)
            if len(waiting := waiting[~is_even]) == 0:
                break
        return nudge, height, pitch


def _above_ground(stand: Stand, spots: np.ndarray) -> np.ndarray:
    """The heights of `Stand.treads`."""
    own, (width, depth) = (spots - stand.corner) / stand.along, stand.size
    in_aisle = own.real % (stand.block_width + stand.aisle_width) > stand.block_width
    steps = np.where(in_aisle, stand.steps, 1)
    rows = np.minimum(np.floor(own.imag / stand.row_depth * steps) / steps, stand.rows - 1)
    return rows * stand.row_rise * ((own.real >= 0) & (own.real <= width) & (own.imag >= 0) & (own.imag <= depth))
