"""Pairs of limbs, found from the lengths of bones alone, so that the pose does not matter."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from crowdwright.characters.anatomy.names import is_control, says
from crowdwright.rig import Skeleton

LEG, ARM = ("hip", "knee", "ankle"), ("shoulder", "elbow", "wrist")
ALIKE = 0.7  # The shorter of a pair of limbs is at least this share of the longer.
SLIGHT = 0.12  # Of the longest way through the skeleton. Anything shorter is a finger or an ear.
MOST_PAIRS, LONGEST_CHAIN = 8, 16  # that are tried
COINCIDENT = 0.02  # Of a limb's length: joints this near each other are in one place.
# What a choice of three joints keeps of its worth for each joint that it passes over, or gains from a name.
PASSING_TWIST, PASSING_OTHER, PASSING_FORK, NAMED = 0.93, 0.7, 0.3, 1.6


class Tree:
    """The joints that belong to the body, with the longest way down from each."""

    def __init__(self, skeleton: Skeleton, points: np.ndarray, flesh: np.ndarray | None) -> None:
        """`points` is (poses, joints, 3), and `flesh` is how much of the mesh each joint moves, if there is one."""
        self.names, self.parents, self.points = skeleton.names, skeleton.parents, points
        self.children: list[list[int]] = [[] for _ in self.names]
        self.reach = np.zeros(len(skeleton))
        bones = np.median(np.linalg.norm(points - points[:, self.parents], axis=-1), axis=0)
        for joint in range(len(skeleton) - 1, 0, -1):
            has_flesh = flesh is not None and flesh[joint] > 0
            parent = int(self.parents[joint])
            is_tip = not is_control(self.names[joint]) and (flesh is None or flesh[parent] > 0)
            if self.children[joint] or has_flesh or is_tip:
                self.children[parent].append(joint)
                self.reach[parent] = max(self.reach[parent], self.reach[joint] + bones[joint])
        self._with_bone = self.reach + bones

    def chain(self, joint: int) -> list[int]:
        """From a joint to its farthest tip."""
        chain = [joint]
        while self.children[chain[-1]]:
            chain.append(max(self.children[chain[-1]], key=lambda child: self._with_bone[child]))
        return chain

    def apart(self, first: int, second: int) -> float:
        return float(np.median(np.linalg.norm(self.points[:, first] - self.points[:, second], axis=-1)))

    def pairs(self) -> list[tuple[list[int], list[int]]]:
        """Chains that start side by side and might mirror each other, the likeliest first."""
        found = sorted(self._pairs(), key=lambda pair: -pair[0])
        return [(first, second) for _, first, second in found[:MOST_PAIRS]]

    def _pairs(self) -> Iterator[tuple[float, list[int], list[int]]]:
        least = SLIGHT * self.reach.max()
        for children in self.children:
            long = sorted((child for child in children if self.reach[child] > least), key=lambda c: -self.reach[c])
            for first, second in combinations(long[: 2 * MOST_PAIRS], 2):
                likeness = self.reach[second] / self.reach[first]
                chains = self.chain(first)[:LONGEST_CHAIN], self.chain(second)[:LONGEST_CHAIN]
                if likeness > ALIKE and min(map(len, chains)) >= 3:
                    named = any(says(self.names[joint], "limb") for joint in chains[0])
                    yield self.reach[second] * likeness**4 * (1 + named), *chains

    def limb(self, chain: Sequence[int], twin: Sequence[int], roles: tuple[str, str, str]) -> tuple[list[int], float]:
        """The three joints of a chain that bound two long, even bones, and how good a limb they make."""
        near = COINCIDENT * self.reach[chain[0]]
        # Some rigs start both limbs from one spot in the middle of the body.
        chain = [joint for joint in chain if self.apart(joint, twin[0]) > near or joint != chain[0]]
        gaps = np.array([[self.apart(first, second) for second in chain] for first in chain])
        best, most = list(chain[:3]), 0.0
        for trio in combinations(range(len(chain)), 3):
            top, middle, end = trio
            worth = min(gaps[top, middle], gaps[middle, end])
            for start, stop in ((top, middle), (middle, end)):
                for passed in range(start + 1, stop):
                    worth *= self._passing(chain[passed], gaps[start, passed], gaps[passed, stop], near)
            worth *= NAMED ** sum(self._is_named(chain[at], role) for at, role in zip(trio, roles, strict=True))
            if worth > most:
                best, most = [chain[at] for at in trio], worth
        return best, most

    def _is_named(self, joint: int, role: str) -> bool:
        return says(self.names[joint], role) and not says(self.names[joint], "twist")

    def _passing(self, joint: int, before: float, after: float, near: float) -> float:
        if says(self.names[joint], "twist"):
            return 1.0
        if len(self.children[joint]) > 2:
            return PASSING_FORK
        share = before / max(before + after, 1e-30)
        is_even = min(abs(share - even) for even in (1 / 3, 1 / 2, 2 / 3)) < COINCIDENT
        return PASSING_TWIST if is_even or min(before, after) < near else PASSING_OTHER


def path_to(parents: np.ndarray, joint: int) -> list[int]:
    """From the root down to a joint."""
    path = [int(joint)]
    while parents[path[-1]] >= 0:
        path.append(int(parents[path[-1]]))
    return path[::-1]


def fork_of(parents: np.ndarray, joints: Sequence[int] | np.ndarray) -> int:
    """The last joint that is on the way to all of these."""
    return max(set.intersection(*(set(path_to(parents, joint)) for joint in joints)))
