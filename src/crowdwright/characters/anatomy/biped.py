"""Recognise a biped: two legs that lead away from the chest, two arms, and which side is the left."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from crowdwright.characters.anatomy.limbs import ARM, LEG, Tree, fork_of, path_to
from crowdwright.characters.anatomy.names import says, side_of
from crowdwright.rig import Skeleton, turns

UPRIGHT = 0.75  # The cosine between the legs and the trunk, at least. On four legs it is about 0.
LONGEST_ARM = 2.5  # times the leg. Longer ones are wings.
SHORTEST_FOOT = 0.04  # Of the leg: a joint nearer than this to the ankle is no toe.


@dataclass(frozen=True, eq=False)
class Biped:
    """Indices of joints. Of each two, the first is the left."""

    legs: np.ndarray  # (2, 3): hip, knee, ankle
    arms: np.ndarray  # (2, 3): shoulder, elbow, wrist
    toes: tuple[int | None, int | None]
    collars: tuple[int | None, int | None]
    pelvis: int  # Where the legs fork.
    spine: tuple[int, ...]  # From above that fork to the one of the arms. It may be empty.
    neck: tuple[int, ...]  # From above that to the head. It may be empty.

    @property
    def chest(self) -> int:
        return self.spine[-1] if self.spine else self.pelvis

    def trunk(self, points: np.ndarray) -> np.ndarray:
        """(..., 3): from between the hips to between the shoulders, for joints at (..., joints, 3)."""
        return points[..., self.arms[:, 0], :].mean(axis=-2) - self.hips(points)

    def hips(self, points: np.ndarray) -> np.ndarray:
        return points[..., self.legs[:, 0], :].mean(axis=-2)

    def ankles(self, points: np.ndarray) -> np.ndarray:
        """The spot between them."""
        return points[..., self.legs[:, 2], :].mean(axis=-2)

    def left(self, points: np.ndarray) -> np.ndarray:
        return turns.unit(points[..., self.legs[0, 0], :] - points[..., self.legs[1, 0], :])

    def leg_length(self, points: np.ndarray) -> float:
        return float(2 * np.linalg.norm(np.diff(points[..., self.legs, :], axis=-2), axis=-1).mean())


def recognise(
    skeleton: Skeleton,
    points: np.ndarray | None = None,
    *,
    flesh: np.ndarray | None = None,
    ahead: np.ndarray | None = None,
    upright: float = UPRIGHT,
) -> Biped | None:
    """Any units and axes will do.

    `points` is (poses, joints, 3), for a skeleton whose bind pose may be no posture. `flesh` is how much of the mesh
    each joint moves. `ahead` is where it is said to face; at a length of 1 it counts as much as its names or its toes.
    """
    tree = Tree(skeleton, skeleton.positions[None] if points is None else points, flesh)
    pairs = [(pair, _limbs(tree, pair, LEG), _limbs(tree, pair, ARM)) for pair in tree.pairs()]
    best, most = None, 0.0
    for (below, (legs, leg_worth), _), (above, _, (arms, arm_worth)) in permutations(pairs, 2):
        if leg_worth * arm_worth == 0 or set(below[0] + below[1]) & set(above[0] + above[1]):
            continue
        straightness = _straightness(tree, legs, arms)
        worth = leg_worth * arm_worth * (1.05 + straightness) ** 4 * _rooted(tree, legs, arms)
        if worth > most:
            best, most = (legs, arms, below, straightness), worth
    if best is None:
        return None
    legs, arms, chains, straightness = best
    leg, arm = (tree.apart(*limb[0, :2]) + tree.apart(*limb[0, 1:]) for limb in (legs, arms))
    has_wings = all(says(skeleton.names[joint], "extra") for joint in arms[0])
    if straightness < upright or arm > LONGEST_ARM * leg or has_wings:
        return None
    toes = [_toe(tree, chain, ankle, leg) for chain, ankle in zip(chains, legs[:, 2], strict=True)]
    if _leftness(tree, legs, arms, toes, ahead) < 0:
        legs, toes = legs[::-1], toes[::-1]
    if (_across(tree, legs) * _across(tree, arms)).sum() < 0:
        arms = arms[::-1]
    pelvis, chest = fork_of(tree.parents, legs[:, 0]), fork_of(tree.parents, arms[:, 0])
    below_waist = path_to(tree.parents, pelvis)
    spine = tuple(joint for joint in path_to(tree.parents, chest) if joint not in below_waist)
    left, right = (None if (parent := int(tree.parents[top])) == chest else parent for top in arms[:, 0])
    return Biped(legs, arms, (toes[0], toes[1]), (left, right), pelvis, spine, _neck(tree, legs, arms, chest, flesh))


def _limbs(tree: Tree, pair: tuple[list[int], list[int]], roles: tuple[str, str, str]) -> tuple[np.ndarray, float]:
    (first, worth), (second, other) = tree.limb(*pair, roles), tree.limb(*pair[::-1], roles)
    if min(worth, other) == 0:
        return np.zeros((2, 3), np.int32), 0.0
    is_extra = says(tree.names[first[1]], "extra") or says(tree.names[second[1]], "extra")
    return np.array([first, second], np.int32), min(worth, other) ** 2 / max(worth, other) * (0.2 if is_extra else 1)


def _middle(tree: Tree, joints: np.ndarray) -> np.ndarray:
    return tree.points[:, joints].mean(axis=1)


def _across(tree: Tree, limbs: np.ndarray) -> np.ndarray:
    return turns.unit(tree.points[:, limbs[0, 0]] - tree.points[:, limbs[1, 0]])


def _straightness(tree: Tree, legs: np.ndarray, arms: np.ndarray) -> float:
    hips = _middle(tree, legs[:, 0])
    trunk, stand = _middle(tree, arms[:, 0]) - hips, hips - _middle(tree, legs[:, 2])
    return float(np.median((turns.unit(trunk) * turns.unit(stand)).sum(-1)))


def _rooted(tree: Tree, legs: np.ndarray, arms: np.ndarray) -> float:
    """Rigs grow from the hips, which tells raised arms from legs."""
    return 2.0 if fork_of(tree.parents, legs[:, 0]) in path_to(tree.parents, arms[0, 0]) else 1.0


def _toe(tree: Tree, chain: list[int], ankle: int, leg: float) -> int | None:
    return next((joint for joint in chain if joint > ankle and tree.apart(joint, ankle) > SHORTEST_FOOT * leg), None)


def _leftness(
    tree: Tree, legs: np.ndarray, arms: np.ndarray, toes: list[int | None], ahead: np.ndarray | None
) -> float:
    """Above 0 if the first leg is the left: toes point ahead, knees bend ahead, and names may say so."""
    hips, knees, ankles = (_middle(tree, joints) for joints in legs.T)
    front = turns.unit(np.cross(_across(tree, legs), _middle(tree, arms[:, 0]) - hips))
    bend = turns.unit(knees - hips) - turns.unit(ankles - knees)
    votes = np.clip(3 * (bend * front).sum(-1).mean(), -0.8, 0.8)
    votes += (side_of(tree.names[legs[0, 1]]) - side_of(tree.names[legs[1, 1]])) / 2
    if None not in toes:
        votes += 2 * (turns.unit(_middle(tree, np.array(toes)) - ankles) * front).sum(-1).mean()
    return float(votes + (0 if ahead is None else (front @ ahead).mean()))


def _neck(tree: Tree, legs: np.ndarray, arms: np.ndarray, chest: int, flesh: np.ndarray | None) -> tuple[int, ...]:
    limbs = {joint for top in (*arms[:, 0], *legs[:, 0]) for joint in path_to(tree.parents, top)}
    shoulders = _middle(tree, arms[:, 0])
    up = turns.unit(shoulders - _middle(tree, legs[:, 0]))
    heights = ((tree.points - shoulders[:, None]) * up[:, None]).sum(-1).mean(axis=0)
    chains = [tree.chain(child) for child in tree.children[chest] if child not in limbs]
    for chain in chains:
        if named := [at for at, joint in enumerate(chain) if says(tree.names[joint], "head")]:
            return tuple(chain[: named[0] + 1])
    chain = max(chains, key=lambda each: heights[each].max(), default=[])
    if not chain or heights[chain].max() <= 0:
        return ()
    return tuple(chain[: max(len(chain) - 1, 1) if flesh is None else int(flesh[chain].argmax()) + 1])
