"""The obstacles of a scene with their heights, which a modelled set gives for each thing in it."""

from functools import lru_cache

import shapely

from crowdwright.scene import limits
from crowdwright.scene.mesh_parts import MeshPart
from crowdwright.scene.shapes import Obstacle, Shape


def standing(ground: Shape, obstacles: tuple[Obstacle, ...]) -> tuple[Obstacle, ...]:
    """Those that are listed, with each that takes its heights from a set in parts; and those of the ground's set."""
    whole = ground.mesh_part
    is_listed = any(each.file == ground.file and each.id is None and each.follow is None for each in obstacles)
    found = list(_prisms(whole, None) if whole and not is_listed else ())
    for obstacle in obstacles:
        part = obstacle.mesh_part
        found += _prisms(part, obstacle.follow) if part and obstacle.height is None else [obstacle]
    return tuple(found)


@lru_cache(maxsize=256)
def _prisms(part: MeshPart, follow: str | None) -> tuple[Obstacle, ...]:
    return tuple(
        Obstacle.model_construct(
            wkt=shapely.to_wkt(area, rounding_precision=-1), height=min(height, limits.GROUND_SPAN), follow=follow
        )
        for area, height in part.solids
    )
