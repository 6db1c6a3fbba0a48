"""The set as the player draws it (`SetPlan` in web/src/data/manifest.ts), in metres from the take's origin."""

from typing import Any

import numpy as np
import shapely

from crowdwright.scene import Scene

KERB_WIDTH = 0.15  # metres
DECIMALS = 4


def plan_set(scene: Scene, origin: np.ndarray) -> dict[str, Any]:
    def local(points: Any) -> list[Any]:
        return (np.reshape(points, (-1, 2)) - origin[:2]).round(DECIMALS).tolist()

    def polygons(area: shapely.Geometry) -> list[Any]:
        parts = shapely.get_parts(area)
        return [[local(ring.coords)[:-1] for ring in shapely.get_rings(part)] for part in parts if part.area > 0]

    ground = scene.ground.geometry()
    return {
        "ground": polygons(ground),
        "kerb": polygons(ground.buffer(KERB_WIDTH, join_style="mitre") - ground),
        "obstacles": [{"polygons": polygons(item.geometry()), "height": item.height} for item in scene.obstacles],
        "goals": [
            {
                "group": index,
                "polygons": polygons(goal.geometry() & ground),
                "points": local(goal.points or ()),
                "radius": group.radius,
            }
            for index, group in enumerate(scene.groups)
            for goal in group.goals
        ],
    }


def action_bounds(scene: Scene, origin: np.ndarray, low: np.ndarray, high: np.ndarray) -> list[float]:
    """The box for the camera to frame: where the crowd has been, or the whole ground if nobody appears."""
    if (low <= high).all():
        return [*low.tolist(), *high.tolist()]
    return (np.reshape(scene.ground.geometry().bounds, (2, 2)) - origin[:2]).ravel().tolist()
