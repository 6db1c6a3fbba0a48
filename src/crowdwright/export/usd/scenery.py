"""Everything but the crowd: the top prim, the set and the camera."""

from dataclasses import replace

import numpy as np
from pxr import Gf, Sdf

from crowdwright.decor.optics import SENSOR
from crowdwright.export.shot import Motion, Prop, Shot, camera_of, props_of
from crowdwright.export.shot.props import ASPECT
from crowdwright.export.surfaces import CLIPPING, prop_mesh
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.meshes import connect_up, shape
from crowdwright.export.usd.moving import keyed, move, resize
from crowdwright.export.usd.specs import Prim, Types, attribute, define, extent_of, relate
from crowdwright.rig import turns


def write_top(layer: Sdf.Layer, shot: Shot) -> Prim:
    top = define(layer.pseudoRoot, shot.name, "Xform")
    attribute(top, "xformOp:translate", Types.Double3, Gf.Vec3d(*shot.origin.tolist()))
    attribute(top, "xformOpOrder", Types.TokenArray, ["xformOp:translate"], uniform=True)
    layer.defaultPrim = shot.name
    layer.framesPerSecond = layer.timeCodesPerSecond = float(shot.take.fps)
    layer.startTimeCode, layer.endTimeCode = shot.frames[0], shot.frames[-1]
    layer.pseudoRoot.SetInfo("metersPerUnit", shot.space.metres_per_unit)
    layer.pseudoRoot.SetInfo("upAxis", shot.space.up.upper())
    return top


def write_set(top: Prim, shot: Shot, materials: Materials) -> None:
    props = props_of(shot)
    parent = define(top, "set", "Xform") if props else None
    for prop in props:
        if prop.copies is None or shot.options.layout == "skeletons":  # Maya and 3ds Max import no PointInstancer.
            prim = _mesh(parent, prop.name, shot, prop, materials)
        else:
            prim = _instancer(parent, shot, prop, prop.copies, materials)
        attribute(prim, "userProperties:piece", Types.String, prop.piece.name)
        if prop.motion is not None:
            _follow(prim, shot, prop.motion)


def write_camera(top: Prim, shot: Shot) -> None:
    camera, unit = camera_of(shot), shot.space.metres_per_unit
    prim = define(top, "main_cam", "Camera")  # usdview and 3ds Max look through the camera of this name.
    _follow(prim, shot, camera.motion)
    millimetre = 0.01 / unit  # A lens is measured in tenths of a unit.
    attribute(prim, "horizontalAperture", Types.Float, SENSOR * millimetre)
    attribute(prim, "verticalAperture", Types.Float, SENSOR / ASPECT * millimetre)
    attribute(prim, "clippingRange", Types.Float2, Gf.Vec2f(*CLIPPING) / unit)
    keyed(attribute(prim, "focalLength", Types.Float), camera.motion.frames, camera.lens * millimetre)


def _follow(prim: Prim, shot: Shot, motion: Motion) -> None:
    move(prim, shot.space.up, motion.frames, motion.transforms)
    resize(prim, motion.frames, motion.scales)


def _mesh(parent: Prim, name: str, shot: Shot, prop: Prop, materials: Materials) -> Prim:
    piece, (points, triangles) = prop.piece, prop_mesh(prop)
    if piece.smooth:
        normals = shot.space.directions(piece.merged().normals if prop.copies is not None else piece.normals)
    else:
        a, b, c = np.moveaxis(points[triangles], 1, 0)
        normals = turns.unit(np.cross(b - a, c - a)).repeat(3, axis=0)
    prim = define(parent, name, "Mesh", "MaterialBindingAPI")
    connect_up(prim, triangles)
    shape(prim, points, normals, "vertex" if piece.smooth else "faceVarying")
    attribute(prim, "primvars:displayColor", Types.Color3fArray, np.array([piece.colour]))
    relate(prim, "material:binding", materials.paint(piece.role, piece.colour))
    return prim


def _instancer(parent: Prim, shot: Shot, prop: Prop, copies: np.ndarray, materials: Materials) -> Prim:
    prim = define(parent, prop.name, "PointInstancer")
    alone = replace(prop, copies=None)
    relate(prim, "prototypes", _mesh(define(prim, "prototypes", "Scope"), prop.piece.role, shot, alone, materials))
    attribute(prim, "protoIndices", Types.IntArray, np.zeros(len(copies), np.int32))
    attribute(prim, "positions", Types.Point3fArray, copies[:, 4:])
    attribute(prim, "orientations", Types.QuathArray, copies[:, :4].astype(np.float16))
    attribute(prim, "extent", Types.Float3Array, extent_of(copies[:, 4:], np.linalg.norm(prop.vertices, axis=1).max()))
    return prim
