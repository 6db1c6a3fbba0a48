"""The agents as things to draw: their bounds before and after posing, and their levels of detail."""

import numpy as np

from crowdwright.characters.character import Character
from crowdwright.kernels.lanes import WIDTH
from crowdwright.motion.animation import Animation
from crowdwright.motion.controls import Performance
from crowdwright.render.stock import Stockist
from crowdwright.render.things import boxes, placed
from crowdwright.rig import Mesh, turns

COARSEST_EDGE = 2.5  # pixels: a level of detail serves while its triangles' usual side is shorter than this
FADE = 0.2  # Over this share of that length it gives way to the finer one, a sample at a time.
SMALLEST_FLIER = 4.0  # pixels across: one that is further off is drawn larger, so that a flock never vanishes
SWELL = ((15.0, 45.0), (0.33, 0.0))  # For a flier so many pixels across, these are added all round: wings are thin.
SLACK = 0.3  # of a character's size, for blends, planted feet and seats, which take it outside its clips


class Crowd:
    def __init__(self, animation: Animation, stockist: Stockist) -> None:
        self._animation, self._cast = animation, animation.cast
        characters, looks = self._cast.characters, self._cast.looks
        self._flesh = [_flesh(character) for character in characters]
        self._reach = np.array([_reach(*pair) for pair in zip(characters, self._flesh, strict=True)]).reshape(-1, 2, 3)
        self._spans = np.array([np.ptp(character.bodies[0][0].vertices, axis=0).max() for character in characters])
        bodies = [characters[look.character].bodies[look.body] for look in looks]
        meshes: dict[Mesh, tuple[int, float]] = {}
        # For each look: the mesh of each level of detail, and the usual side of its triangles.
        self._meshes = np.zeros((len(looks), 1 + max(map(len, bodies), default=0)), np.int32)
        self._edges = np.full(self._meshes.shape, np.inf)
        self._paints = np.zeros(len(looks), int)
        for index, (look, body) in enumerate(zip(looks, bodies, strict=True)):
            character, textured = characters[look.character], all(mesh.uvs is not None for mesh in body)
            self._paints[index] = stockist.outfit(character.materials, look.colours, textured)
            for level, mesh in enumerate(body):
                if mesh not in meshes:
                    meshes[mesh] = stockist.skinned(mesh, character.skeleton), _edge(mesh)
                self._meshes[index, level], self._edges[index, level] = meshes[mesh]
        self._edges[:, 0] = 0  # The finest always serves.
        self._edges = np.maximum.accumulate(self._edges, axis=1)

    def things(self, performance: Performance, eye: np.ndarray, focal: float, flies: np.ndarray) -> np.ndarray:
        """Each in a box that holds any pose."""
        ids, roots = performance.frame.ids, performance.roots
        characters, offsets = self._cast.character[ids], roots[:, 4:] - eye
        pixels = self._spans[characters] * focal / (np.linalg.norm(offsets, axis=1) + 1e-9)
        scales = np.maximum(self._cast.scale[ids], SMALLEST_FLIER / pixels * flies)
        things = placed(offsets, roots[:, :4], scales[:, None])
        things["swell"] = np.interp(pixels * scales, *SWELL) * flies
        things["paint"] = self._paints[self._cast.look[ids]]
        things["centre"], things["extent"] = boxes(things["frame"], *self._reach[characters].swapaxes(0, 1))
        return things

    def pose(self, performance: Performance, things: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        """(n, 7) joints of the wanted agents, whose boxes it tightens. The first is for things that have none."""
        poses = [np.r_[turns.IDENTITY, 0, 0, 0].astype(np.float32)[None]]
        characters = self._cast.character[performance.frame.ids]
        for index in np.unique(characters[wanted]):
            own, flesh = np.flatnonzero(wanted & (characters == index)), self._flesh[index]
            joints = self._animation.poses(index, performance.controls[own], placed=True)
            things["pose"][own] = sum(map(len, poses)) + len(flesh) * np.arange(len(own))
            low = np.stack([(joints[..., axis] - flesh).min(axis=1) for axis in (4, 5, 6)], axis=1)
            high = np.stack([(joints[..., axis] + flesh).max(axis=1) for axis in (4, 5, 6)], axis=1)
            things["centre"][own], things["extent"][own] = boxes(things["frame"][own], low, high)
            poses.append(joints.reshape(-1, 7))
        return np.concatenate(poses)

    def detail(self, ids: np.ndarray, pixel: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where a pixel is this long in each agent's own frame: its mesh, a finer one, and that one's samples."""
        looks = self._cast.look[ids]
        coarseness = self._edges[looks] / (COARSEST_EDGE * pixel[:, None])
        level = (coarseness < 1).sum(axis=1) - 1
        fade = np.maximum(1 - (1 - coarseness[np.arange(len(ids)), level]) / FADE, 0)
        return self._meshes[looks, level], self._meshes[looks, level - 1], (fade * WIDTH).astype(np.int32)


def _edge(mesh: Mesh) -> float:
    a, b, c = np.moveaxis(mesh.vertices[mesh.triangles], 1, 0)
    return float(np.sqrt(np.linalg.norm(np.cross(b - a, c - a), axis=1).mean()))


def _flesh(character: Character) -> np.ndarray:
    """(joints,): how far from each its furthest vertex is. A joint that moves none has no bearing on the box."""
    flesh = np.full(len(character.skeleton), -np.inf, np.float32)
    for mesh in (mesh for body in character.bodies for mesh in body):
        vertex, slot = np.nonzero(mesh.weights)
        joints = mesh.joints[vertex, slot]
        offsets = mesh.vertices[vertex] - character.skeleton.positions[joints]
        np.maximum.at(flesh, joints, np.linalg.norm(offsets, axis=1).astype(np.float32))
    return flesh


def _reach(character: Character, flesh: np.ndarray) -> np.ndarray:
    """(2, 3): a box round every pose of every clip."""
    joints = character.skeleton.placed(np.concatenate([clip.poses for clip in character.clips.values()]))[..., 4:]
    low, high = (joints - flesh[:, None]).min(axis=(0, 1)), (joints + flesh[:, None]).max(axis=(0, 1))
    slack = SLACK * (high - low).max()
    return np.array([low - slack, high + slack])
