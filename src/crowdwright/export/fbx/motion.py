"""The curves of the crowd, the set and the camera."""

import numpy as np

from crowdwright.export.fbx.eulers import XYZ, XZY, eulers
from crowdwright.export.fbx.records import Record
from crowdwright.export.fbx.still import Names
from crowdwright.export.fbx.take import HELD, FbxTake, Keys
from crowdwright.export.keys import STILL, presence, varies
from crowdwright.export.shot import Motion, Prop, Shot, Track, camera_of, tracks_of
from crowdwright.export.shot.cuts import CUT
from crowdwright.rig import turns

STILL_ANGLE = 2e-4  # degrees: float32 quaternions are no finer
SPECK = 1e-4  # The scale of whoever is absent. At 0 a matrix has no inverse, which skins need.
LOOK_ALONG_X = turns.about(turns.Y, np.pi / 2)  # as FBX's cameras do


def add_motion(take: FbxTake, shot: Shot, names: Names, props: list[Prop]) -> None:
    top = take.child(None, names.top)
    top.set_property("Lcl Translation", "Lcl Translation", "", "A", *shot.origin.tolist())
    mover = _Mover(take, shot)
    for track in tracks_of(shot):
        group = take.child(take.child(top, names.crowd), names.groups[shot.take.agents["group"][track.id]])
        mover.agent(group, track)
    for prop, name in zip(props, names.props, strict=True):
        if prop.motion is not None:
            mover.thing(take.child(take.child(top, names.set), name), prop.motion, turns.IDENTITY)
    camera, model = camera_of(shot), take.child(top, names.camera)
    keys = mover.thing(model, camera.motion, LOOK_ALONG_X)
    optics, zooms = take.child(model, ""), bool(varies(camera.lens))
    optics.set_property("FocalLength", "Number", "", "A+" if zooms else "A", float(camera.lens[0]))
    if zooms:
        take.animate(optics, "FocalLength", keys, {"FocalLength": camera.lens}, True)


class _Mover:
    """A model's own values are those of its first frame, so only what changes needs a curve."""

    def __init__(self, take: FbxTake, shot: Shot) -> None:
        self._take, self._shot = take, shot
        self._order = XZY if shot.space.up == "y" else XYZ  # The up axis last, so that a heading is one curve.
        metre = 1 / shot.space.metres_per_unit
        self._least = {"Translation": STILL * metre, "Rotation": STILL_ANGLE, "Scaling": STILL}

    def thing(self, model: Record, motion: Motion, first_turn: np.ndarray) -> Keys:
        keys, transforms = self._take.keys(motion.frames), motion.transforms
        self._place(model, keys, np.c_[turns.times(transforms[:, :4], first_turn), transforms[:, 4:]])
        self._set(model, "Scaling", keys, motion.scales)
        return keys

    def agent(self, group: Record, track: Track) -> None:
        take, shot = self._take, self._shot
        name, figure = shot.agent_name(track.id), shot.figures[shot.cast.character[track.id]]
        model, keys, poses = take.child(group, name), take.keys(track.frames), track.joints
        self._set(model, "Translation", keys, track.roots[:, 4:])
        self._show(model, take.child(None, f"{name}_body"), track)
        # The top joint takes the heading, as in motion capture. Blender keeps a bone's turns as quaternions, but wraps
        # an object's angles, so that it would spin round between two frames in every lap.
        heading, top = track.roots[:, :4], poses[:, 0]
        joints = [take.child(model, figure.joint_names[0])]
        self._place(joints[0], keys, np.c_[turns.times(heading, top[:, :4]), turns.turned(heading, top[:, 4:])])
        # The bind pose is each other joint's orient, as riggers expect, which keeps its curves far from lock.
        orients = eulers(figure.rest[None, :, :4])[0].tolist()
        angles = eulers(turns.times(turns.inverse(figure.rest[:, :4]), poses[..., :4]))
        for index, parent in enumerate(figure.parents[1:], 1):
            joint = take.child(joints[parent], figure.joint_names[index])
            joint.set_property("RotationActive", "bool", "", "", 1)
            joint.set_property("PreRotation", "Vector3D", "Vector", "", *orients[index])
            self._set(joint, "Translation", keys, poses[:, index, 4:])
            self._set(joint, "Rotation", keys, angles[:, index])
            joints.append(joint)

    def _place(self, model: Record, keys: Keys, transforms: np.ndarray) -> None:
        model.set_property("RotationActive", "bool", "", "", 1)
        model.set_property("RotationOrder", "enum", "", "", self._order)
        self._set(model, "Translation", keys, transforms[:, 4:])
        self._set(model, "Rotation", keys, eulers(transforms[:, :4], self._order))

    def _show(self, model: Record, body: Record, track: Track) -> None:
        """By visibility, and for Blender, which reads neither that nor held keys, by a sudden change of size."""
        frames, there = presence(track.spans, self._shot.frames)
        scale = float(self._shot.cast.scale[track.id])
        sizes = np.where(np.repeat(there, 2)[:-1], scale, SPECK)
        keys = self._take.keys(np.c_[frames - CUT, frames].ravel()[1:])
        self._set(model, "Scaling", keys, np.outer(sizes, (1, 1, 1)), own=np.full(3, scale))
        if len(frames) > 1:
            body.set_property("Visibility", "Visibility", "", "A+", 1.0)
            self._take.animate(body, "Visibility", self._take.keys(frames, HELD), {"Visibility": there}, True)

    def _set(self, model: Record, channel: str, keys: Keys, values: np.ndarray, own: np.ndarray | None = None) -> None:
        key, moving = f"Lcl {channel}", varies(values, self._least[channel])
        model.set_property(key, key, "", "A+" if moving.any() else "A", *(values[0] if own is None else own).tolist())
        if moving.any():
            self._take.animate(model, key, keys, dict(zip("XYZ", values.T, strict=True)), moving)
