"""What the readers of characters and of motion capture give, in the file's own units and axes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.rig import Clip, Material, Mesh, Skeleton, turns

MOST_JOINTS = 512
DEEPEST = 256  # Levels of joints, or of nodes, one inside another.
MOST_POSES = 2_000_000  # Frames times joints in one clip, which take 112 MB.
LARGEST = 1e9  # Of any number in a file. No unit makes a character this large, and products of such stay finite.
LONGEST_NAME = 200  # characters


class LazyClips(Mapping[str, Clip]):
    """Each is made when it is first asked for: a library has dozens, and a scene plays few."""

    def __init__(self, names: Iterable[str], make: Callable[[str], Clip]) -> None:
        self._made: dict[str, Clip | None] = dict.fromkeys(names)
        self._make = make

    def __getitem__(self, name: str) -> Clip:
        clip = self._made[name] = self._made[name] or self._make(name)
        return clip

    def __contains__(self, name: object) -> bool:
        return name in self._made

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)


@dataclass(frozen=True, eq=False)
class Motion:
    skeleton: Skeleton
    clip: Clip

    def moved(self, turn: ArrayLike, scale: float = 1.0, offset: ArrayLike = (0, 0, 0)) -> "Motion":
        """Turned about the origin by a quaternion, then scaled by a positive factor, then shifted."""
        move = _Move(np.asarray(turn, float), scale, np.asarray(offset, float))
        return Motion(move.skeleton(self.skeleton), move.clip(self.clip))


@dataclass(frozen=True, eq=False)
class Figure:
    skeleton: Skeleton
    materials: tuple[Material, ...]
    mesh: Mesh
    clips: Mapping[str, Clip]
    notes: tuple[str, ...] = ()  # What the file has that was left out, as warnings for the caller to give once.

    def moved(self, turn: ArrayLike, scale: float = 1.0, offset: ArrayLike = (0, 0, 0)) -> "Figure":
        """Turned about the origin by a quaternion, then scaled by a positive factor, then shifted."""
        move = _Move(np.asarray(turn, float), scale, np.asarray(offset, float))
        clips = LazyClips(self.clips, lambda name: move.clip(self.clips[name]))
        return replace(self, skeleton=move.skeleton(self.skeleton), mesh=move.mesh(self.mesh), clips=clips)


@dataclass(frozen=True, eq=False)
class _Move:
    turn: np.ndarray
    scale: float
    offset: np.ndarray

    def points(self, points: np.ndarray) -> np.ndarray:
        return turns.turned(self.turn, points) * self.scale + self.offset

    def skeleton(self, skeleton: Skeleton) -> Skeleton:
        return replace(skeleton, positions=self.points(skeleton.positions))

    def mesh(self, mesh: Mesh) -> Mesh:
        vertices, normals = self.points(mesh.vertices), turns.turned(self.turn, mesh.normals)
        return replace(mesh, vertices=vertices.astype(np.float32), normals=normals.astype(np.float32))

    def clip(self, clip: Clip) -> Clip:
        """Every joint takes the new axes, so it turns as far as before, about an axis that has itself been turned."""
        axes = turns.turned(self.turn, clip.poses[..., :3])
        shifts = turns.turned(self.turn, clip.poses[..., 4:]) * self.scale
        shifts[:, 0] += self.offset
        return replace(clip, poses=np.concatenate([axes, clip.poses[..., 3:4], shifts], axis=-1))


def unique_names(names: Iterable[str | None], noun: str) -> tuple[str, ...]:
    """The third is "noun 3" if it has no name, and the second "Arm" is "Arm 2". A name that is unique stays."""
    given = ["".join(filter(str.isprintable, " ".join((name or "")[:LONGEST_NAME].split()))) for name in names]
    reserved, copies = set(given), Counter[str]()
    unique: dict[str, None] = {}
    for number, own in enumerate(given, 1):
        name = stem = own or f"{noun} {number}"
        while name in unique or (name != own and name in reserved):
            copies[stem] += 1
            name = f"{stem} {copies[stem] + 1}"
        unique[name] = None
    return tuple(unique)
