"""Hang joints from other parents, so that legs can be bent by IK. Every clip moves the mesh as it did."""

from dataclasses import replace

import numpy as np

from crowdwright.characters.anatomy import Biped, flesh_of
from crowdwright.characters.anatomy.limbs import path_to
from crowdwright.characters.anatomy.names import says, side_of
from crowdwright.importers.rigged import Figure, LazyClips
from crowdwright.rig import Clip, Skeleton


def with_feet_attached(figure: Figure) -> Figure:
    """Rigs that are animated by IK often hang each foot from the root, apart from its leg."""
    names, parents = figure.skeleton.names, figure.skeleton.parents.copy()
    fleshy = np.flatnonzero(flesh_of(figure.skeleton, figure.mesh)).tolist()
    for side in (1, -1):
        own = [joint for joint in fleshy if side_of(names[joint]) == side]
        feet, shins = ([joint for joint in own if says(names[joint], role)] for role in ("ankle", "knee"))
        is_apart = feet and all(side_of(names[above]) != side for above in path_to(parents, feet[0])[:-1])
        if is_apart and not shins:  # Many rigs call the shin just a leg. It is the nearest of that side's joints.
            gaps = np.linalg.norm(figure.skeleton.positions - figure.skeleton.positions[feet[0]], axis=1)
            shins = sorted((joint for joint in own if feet[0] not in path_to(parents, joint)), key=gaps.item)
        if is_apart and shins and feet[0] not in path_to(parents, shins[0]):
            parents[feet[0]] = shins[0]
    return _hung(figure, parents)


def with_direct_legs(figure: Figure, biped: Biped) -> Figure:
    """Twist joints between hip, knee and ankle become side branches. The joints keep their order."""
    parents = figure.skeleton.parents.copy()
    parents[biped.legs[:, 1:]] = biped.legs[:, :2]
    return _hung(figure, parents)


def _hung(figure: Figure, parents: np.ndarray) -> Figure:
    old = figure.skeleton
    if (parents == old.parents).all():
        return figure
    order = np.array(list(dict.fromkeys(above for joint in range(len(old)) for above in path_to(parents, joint))))
    place = np.argsort(order).astype(np.int32)
    new_parents = np.r_[-1, place[parents[order[1:]]]].astype(np.int32)
    new = Skeleton(tuple(old.names[joint] for joint in order), new_parents, old.positions[order])

    def carried(name: str) -> Clip:
        return replace(figure.clips[name], poses=new.relative(old.placed(figure.clips[name].poses)[:, order]))

    mesh = replace(figure.mesh, joints=place[figure.mesh.joints])
    return replace(figure, skeleton=new, mesh=mesh, clips=LazyClips(figure.clips, carried))
