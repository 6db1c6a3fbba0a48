"""The nodes that become joints, and their motion as clips."""

from collections.abc import Collection, Mapping

import numpy as np

from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import FEWER_JOINTS, within
from crowdwright.importers.gltf.nodes import Nodes, nearest_turn, quaternions
from crowdwright.importers.gltf.tracks import Track, sampling
from crowdwright.importers.rigged import MOST_JOINTS, MOST_POSES, LazyClips, unique_names
from crowdwright.rig import Clip, Skeleton, turns

Tracks = dict[tuple[int, str], Track]


class Joints:
    """The nodes between and above them are folded in, with their motion."""

    def __init__(self, root: schema.Root, nodes: Nodes, chosen: Collection[int], bind: np.ndarray) -> None:
        lines = [set(nodes.above(node)) for node in chosen]
        shared, needed = set.intersection(*lines), set.union(*lines)
        self.needed = [node for node in nodes.order if node in needed]
        top = [node for node in self.needed if node in shared][-1]
        self._own = [node for node in self.needed if node in chosen or node == top]
        within(MOST_JOINTS, len(self._own), "joints", FEWER_JOINTS)
        self.of_node = np.full(len(nodes.parents), -1, np.int32)  # The joint that is a node, or else carries it.
        self.of_node[self._own] = np.arange(len(self._own))
        for node in nodes.order[1:]:
            if self.of_node[node] < 0:
                self.of_node[node] = self.of_node[nodes.parents[node]]
        parents = np.array([-1, *(self.of_node[nodes.parents[node]] for node in self._own[1:])], np.int32)
        names = [root.nodes[node].name if node != nodes.world else None for node in self._own]
        self.skeleton = Skeleton(unique_names(names, "joint"), parents, bind[self._own, :3, 3])
        self._nodes, self._unbound = nodes, np.linalg.inv(bind[self._own, :3, :3])

    def clips(self, animations: Mapping[str, Tracks]) -> LazyClips:
        """Of those that have keys for this rig."""
        needed = set(self.needed)
        own = {name: [keys for (node, _), keys in each.items() if node in needed] for name, each in animations.items()}
        samplings = {name: sampling(tracks) for name, tracks in own.items() if tracks}
        for name, (_, _, steps) in samplings.items():
            within(MOST_POSES // len(needed), steps + 1, f"frames in clip {name!r}", "Shorten or remove that clip")
        return LazyClips(samplings, lambda name: self._clip(animations[name], *samplings[name]))

    def _clip(self, tracks: Tracks, start: float, duration: float, steps: int) -> Clip:
        moments = np.linspace(start, start + duration, steps + 1)
        matrices = {self._nodes.world: np.broadcast_to(np.eye(4), (len(moments), 4, 4))}
        for node in self.needed[1:]:
            keyed = {
                path: tracks[node, path].at(moments) for path in ("translation", "rotation") if (node, path) in tracks
            }
            matrices[node] = matrices[self._nodes.parents[node]] @ self._nodes.local(node, **keyed)
        placed = np.empty((len(moments), len(self._own), 7))
        for joint, node in enumerate(self._own):
            placed[:, joint, :4] = quaternions(nearest_turn(matrices[node][:, :3, :3] @ self._unbound[joint]))
            placed[:, joint, 4:] = matrices[node][:, :3, 3]
        poses = self.skeleton.relative(placed)
        poses[0, :, :4] *= np.where(poses[0, :, 3:4] < 0, -1, 1)
        poses[..., :4] = turns.unbroken(poses[..., :4])
        return Clip(poses, float(duration))
