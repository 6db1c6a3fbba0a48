"""The prototypes of a PointInstancer: a few looks, each frozen in the poses that somebody is near."""

import numpy as np

from crowdwright.export.shot import Shot
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.meshes import dressed, shape
from crowdwright.export.usd.specs import Prim, define
from crowdwright.motion.controls import CONTROLS
from crowdwright.rig import Mesh, turns

LOOKS = 8  # For each character of a group, at most.
ALL_LOOKS = 32  # Shared out among the groups, though each gets one.
STEPS = 24  # Poses in a stride, a wing beat or an action: about one a frame.
SITTING_STEPS = 10
STICKY = 0.7  # Of a step: how far a weight must stray from its pose's before that changes, so that none flickers.

# The digits of a pose's number, with their bases. Only `stepping` of 1 and 2 is a half and a whole stride.
DIGITS = {"step": STEPS, "gait": 16, "stepping": 3, "sitting": SITTING_STEPS + 1, "flight": 3, "acting": 3}
_LEVELS = {"gait": 1, "stepping": 2, "sitting": SITTING_STEPS, "aloft": 1, "flapping": 1, "acting": 2}


class Statues:
    """Gives each pose of each look an index when it is first wanted."""

    def __init__(self, shot: Shot) -> None:
        self._shot = shot
        self._looks = _fewer_looks(shot)
        self._levels = {name: np.zeros(len(shot.take.agents), np.float32) for name in _LEVELS}
        self._is_new = np.ones(len(shot.take.agents), bool)
        actions = max(len(playbook.clips) for playbook in shot.animation.playbooks)
        self._bases = (len(shot.cast.looks), actions, *DIGITS.values())
        self._indices: dict[int, int] = {}

    def nearest(self, ids: np.ndarray, controls: np.ndarray) -> np.ndarray:
        """(n,) int32: the prototype for each of some agents. Frames must come in order."""
        level = {name: self._level(name, ids, controls[name] * steps) for name, steps in _LEVELS.items()}
        self._is_new[ids] = False
        flight = level["aloft"] * (1 + level["flapping"])
        sitting = level["sitting"] * (flight == 0)
        stepping = level["stepping"] * (flight == 0) * (sitting == 0)
        # There is one phase for the whole body. The legs have the first claim on it, and then the action.
        cycles = (stepping > 0) | (flight == 2)
        is_settled = (level["acting"] == 2) & (sitting % SITTING_STEPS == 0)
        phase = np.where(cycles, controls["phase"], controls["action_phase"] * is_settled)
        step = np.rint(phase * STEPS).astype(int) % STEPS
        action = controls["action"] * (level["acting"] > 0)
        digits = (step, level["gait"] * (stepping > 0), stepping, sitting, flight, level["acting"])
        keys, which = np.unique(np.ravel_multi_index((self._looks[ids], action, *digits), self._bases), False, True)
        return np.array([self._indices.setdefault(key, len(self._indices)) for key in keys.tolist()], np.int32)[which]

    def _level(self, name: str, ids: np.ndarray, wanted: np.ndarray) -> np.ndarray:
        held = self._levels[name][ids]
        held = np.where(self._is_new[ids] | (np.abs(wanted - held) > STICKY), np.rint(wanted), held)
        self._levels[name][ids] = held
        return held.astype(int)

    def write(self, parent: Prim, classes: Prim, materials: Materials) -> list[Prim]:
        """The prototypes, by index. They share all but their points with their look."""
        shot = self._shot
        looks, actions, *digits = np.unravel_index(list(self._indices), self._bases)
        controls = _controls(actions, dict(zip(DIGITS, digits, strict=True)))
        prims: dict[int, Prim] = {}
        for look in np.unique(looks).tolist():
            worn, own, name = shot.cast.looks[look], np.flatnonzero(looks == look), shot.look_names[look]
            body, _ = dressed(classes, name, shot, look, materials)
            figure = shot.figures[worn.character]
            mesh = figure.own_mesh(worn.body)
            poses = shot.animation.poses(worn.character, controls[own], placed=True)
            for index, pose in zip(own.tolist(), poses, strict=True):
                prims[index] = define(parent, f"{name}_pose{index:05}", "Mesh", like=body)
                points = mesh.skinned(figure.character.skeleton, pose)
                shape(prims[index], shot.space.points(points), shot.space.directions(_normals(mesh, pose)))
        return [prims[index] for index in range(len(prims))]


def _fewer_looks(shot: Shot) -> np.ndarray:
    """For each id, one of the first few looks of its group and character that anybody here wears."""
    roles: dict[tuple[int, int], list[int]] = {}
    for look in shot.look_names:
        roles.setdefault((shot.cast.looks[look].group, shot.cast.looks[look].character), []).append(look)
    each, instead = int(np.clip(ALL_LOOKS // len(roles), 1, LOOKS)), np.zeros(len(shot.cast.looks), int)
    for looks in roles.values():
        instead[looks] = np.resize(looks[:each], len(looks))
    return instead[shot.cast.look]


def _controls(actions: np.ndarray, digit: dict[str, np.ndarray]) -> np.ndarray:
    controls = np.zeros(len(actions), CONTROLS)
    controls["phase"] = controls["action_phase"] = digit["step"] / STEPS
    controls["aloft"], controls["flapping"] = digit["flight"] > 0, digit["flight"] == 2
    controls["action"] = actions
    for name in ("gait", "stepping", "sitting", "acting"):
        controls[name] = digit[name] / _LEVELS[name]
    return controls


def _normals(mesh: Mesh, placed: np.ndarray) -> np.ndarray:
    turned = turns.turned(placed[mesh.joints, :4], mesh.normals[:, None])
    return turns.unit((turned * mesh.weights[..., None]).sum(axis=1))
