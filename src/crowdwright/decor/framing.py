"""Keeping the crowd in view without a jolt. Each result has a row for each moment of the action."""

import numpy as np

from crowdwright.decor import optics
from crowdwright.decor.action import Action

CALM = {False: 3.0, True: 1.5}  # seconds over which a move is spread, as a standard deviation: walkers, and a flock
LEAST_HEIGHT = 5.0  # metres of the world from the picture's foot to its top, however few are in it
CLOSEST = 0.6  # of the usual distance: the camera does not dive at the first to come or the last to leave
ZOOM = (14.0, 300.0)  # mm: the lenses that a camera on a given path may use


def follow(
    action: Action, axes: np.ndarray, slope: np.ndarray, targets: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """The targets, unless they are given, and how far from them the camera stands."""
    sides = optics.sides(axes, slope)
    reaches = np.array([action.reach(moment, sides) for moment in range(len(action.times))])
    if targets is None:
        depths = [np.median(crowd @ axes[2]) for crowd in action.crowds]
        targets = smoothed(action, np.c_[optics.centred(reaches), depths]) @ axes
    own = targets @ axes.T
    distances = optics.backed(reaches, own[:, :2], slope) + own[:, 2]
    least = max(CLOSEST * np.median(distances), nearest(slope))
    return targets, _covering(action, np.maximum(distances, least))


def nearest(slope: np.ndarray) -> float:
    return float(LEAST_HEIGHT / 2 / slope[1])


def middles(action: Action) -> np.ndarray:
    return smoothed(action, np.array([action.furthest(crowd) - action.furthest(-crowd) for crowd in action.crowds]) / 2)


def zoom(action: Action, positions: np.ndarray, targets: np.ndarray, aspect: float) -> np.ndarray:
    """The longest lenses that show the crowd from where the camera is."""
    widths = []
    for crowd, position, target in zip(action.crowds, positions, targets, strict=True):
        own = (crowd - position) @ optics.axes_along(target - position).T
        off_axis = np.maximum(np.abs(own[:, :2]), LEAST_HEIGHT / 2) / np.maximum(own[:, 2:], 1e-3)
        widths.append(action.furthest((off_axis / optics.slopes(1.0, aspect)).max(axis=1)))
    return 1 / _covering(action, np.clip(widths, 1 / ZOOM[1], 1 / ZOOM[0]))


def smoothed(action: Action, values: np.ndarray) -> np.ndarray:
    weights = np.exp(-(_apart(action) ** 2) / 2)
    return weights / weights.sum(axis=1, keepdims=True) @ values


def _covering(action: Action, values: np.ndarray) -> np.ndarray:
    """A smooth curve that is nowhere much below the values: it starts to rise well before they do."""
    calm = smoothed(action, values)
    shortfall = np.where(_apart(action) <= 1.5, np.maximum(values - calm, 0), 0).max(axis=1)
    return calm + smoothed(action, shortfall)


def _apart(action: Action) -> np.ndarray:
    """(moments, moments), in standard deviations."""
    times = action.times
    return np.abs(times - times[:, None]) / max(CALM[action.is_flock], 1.2 * times[-1] / max(len(times) - 1, 1))
