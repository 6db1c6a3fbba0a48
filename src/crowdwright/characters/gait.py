"""What a gait's feet say about it: how far it goes, and when each is on the ground."""

from dataclasses import dataclass

import numpy as np

from crowdwright.rig import Clip, Mesh, Skeleton

SAMPLES = 64  # of a cycle
MOST_VERTICES = 160  # that are followed
# As shares of the figure's height:
SOLE = 0.03  # Vertices this near the lowest can touch the ground.
TOUCHING = 0.008  # One that is this near its own lowest does.
PLANTED = 0.45  # Of the body's speed. A low foot that is quicker is swinging through.


def measure_stride(skeleton: Skeleton, mesh: Mesh, clip: Clip) -> float:
    """The metres that one cycle of a clip covers, which plays in place: how fast its soles go back when down."""
    height = float(np.ptp(mesh.vertices[:, 2]))
    placed = skeleton.placed(clip.at(np.linspace(0, 1, SAMPLES + 1)))
    lowest = mesh.skinned(skeleton, placed[:: SAMPLES // 8]).min(axis=0)[:, 2]
    soles = mesh.skinned(skeleton, placed, _some(lowest < lowest.min() + SOLE * height))
    lift = soles[..., 2] - soles[..., 2].min(axis=0)
    is_down = np.maximum(lift[1:], lift[:-1]) <= TOUCHING * height
    return float(-np.median(np.diff(soles[..., 0], axis=0)[is_down]) * SAMPLES) if is_down.any() else 0.0


@dataclass(frozen=True)
class Tread:
    """One foot through a cycle. Each array has an entry for each span between two poses."""

    slip: np.ndarray  # x + iy: the metres that its stillest low point moves over the ground
    contact: np.ndarray  # From 0, in the air, to 1.
    travel: np.ndarray  # Its share of the way to the next footprint. They add up to 1.
    sunk: np.ndarray  # For each pose: the metres by which its sole is under the floor.

    @property
    def middle(self) -> complex:
        """The middle of its stance, as a direction on the circle of phases."""
        return complex((self.contact * np.exp(2j * np.pi * (np.arange(len(self.slip)) + 0.5) / len(self.slip))).sum())


def tread_of(skeleton: Skeleton, mesh: Mesh, placed: np.ndarray, ankle: int, stride: float) -> Tread:
    """`placed` is a whole cycle of a gait in the character's frame, with the first pose repeated last."""
    height, spans = float(np.ptp(mesh.vertices[:, 2])), len(placed) - 1
    on_foot = skeleton.branch(ankle)[mesh.joints[:, 0]]
    if on_foot.any():
        level = mesh.vertices[:, 2]
        sole = mesh.skinned(skeleton, placed, _some(on_foot & (level < level[on_foot].min() + SOLE / 2 * height)))
    else:
        sole = placed[:, ankle, None, 4:]
    lift = (sole[1:, :, 2] + sole[:-1, :, 2]) / 2
    clearance = lift.min(axis=1) - np.quantile(lift.min(axis=1), 0.1)
    moves = np.diff(sole[..., 0] + 1j * sole[..., 1], axis=0) + stride / spans
    is_low = lift < lift.min(axis=1, keepdims=True) + TOUCHING / 2 * height
    slip = moves[np.arange(spans), np.where(is_low, np.abs(moves), np.inf).argmin(axis=1)]
    contact = np.interp(clearance / (TOUCHING * height), (1, 2), (1, 0))
    if stride > 0:
        contact *= np.interp(np.abs(slip) * spans / stride, (PLANTED, 2 * PLANTED), (1, 0))
        travel = np.abs(slip) * np.where(_is_exact(slip, contact, stride), 1, 1 - contact)
    else:
        travel = np.maximum(clearance, 0)
    travel = travel / travel.sum() if travel.sum() > 0 else np.full(spans, 1 / spans)
    return Tread(slip, contact, travel, np.maximum(-sole[..., 2].min(axis=1), 0))


def steadying(tread: Tread, stride: float) -> np.ndarray:
    """x + iy for each pose: how to move the ankle so that the foot stays put while it is down."""
    if _is_exact(tread.slip, tread.contact, stride):
        return np.zeros(len(tread.slip) + 1, complex)
    slid = tread.slip * tread.contact
    moved = np.r_[0, np.cumsum(slid.sum() * tread.travel - slid)]
    return moved - np.average(moved[:-1], weights=tread.contact + 1e-9)


def _is_exact(slip: np.ndarray, contact: np.ndarray, stride: float) -> bool:
    """Whether the clip was made with planted feet. Holding such a foot for longer would only roughen its landing."""
    down = np.abs(slip[contact > 0.99]) * len(slip)
    return len(down) == 0 or stride <= 0 or bool(np.quantile(down, 0.7) < 0.02 * stride)


def _some(chosen: np.ndarray) -> np.ndarray:
    found = np.flatnonzero(chosen)
    return found[:: -(-len(found) // MOST_VERTICES)]
