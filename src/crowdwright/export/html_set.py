"""The set as the player draws it (`SetPlan` in web/src/data/manifest.ts), in metres from the take's origin."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from crowdwright.scene import Obstacle, Scene

KERB_WIDTH = 0.15  # metres
DECIMALS = 4
EMPTY_SKY = 1.3  # times the highest flight: framing more of a tall air space would shrink the shot
LOWEST_FLIGHT = 2.5  # metres: what stays below this is within the headroom that the camera leaves anyway
COMMON_GAZE = 0.25  # the length of the seats' mean direction, above which the camera goes round to face them


class Drafter:
    """Puts a scene's geometry in the page's terms."""

    def __init__(self, origin: np.ndarray, markers: Iterable[str]) -> None:
        self.origin = origin
        self._markers = {name: index for index, name in enumerate(markers)}

    def marker(self, follow: str | None) -> int | None:
        return None if follow is None else self._markers[follow]

    def points(self, points: Any, follow: str | None = None) -> list[Any]:
        """What follows a marker stays in that marker's frame."""
        return (np.reshape(points, (-1, 2)) - (self.origin[:2] if follow is None else 0)).round(DECIMALS).tolist()

    def polygons(self, area: shapely.Geometry, follow: str | None = None) -> list[Any]:
        parts = (part for part in shapely.get_parts(area) if part.area > 0)
        return [[self.points(ring.coords, follow)[:-1] for ring in shapely.get_rings(part)] for part in parts]


def plan_set(scene: Scene, draft: Drafter) -> dict[str, Any]:
    ground = scene.ground.geometry()
    return {
        "ground": draft.polygons(ground),
        "kerb": draft.polygons(ground.buffer(KERB_WIDTH, join_style="mitre") - ground),
        "obstacles": [
            {
                "polygons": draft.polygons(obstacle.geometry(), obstacle.follow),
                "height": obstacle.height,
                "base": _base(scene, obstacle),
                "marker": draft.marker(obstacle.follow),
            }
            for obstacle in scene.solids
        ],
    }


def _base(scene: Scene, obstacle: Obstacle) -> float | None:
    """The level from which its height counts. With none, its top follows the ground."""
    if not scene.relief.surfaces or obstacle.follow is not None or obstacle.height is None:
        return None
    return float(scene.relief.highest(obstacle.geometry()))


def relief_mesh(scene: Scene, origin: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vertices and triangles of the ground; none if it is all at height 0."""
    vertices, triangles = scene.relief.mesh() if scene.relief.surfaces else (np.zeros((0, 3)), np.zeros((0, 3)))
    return (vertices - origin).astype("<f4"), triangles.astype("<u4")


def frame_action(scene: Scene, origin: np.ndarray, visited: np.ndarray, seats: np.ndarray) -> dict[str, Any]:
    """What the camera frames: the seats and the box that the crowd has `visited`, or the ground if nobody appears."""
    if not np.isfinite(visited).all():
        corners = np.reshape(scene.ground.geometry().bounds, (2, 2))
        visited = np.c_[corners, scene.relief.height(*corners.T)] - origin
    spots = np.vstack([visited, seats[:, :3]])
    low, high = spots.min(axis=0).tolist(), spots.max(axis=0).tolist()
    raised = bool(scene.relief.surfaces or scene.stands)
    only_climbs = raised and not any(group.fly for group in scene.groups)
    gaze = np.exp(1j * seats[:, 3]).sum() / max(len(seats), 1)
    return {
        "action": [*low[:2], *high[:2]],
        "levels": [low[2] if scene.relief.surfaces else 0.0, high[2] if raised else 0.0],
        "ceiling": 0.0 if only_climbs else _ceiling(scene, visited[1, 2]),
        "gaze": float(np.angle(gaze, deg=True)) if abs(gaze) > COMMON_GAZE else None,
    }


def _ceiling(scene: Scene, highest: float) -> float:
    """The top of the air space, but never far from as high as anyone has been; 0 for a shot on the ground."""
    allowed = max((group.fly.altitude[1] for group in scene.groups if group.fly), default=0)
    top = max(highest, min(allowed, EMPTY_SKY * highest))
    return float(top) if top > LOWEST_FLIGHT else 0.0
