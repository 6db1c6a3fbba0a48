"""Who is in an export, when, and under which name."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.errors import InputError
from crowdwright.export.options import METRES_PER_UNIT, Options
from crowdwright.export.shot.figures import Figure
from crowdwright.export.shot.names import safe_names
from crowdwright.export.shot.space import Space
from crowdwright.motion.animation import Animation
from crowdwright.motion.cast import Cast
from crowdwright.motion.controls import Performance
from crowdwright.scene import Camera, Marker, Scene
from crowdwright.take import Take

ID_DIGITS = 5  # So that an outliner sorts a crowd of up to 100,000 by id.


class Shot:
    """The chosen groups in the chosen frames. Making one reads those frames once, and poses nobody."""

    def __init__(self, take: Take, options: Options, *, aims_joints: bool = True) -> None:
        if not options.frames:
            raise InputError(f"{take.path}: the take holds no frames yet. Finish it with `crowdwright run --resume`.")
        self.take, self.options, self.frames = take, options, options.frames
        self._aims_joints = aims_joints
        self.space = Space(METRES_PER_UNIT[options.units], options.up)
        self.origin = self.space.points(take.origin)  # For the top node, in float64.
        self.name = safe_names([take.name], "shot")[0]
        self.group_names = safe_names([group.name for group in take.groups], "group")
        # For each id: how many of the frames it is in, the first and the last of them, and where it first is.
        self.counts, self.first, self.last = np.zeros((3, len(take.agents)), np.int64)
        self.entries = np.zeros((len(take.agents), 3))
        self._take_census()
        self.counts[~np.isin(take.agents["group"], options.groups)] = 0
        self.ids = np.flatnonzero(self.counts)  # Those who are exported.

    def _take_census(self) -> None:
        for frame in map(self.take.frame, self.frames):
            if not np.isfinite(frame.positions.sum() + frame.headings.sum()):
                cause = f"frame {frame.number} holds a number that is not finite"
                raise InputError(f"{self.take.path}: {cause}. Run the scene afresh.")
            new = self.counts[frame.ids] == 0
            self.first[frame.ids[new]], self.last[frame.ids] = frame.number, frame.number
            self.entries[frame.ids[new]] = self.space.points(frame.positions[new] - self.take.origin)
            self.counts[frame.ids] += 1

    @cached_property
    def animation(self) -> Animation:
        return Animation(self.take)

    @property
    def scene(self) -> Scene:
        return self.animation.scene

    @property
    def cast(self) -> Cast:
        return self.animation.cast

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        """One for each of `cast.characters`."""
        characters = self.cast.characters
        names = safe_names([character.name for character in characters], "character")
        settings = (self.space, self.options.detail, self._aims_joints)
        return tuple(Figure(character, name, *settings) for character, name in zip(characters, names, strict=True))

    @cached_property
    def look_names(self) -> dict[int, str]:
        """For each of `cast.looks` that somebody here wears."""
        groups = np.array([look.group for look in self.cast.looks])
        places = np.arange(len(groups)) - np.searchsorted(groups, groups)
        worn = np.unique(self.cast.look[self.ids]).tolist()
        return {look: f"{self.group_names[groups[look]]}_look{places[look]:02}" for look in worn}

    def agent_name(self, agent: int) -> str:
        """The same in every export of the take, whatever is left out."""
        return f"{self.group_names[self.take.agents['group'][agent]]}_{agent:0{ID_DIGITS}}"

    def seconds(self, frames: ArrayLike) -> np.ndarray:
        """The scene times of frames, whole or not."""
        return (np.asarray(frames, float) - self.take.start_frame) * self.take.fps.denominator / self.take.fps.numerator

    def roots(self, performance: Performance) -> np.ndarray:
        """(n, 7) float32: the frame of everybody in a performance. `cast.scale` applies within it."""
        return self.space.transforms(performance.roots - np.r_[0, 0, 0, 0, self.take.origin]).astype(np.float32)

    def jumps(self, group: int) -> np.ndarray:
        """The frames that a keyed group gets to by a jump."""
        marker = self.scene.groups[group].keyed
        return self.jumps_of(None if marker is None else self.scene.markers[marker])

    def jumps_of(self, curve: Marker | Camera | None) -> np.ndarray:
        """The frames that first show each of its jumps."""
        if curve is None:
            return np.zeros(0, int)
        times = self.seconds(self.frames)
        return self.frames[0] + np.unique(np.searchsorted(times, curve.jumps(times[0], times[-1])))
