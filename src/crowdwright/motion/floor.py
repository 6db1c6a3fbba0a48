"""The floor as it is drawn, with sharp steps, and the fitting of a foot to it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from crowdwright.scene import Scene, Stand

# Along a foot of scale 1, in metres from under its ankle:
HEEL, BALL, TOE = -0.075, 0.125, 0.2
HALF_WIDTH = 0.06
SPACING = 0.025  # between the spots at which the floor is felt
MOST_NUDGE = 0.225  # by which it may be moved, to get it on one step
ROOM = 0.075  # that it likes between itself and a riser, to get away cleanly
EVEN = 0.015  # metres off a straight line, within which a floor has no step
STEEPEST = 0.7  # radians

_FOOT = np.arange(HEEL - ROOM, TOE + ROOM + SPACING / 2, SPACING).round(6)
_NUDGES = np.arange(-MOST_NUDGE, MOST_NUDGE + SPACING / 2, SPACING)
_ALONG = _NUDGES[0] + _FOOT[0] + SPACING * np.arange(len(_NUDGES) + len(_FOOT) - 1)
_MIDDLE = int(np.abs(_FOOT - BALL / 2).argmin())
# The cost, in metres of nudge, of each spot of the foot that is in a riser, and of each that is over nothing.
# A foot that goes down stairs lands on its toes, so they need the tread more than the heel does.
_STUBBED = np.select([_FOOT < HEEL, _FOOT > TOE], [0.02, 0.04], 1.0)
_OVERHANGING = np.select([_FOOT < HEEL, _FOOT < 0, _FOOT <= TOE], [0.0, 0.012, 0.06], 0.0)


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
        """For ankles over `spots`: how to move each, as ahead + i left, the floor's height there, and its pitch.

        The length of a way is the foot's scale. Of two steps, a foot prefers the one nearer to the body's `level`.
        """
        probes = np.linspace(_FOOT[0], _FOOT[-1], 5)
        under = self.height(spots[:, None] + ways[:, None] * probes)
        slope = (under[:, -1] - under[:, 0]) / np.ptp(probes)
        nudge, height = np.zeros(len(spots)), under[:, 0] - slope * probes[0]
        (uneven,) = np.nonzero((np.abs(under - height[:, None] - slope[:, None] * probes) > EVEN).any(axis=1))
        if len(uneven):
            profile = self.height(spots[uneven, None] + ways[uneven, None] * _ALONG)
            nudge[uneven], height[uneven], slope[uneven] = _best_step(profile, level[uneven])
        aside = self._off_risers(spots + ways * nudge, ways)
        return nudge + 1j * aside, height, np.arctan2(slope, np.abs(ways)).clip(-STEEPEST, STEEPEST)

    def _off_risers(self, spots: np.ndarray, ways: np.ndarray) -> np.ndarray:
        """How far to the left each foot must go for its side to be clear of a step that it lies along."""
        across = np.add.outer((HEEL, TOE), (1j * HALF_WIDTH, 0, -1j * HALF_WIDTH))
        left, middle, right = np.moveaxis(self.height(spots[:, None, None] + ways[:, None, None] * across), -1, 0)
        is_step = left + right - 2 * middle > 2 * EVEN
        return HALF_WIDTH * np.sign((is_step * np.sign(right - left)).sum(axis=1))


def _best_step(profile: np.ndarray, level: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The nudge, height and slope with the least cost, from the floor's heights at _ALONG."""
    under = sliding_window_view(profile, len(_FOOT), axis=1)
    behind, ahead = np.moveaxis(np.diff(under[..., _MIDDLE - 1 : _MIDDLE + 2], axis=-1), -1, 0)
    slope = np.where(np.abs(behind) < np.abs(ahead), behind, ahead) / SPACING  # The other may span a riser.
    height = under[..., _MIDDLE] - slope * _FOOT[_MIDDLE]
    above = under - height[..., None] - slope[..., None] * _FOOT
    cost = (above > EVEN) @ _STUBBED + (above < -EVEN) @ _OVERHANGING + np.abs(_NUDGES)
    rows, best = np.arange(len(profile)), (cost + np.abs(height - level[:, None])).round(6).argmin(axis=1)
    return _NUDGES[best], height[rows, best], slope[rows, best]


def _above_ground(stand: Stand, spots: np.ndarray) -> np.ndarray:
    """The heights of `Stand.treads`."""
    own, (width, depth) = (spots - stand.corner) / stand.along, stand.size
    in_aisle = own.real % (stand.block_width + stand.aisle_width) > stand.block_width
    steps = np.where(in_aisle, stand.steps, 1)
    rows = np.minimum(np.floor(own.imag / stand.row_depth * steps) / steps, stand.rows - 1)
    return rows * stand.row_rise * ((own.real >= 0) & (own.real <= width) & (own.imag >= 0) & (own.imag <= depth))
