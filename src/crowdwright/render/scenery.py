"""The set as things to draw: in chunks that a view can pass over, on a floor that runs to the horizon."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from crowdwright.decor.pieces import Piece, pieces_of, placements
from crowdwright.render.stock import Stockist
from crowdwright.render.things import boxes, placed
from crowdwright.rig import turns
from crowdwright.scene import Scene

CHUNK = 128  # triangles at most
FLOOR_COLOUR = (0.25, 0.31, 0.23)  # linear
FLOOR_REACH = 1e7  # metres: past any haze
FLOOR_DROP = 0.02  # metres below the lowest ground
PAVING_GRID = 20.0  # metres: the middle is a multiple of this, so slabs lie on the scene's whole metres


class _Mover(NamedTuple):
    piece: Piece
    thing: int
    low: np.ndarray
    high: np.ndarray


class Scenery:
    """`meshes`, `casts` and `is_backdrop` have a row for each thing."""

    def __init__(self, scene: Scene, stockist: Stockist) -> None:
        pieces = pieces_of(scene)
        ground = np.concatenate([piece.vertices for piece in pieces if piece.role == "ground"])
        self.low, self.high = ground.min(axis=0), ground.max(axis=0)
        self.middle = np.round((self.low + self.high) / 2 / PAVING_GRID) * PAVING_GRID * (1, 1, 0)
        self.floor = self.low[2] - FLOOR_DROP
        self._scene, self._movers = scene, list[_Mover]()
        things, meshes, casts, backdrops = [], list[int](), list[bool](), list[bool]()
        for piece in [*pieces, self._floor_piece()]:
            is_ground, is_floor = piece.role == "ground", piece.name == "floor"
            paint = stockist.paint(piece.colour, flat=not piece.smooth, paved=piece.name == "ground")
            is_fixed = piece.marker is None and piece.copies is None
            vertices, normals = piece.vertices - self.middle * is_fixed, piece.normals
            spots = np.array([[*self.middle, 0]]) if piece.copies is None else piece.copies
            for triangles in _chunks(vertices, piece.triangles) if is_fixed else [piece.triangles]:
                used, renumbered = np.unique(triangles, return_inverse=True)
                low, high = vertices[used].min(axis=0), vertices[used].max(axis=0)
                own = placed(spots[:, :3], turns.about(turns.Z, spots[:, 3]), 1.0)
                own["paint"], (own["centre"], own["extent"]) = paint, boxes(own["frame"], low, high)
                if piece.marker is not None:
                    self._movers.append(_Mover(piece, len(meshes), low, high))
                things.append(own)
                meshes += [stockist.rigid(vertices[used], normals[used], renumbered.reshape(-1, 3))] * len(own)
                casts += [not is_floor and (not is_ground or high[2] > self.low[2])] * len(own)
                backdrops += [is_ground] * len(own)
        self._things = np.concatenate(things)
        self.meshes, self.casts, self.is_backdrop = np.array(meshes), np.array(casts), np.array(backdrops)

    def things(self, time: float, eye: np.ndarray) -> np.ndarray:
        things = self._things.copy()
        for piece, thing, low, high in self._movers:
            own = things[thing : thing + 1]
            own["frame"] = placed(*placements(self._scene, piece, time))["frame"]
            own["centre"], own["extent"] = boxes(own["frame"], low, high)
        things["frame"][..., 3] -= eye
        things["centre"] -= eye
        return things

    def _floor_piece(self) -> Piece:
        corners = np.c_[FLOOR_REACH * np.array([[-1, -1], [3, -1], [-1, 3]]), np.full(3, self.floor)]
        return Piece("floor", corners + self.middle, np.array([[0, 1, 2]], np.int32), FLOOR_COLOUR, "ground")


def _chunks(vertices: np.ndarray, triangles: np.ndarray) -> Iterator[np.ndarray]:
    """Halved again and again across their longest side."""
    middles = vertices[triangles].mean(axis=1)
    waiting = [np.arange(len(triangles))]
    while waiting:
        own = waiting.pop()
        if len(own) <= CHUNK:
            yield triangles[own]
        else:
            along = middles[own, np.ptp(middles[own], axis=0).argmax()]
            waiting += np.array_split(own[np.argsort(along, kind="stable")], 2)
