"""A take's characters in motion."""

from collections.abc import Iterable, Iterator

import numpy as np

from crowdwright.kernels.launcher import Launcher
from crowdwright.motion.cast import cast_of
from crowdwright.motion.controls import Performance
from crowdwright.motion.performer import Performer
from crowdwright.motion.playbook import playbook_of
from crowdwright.motion.posing import pose
from crowdwright.rig import turns
from crowdwright.scene import stored_scene
from crowdwright.take import Take


class Animation:
    """Any frame can be asked for alone, and comes out the same as it does in a run of frames."""

    def __init__(self, take: Take, *, threads: int | None = None) -> None:
        self.take = take
        self.scene = stored_scene(take.scene)
        self.cast = cast_of(take, self.scene)
        self.playbooks = tuple(map(playbook_of, self.cast.characters))
        self._launch = Launcher(threads)
        self._performer = Performer(take, self.scene, self.cast, self.playbooks, self._launch)
        self.phases = self._performer.phases

    def frames(self, numbers: Iterable[int] | None = None, *, plant_feet: bool = True) -> Iterator[Performance]:
        """All frames by default. Ascending numbers are quickest, and memory does not grow with how many there are.

        Without `plant_feet`, which is quicker still, the feet go where the clips put them on level ground.
        """
        first = self.take.start_frame
        return self._performer.perform(range(first, first + len(self.take)) if numbers is None else numbers, plant_feet)

    def frame(self, number: int) -> Performance:
        return next(self.frames([number]))

    def poses(self, character: int, controls: np.ndarray, *, placed: bool = False) -> np.ndarray:
        """(n, joints, 7) float32 for n controls of one character: in each parent's frame, or `placed` in its own."""
        return pose(self.playbooks[character], controls, placed, self._launch)

    def joints(self, number: int) -> dict[int, dict[str, np.ndarray]]:
        """For each id in a frame, where its joints are, by name, in world metres."""
        performance = self.frame(number)
        ids, roots = performance.frame.ids, performance.roots
        found: dict[int, dict[str, np.ndarray]] = {}
        for index, character in enumerate(self.cast.characters):
            own = self.cast.character[ids] == index
            within = self.poses(index, performance.controls[own], placed=True)[..., 4:]
            root = roots[own, None]
            world = root[..., 4:] + turns.turned(root[..., :4], within * self.cast.scale[ids[own], None, None])
            names = character.skeleton.names
            found |= {
                agent: dict(zip(names, at, strict=True)) for agent, at in zip(ids[own].tolist(), world, strict=True)
            }
        return dict(sorted(found.items()))
