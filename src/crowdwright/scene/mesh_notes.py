"""Tells in words how a scene's modelled sets were understood."""

from typing import TYPE_CHECKING

import numpy as np
import shapely

from crowdwright.scene.faults import shown
from crowdwright.scene.mesh_files import MeshFile
from crowdwright.scene.mesh_parts import MeshPart
from crowdwright.scene.plan_choice import listed
from crowdwright.scene.plan_frames import file_shapes

if TYPE_CHECKING:
    from crowdwright.scene.scene import Scene


def mesh_notes(scene: "Scene") -> list[str]:
    """For each set: its scale, what its floor is made of, and what was dropped."""
    parts: dict[MeshFile, MeshPart] = {}
    for _, shape in file_shapes(scene):
        if part := shape.mesh_part:
            parts.setdefault(part.mesh, part)
    return [
        f"{shown(mesh.file.name)} {mesh.scale_in_words()}."
        + (_of_floor(part) if part.role in ("ground", "surface") else "")
        + (f" Left out: {listed(part.without)}." if part.without else "")
        for mesh, part in parts.items()
    ]


def _of_floor(part: MeshPart) -> str:
    site, model = part.site, part.mesh.model
    walked = site.walked_triangles()
    objects = set(model.objects[part.kept()][site.soup.source[walked]].tolist())
    own_names = {
        each: name
        for name in sorted(model.names, key=lambda name: (-len(model.names[name]), len(name)))
        for each in model.names[name]
    }
    names = dict.fromkeys(own_names[each] for each in sorted(objects) if each in own_names)
    low, high = np.round([site.soup.low[2, walked].min(), site.soup.high[2, walked].max()], 2) + 0.0
    note = f" Floor: {listed(names)}, " if names else " Its floor is "
    note += f"at height {low:g} m." if low == high else f"from {low:g} to {high:g} m high."
    if site.stacked.area > 0:
        spot = max(shapely.get_parts(site.stacked), key=shapely.area).point_on_surface()
        note += (
            f" Floors are stacked over {site.stacked.area:,.0f} m², as at ({spot.x:.1f}, {spot.y:.1f}); one is kept."
        )
    return note
