"""Stands and chairs as the player draws them (web/src/set/stands.ts): boxes and seats, a row of numbers each."""

import math

import numpy as np
import shapely

from crowdwright.scene import Scene, Stand
from crowdwright.scene.stands import BACK

PAINTS = ("tread", "step", "nosing", "wall", "rail")  # As in web/src/set/stands.ts.
RAIL_HEIGHT = 1.0  # metres above the floor beside it
FRONT_WALL = 0.6  # metres: low enough to show the front row
BACK_WALL = 0.15  # metres thick
RAIL = 0.045  # metres thick
NOSING = 0.06  # metres: the stripe along the edge of a step
PROUD = 0.004  # metres by which that stripe stands out, so that it cannot flicker against the step
CHAIR_WIDTH = 0.5  # metres
WIDEST_SEAT = 0.7  # metres; any more room is left between the seats


def stand_boxes(scene: Scene, origin: np.ndarray) -> np.ndarray:
    """For each box: x, y, the angle of its width, width, depth, bottom, top, the rise over its depth, and paint."""
    boxes = [np.zeros((0, 9))]
    for stand in scene.grandstands.values():
        parts = np.vstack([_floors(stand), _rails(stand)])
        is_level = np.ptp(scene.relief.height(*stand.seats()["position"].T[:2])) < PROUD
        u0, v0, u1, v1, bottom, top, rise, paint = (parts if is_level else _cut(parts, stand.seat_width)).T
        at = stand.to_world((u0 + u1 + 1j * (v0 + v1)) / 2)
        ground = scene.relief.height(at.real, at.imag)
        bottom = np.where(bottom == 0, ground.min(), ground + bottom)
        front, back = (stand.to_world((u0 + u1) / 2 + 1j * v) for v in (v0, v1))
        rise += (rise > 0) * (scene.relief.height(back.real, back.imag) - scene.relief.height(front.real, front.imag))
        angle = np.full(len(at), np.angle(stand.along))
        boxes.append(np.c_[at.real, at.imag, angle, u1 - u0, v1 - v0, bottom, ground + top, rise, paint])
    return (np.vstack(boxes) - np.r_[origin[:2], 0, 0, 0, origin[2], origin[2], 0, 0]).astype("<f4")


def stand_seats(scene: Scene, origin: np.ndarray) -> np.ndarray:
    """For each seat: x, y, the height of its floor, its facing in radians, and its width."""
    rows = [np.zeros((0, 5))]
    for stand in scene.stands.values():
        seats = stand.seats()
        at = seats["position"] + np.outer(scene.relief.height(*seats["position"].T[:2]), (0, 0, 1))
        width = min(stand.seat_width, WIDEST_SEAT) if isinstance(stand, Stand) else CHAIR_WIDTH
        rows.append(np.c_[at - origin, np.radians(seats["facing"]), np.full(len(seats), width)])
    return np.vstack(rows).astype("<f4")


def _boxes(paint: str, *bounds: np.ndarray | float, rise: float = 0.0) -> np.ndarray:
    """Rows of u0, v0, u1, v1, bottom, top, rise and paint, in a stand's own frame."""
    return np.column_stack([column.ravel() for column in np.broadcast_arrays(*bounds, rise, PAINTS.index(paint))])


def _cut(boxes: np.ndarray, width: float) -> np.ndarray:
    """The boxes in pieces no wider than this, which can each follow uneven ground."""
    counts = np.ceil((boxes[:, 2] - boxes[:, 0]) / width).astype(int)
    pieces = np.repeat(boxes, counts, axis=0)
    each = (pieces[:, 2] - pieces[:, 0]) / np.repeat(counts, counts)
    pieces[:, 0] += each * (np.arange(len(pieces)) - np.repeat(np.cumsum(counts) - counts, counts))
    pieces[:, 2] = pieces[:, 0] + each
    return pieces


def _floors(stand: Stand) -> np.ndarray:
    treads, heights = stand.treads()
    corners = (shapely.get_coordinates(treads) @ (1, 1j) - stand.corner).reshape(len(treads), -1) / stand.along
    u0, v0, u1, v1 = corners.real.min(1), corners.imag.min(1), corners.real.max(1), corners.imag.max(1)
    floors = _boxes("tread", u0, v0, u1, v1, 0, heights + PROUD)
    in_aisle = ((u0 + u1) / 2) % (stand.block_width + stand.aisle_width) > stand.block_width
    floors[in_aisle, -1] = PAINTS.index("step")
    u0, v0, u1, top = (column[in_aisle & (heights > 0)] for column in (u0, v0, u1, heights))
    return np.vstack([floors, _boxes("nosing", u0, v0 - PROUD, u1, v0 + NOSING, top - 0.02, top + 2 * PROUD)])


def _rails(stand: Stand) -> np.ndarray:
    """A low wall along the front, a wall along the back, and a handrail on posts up each side."""
    (width, _), depth, half = stand.size, stand.rows * stand.row_depth, RAIL / 2
    starts, sides, rows = stand.block_starts, np.array([[0], [width]]), np.arange(stand.rows)
    posts = np.unique(np.r_[rows[:: math.ceil(1.5 / stand.row_depth)], rows[-1]])
    at, last = posts * stand.row_depth, rows[-1] * stand.row_depth
    feet, heights = posts * stand.row_rise, RAIL_HEIGHT * np.array([0.55, 1.0])
    left, right = sides - half, sides + half
    middle, end = stand.top / 2 + heights, stand.top + heights
    return np.vstack(
        [
            _boxes("wall", starts, -BACK, starts + stand.block_width, BACK, 0, FRONT_WALL),
            _boxes("wall", -BACK, depth, width + BACK, stand.size[1] + BACK_WALL, 0, stand.top + RAIL_HEIGHT),
            _boxes("rail", left, at - half, right, at + half, np.maximum(feet - 0.2, 0), feet + RAIL_HEIGHT),
            _boxes("rail", left, 0, right, max(last, half), middle - RAIL, middle, rise=stand.top),
            _boxes("rail", left, last, right, depth, end - RAIL, end),
        ]
    )
