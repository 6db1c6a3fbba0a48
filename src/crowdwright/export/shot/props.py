"""The set and the camera, with their motion."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from crowdwright.decor.camera import camera_path
from crowdwright.decor.pieces import Piece, pieces_of, placements
from crowdwright.export.shot.cuts import with_cuts
from crowdwright.export.shot.names import safe_names
from crowdwright.export.shot.shot import Shot
from crowdwright.rig import turns

ASPECT = 16 / 9  # Of the picture that the camera is framed for, as in a render.


@dataclass(frozen=True, eq=False)
class Motion:
    """Samples to be blended linearly: a scale, then a transform. A jump has a sample on each side of it."""

    frames: np.ndarray  # (k,) float64, ascending
    transforms: np.ndarray  # (k, 7), each quaternion in the hemisphere of the one before it
    scales: np.ndarray  # (k, 3)


@dataclass(frozen=True, eq=False)
class Prop:
    name: str
    piece: Piece  # For its own name, triangles, colour, role and smoothness.
    vertices: np.ndarray  # (n, 3) float32
    copies: np.ndarray | None  # (k, 7): it stands at each of these, and not by itself.
    motion: Motion | None


@dataclass(frozen=True, eq=False)
class Camera:
    """It looks down its own -Z with +Y up, as in USD and glTF."""

    motion: Motion
    lens: np.ndarray  # (k,) mm


def props_of(shot: Shot) -> list[Prop]:
    """None, if the set is left out."""
    pieces = pieces_of(shot.scene) if shot.options.with_set else []
    props = []
    for name, piece in zip(safe_names([piece.name for piece in pieces], "piece"), pieces, strict=True):
        in_world = piece.marker is None and piece.copies is None
        vertices = shot.space.points(piece.vertices - in_world * shot.take.origin).astype(np.float32)
        copies = None
        if piece.copies is not None:
            copies = _converted(shot, turns.about(turns.Z, piece.copies[:, 3]), piece.copies[:, :3])
        motion = None if piece.marker is None else _motion(shot, piece, piece.marker)
        props.append(Prop(name, piece, vertices, copies, motion))
    return props


def camera_of(shot: Shot) -> Camera:
    """The camera that `crowdwright render` looks through."""
    numbers = np.array(shot.frames)
    path = camera_path(shot.take, shot.scene, numbers, ASPECT)
    turn = Rotation.from_matrix(path.axes.swapaxes(1, 2) * (1, 1, -1)).as_quat()
    turn = turns.unbroken(turns.times(shot.space.turn, turn))
    transforms = np.c_[turn, shot.space.points(path.position - shot.take.origin)]
    frames, which = with_cuts(numbers, shot.jumps_of(shot.scene.camera))
    return Camera(Motion(frames, transforms[which], np.ones((len(frames), 3))), path.lens[which])


def _motion(shot: Shot, piece: Piece, marker: str) -> Motion:
    frames, which = with_cuts(np.array(shot.frames), shot.jumps_of(shot.scene.markers[marker]))
    position, turn, scale = placements(shot.scene, piece, shot.seconds(shot.frames))
    return Motion(frames, _converted(shot, turn, position)[which], shot.space.scales(scale)[which])


def _converted(shot: Shot, turn: np.ndarray, positions: np.ndarray) -> np.ndarray:
    return shot.space.transforms(np.c_[turn, positions - shot.take.origin])
