"""The set and the camera."""

import numpy as np

from crowdwright.decor.optics import SENSOR
from crowdwright.export.glb.container import VERTICES, Container
from crowdwright.export.glb.materials import Materials
from crowdwright.export.glb.timeline import Timeline
from crowdwright.export.keys import varies
from crowdwright.export.shot import Camera, Prop, Shot
from crowdwright.export.shot.props import ASPECT
from crowdwright.export.surfaces import CLIPPING, Paint, prop_mesh

POINTER = "KHR_animation_pointer"  # The only way to zoom. A reader without it keeps the first lens.


def add_prop(container: Container, timeline: Timeline, materials: Materials, shot: Shot, prop: Prop) -> int:
    piece, (vertices, triangles) = prop.piece, prop_mesh(prop)
    attributes = {"POSITION": container.accessor(vertices, target=VERTICES, bounded=True)}
    if piece.smooth:  # Without normals, glTF's triangles are flat.
        attributes["NORMAL"] = container.accessor(shot.space.directions(piece.normals), target=VERTICES)
    material = materials.index(Paint(prop.name, piece.colour))
    primitive = {"attributes": attributes, "indices": container.triangles(triangles), "material": material}
    node = {"name": prop.name, "mesh": container.add("meshes", {"name": prop.name, "primitives": [primitive]})}
    if prop.motion is not None:
        seconds, which = timeline.keys(prop.motion.frames)
        index = container.counts["nodes"]
        node |= timeline.move(index, seconds, prop.motion.transforms[which], prop.motion.scales[which])
    return container.add("nodes", node)


def add_camera(container: Container, timeline: Timeline, camera: Camera) -> int:
    seconds, which = timeline.keys(camera.motion.frames)
    angles = 2 * np.arctan(SENSOR / ASPECT / 2 / camera.lens[which])
    view = {"yfov": float(angles[0]), "aspectRatio": ASPECT, "znear": CLIPPING[0], "zfar": CLIPPING[1]}
    lens = container.add("cameras", {"name": "camera", "type": "perspective", "perspective": view})
    if varies(angles):
        container.extensions.add(POINTER)
        pointer = {POINTER: {"pointer": f"/cameras/{lens}/perspective/yfov"}}
        timeline.channel({"path": "pointer", "extensions": pointer}, seconds, angles)
    first = timeline.move(container.counts["nodes"], seconds, camera.motion.transforms[which])
    return container.add("nodes", {"name": "camera", "camera": lens, **first})
