"""The tables that the kernels read. Places in a frame are in metres from the camera, along the world's axes."""

from typing import NamedTuple

import numpy as np


def _record(**fields: object) -> np.dtype:
    return np.dtype(list(fields.items()), align=True)


_FLOATS, _DOUBLES = ("f4", 3), ("f8", 3)

VERTEX = _record(
    position=_FLOATS, normal=_FLOATS, joints=("i4", 4), weights=("f4", 4), shade=_FLOATS, uv=("f4", 2), material="i4"
)
# Ranges in the stock's vertices, triangles and binds.
MESH = _record(vertex="i8", vertices="i8", triangle="i8", triangles="i8", bind="i8", joints="i8")
# `texture` is where its pyramid starts in the texels, and `side` is that of its largest picture, or 0 for none.
PAINT = _record(colour=_FLOATS, texture="i8", side="i8", two_sided="?", flat="?", paved="?", figure="?")
# An agent or a part of the set. `frame` leads from its own frame to the camera's place; its materials count from
# `paint`, and its joints from `pose`. It lies within `extent` of `centre`, and is drawn `swell` pixels fatter.
THING = _record(frame=("f8", (3, 4)), centre=_DOUBLES, extent=_DOUBLES, paint="i8", pose="i8", swell="f8")
# A thing in one view: in pixels or texels `left` to `right` and `top` to `bottom`, and in some of each one's samples.
DRAW = _record(thing="i4", mesh="i4", left="i4", top="i4", right="i4", bottom="i4", first_sample="i4", stop_sample="i4")
# A map of heights, as seen along a light. A place on the light's axes, times `scale`, plus `u` and `v`, is a texel.
SHEET = _record(start="i8", width="i8", height="i8", scale="f8", u="f8", v="f8")
SETTING = _record(
    axes=("f8", (3, 3)),  # right, up, ahead
    focal="f8",  # pixels
    near="f8",  # metres
    eye=_DOUBLES,  # from the middle of the set
    sun=("f8", (3, 3)),  # across, along, and towards it
    first_level="f8",  # The depth at which the finest sheets end. Each later level ends twice as far away.
    clear="f8",  # metres in which there is no haze
    hazy="f8",  # further metres that hide half
)


class Stock(NamedTuple):
    """All that is the same in every frame."""

    vertices: np.ndarray  # VERTEX
    triangles: np.ndarray  # (n, 3) int32, counted from the mesh's first vertex
    binds: np.ndarray  # (n, 3) float32: where each joint is in the bind pose
    meshes: np.ndarray  # MESH
    paints: np.ndarray  # PAINT
    texels: np.ndarray  # (n, 3) float32, linear


class Lighting(NamedTuple):
    """What hides the sun and the sky in one frame, with a SHEET for each level."""

    sun_sheets: np.ndarray
    sun_heights: np.ndarray  # flat float32
    sky_sheets: np.ndarray
    sky_heights: np.ndarray
