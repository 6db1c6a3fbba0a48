"""The crowd as UsdSkel: for each agent a SkelRoot that carries it about, and a SkelAnimation that poses it."""

import numpy as np
from pxr import Sdf, Vt

from crowdwright.export.shot import Figure, Shot, Track, tracks_of
from crowdwright.export.shot.cuts import with_cuts
from crowdwright.export.usd.layer import Draft
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.meshes import dressed, skin
from crowdwright.export.usd.moving import move, resize
from crowdwright.export.usd.specs import (
    Prim,
    Types,
    animate,
    attribute,
    classes_of,
    define,
    extent_of,
    matrices,
    relate,
)
from crowdwright.export.usd.thinning import Thinner

TOLERANCE = 0.0002  # metres by which leaving out poses may move the skin
SPECK = 1e-4  # The scale of somebody absent. At 0 the importers could not invert its matrix.
SAMPLE_BYTES = 400  # What USD needs for one frame of an agent, besides its joints.


def write_skeletons(draft: Draft, top: Prim, shot: Shot, materials: Materials) -> None:
    classes, crowd = classes_of(top), define(top, "crowd", "Xform")
    instanced = shot.options.layout == "instanceable"
    characters = np.unique(shot.cast.character[shot.ids]).tolist()
    rigs = {index: _rig(classes, shot.figures[index]) for index in characters}
    thinners = {index: Thinner(shot.figures[index], shot.space.metres_per_unit) for index in characters}
    looks = {
        look: _look(classes, shot, look, rigs[shot.cast.looks[look].character] if instanced else None, materials)
        for look in shot.look_names
    }
    groups = {index: _group(crowd, shot, index) for index in np.unique(shot.take.agents["group"][shot.ids]).tolist()}
    for track in tracks_of(shot):
        index, look = shot.cast.character[track.id], looks[shot.cast.look[track.id]]
        group, name = groups[shot.take.agents["group"][track.id]], shot.agent_name(track.id)
        with Sdf.ChangeBlock():
            if instanced:
                root, animation = _instance(group, name, shot.figures[index], look)
            else:
                root, animation = _agent(group, name, shot.figures[index], rigs[index], look)
            _carry(root, shot, track, thinners[index].reach[0])
            size = _pose(animation, shot, track, thinners[index])
        draft.grown(size + SAMPLE_BYTES * len(track.frames))


def _joint_paths(figure: Figure, prefix: str = "") -> list[str]:
    paths: list[str] = []
    for name, parent in zip(figure.joint_names, figure.parents, strict=True):
        paths.append(prefix + name if parent < 0 else f"{paths[parent]}/{name}")
    return paths


def _list_joints(prim: Prim, paths: list[str]) -> None:
    attribute(prim, "joints", Types.TokenArray, paths, uniform=True)


def _rig(classes: Prim, figure: Figure) -> Prim:
    """It has no transform of its own, which 3ds Max would apply twice."""
    rig = define(classes, f"{figure.name}_rig", "Skeleton", "SkelBindingAPI")
    _list_joints(rig, _joint_paths(figure))
    attribute(rig, "bindTransforms", Types.Matrix4dArray, matrices(figure.bind), uniform=True)
    attribute(rig, "restTransforms", Types.Matrix4dArray, matrices(figure.rest), uniform=True)
    attribute(rig, "purpose", Types.Token, "guide", uniform=True)  # Or renderers would draw the bones.
    return rig


def _look(classes: Prim, shot: Shot, look: int, rig: Prim | None, materials: Materials) -> Prim:
    """A skinned mesh. With a rig, the whole SkelRoot that instances share."""
    name = shot.look_names[look]
    parent = classes if rig is None else define(classes, name, "SkelRoot")
    body, mesh = dressed(parent, name if rig is None else "body", shot, look, materials, "SkelBindingAPI")
    skin(body, mesh)
    if rig is None:
        return body
    relate(body, "skel:skeleton", define(parent, "rig", "Skeleton", like=rig))
    return parent


def _group(crowd: Prim, shot: Shot, index: int) -> Prim:
    group = define(crowd, shot.group_names[index], "Xform")
    attribute(group, "userProperties:group", Types.String, shot.take.groups[index].name)
    return group


def _agent(group: Prim, name: str, figure: Figure, rig: Prim, look: Prim) -> tuple[Prim, Prim]:
    root = define(group, name, "SkelRoot")
    skeleton = define(root, f"{name}_rig", "Skeleton", like=rig)
    animation = define(skeleton, f"{name}_anim", "SkelAnimation")
    # 3ds Max finds bones by joint path alone: with the same paths, every skin would follow the first skeleton.
    paths = _joint_paths(figure, f"{name}/")
    _list_joints(skeleton, paths)
    _list_joints(animation, paths)
    relate(skeleton, "skel:animationSource", animation)
    relate(define(root, f"{name}_body", "Mesh", like=look), "skel:skeleton", skeleton)
    return root, animation


def _instance(group: Prim, name: str, figure: Figure, look: Prim) -> tuple[Prim, Prim]:
    """An instance can have no child of its own, so the animation is beside it. Its skeleton inherits the binding."""
    root = define(group, name, "SkelRoot", "SkelBindingAPI", like=look)
    root.instanceable = True
    animation = define(group, f"{name}_anim", "SkelAnimation")
    _list_joints(animation, _joint_paths(figure))
    relate(root, "skel:animationSource", animation)
    return root, animation


def _carry(root: Prim, shot: Shot, track: Track, reach: float) -> None:
    attribute(root, "userProperties:id", Types.Int, track.id)
    attribute(root, "userProperties:group", Types.String, shot.take.groups[shot.take.agents["group"][track.id]].name)
    attribute(root, "extent", Types.Float3Array, extent_of(track.joints[:, 0, 4:], reach))
    move(root, shot.space.up, track.frames, track.roots)
    # The first frame of the shot, and each in which it appears or is gone.
    edges = {shot.frames[0], *(end for span in track.spans for end in (span.start, span.stop) if end in shot.frames)}
    frames = np.array(sorted(edges))
    present = np.isin(frames, [span.start for span in track.spans])
    # 3ds Max reads visibility at the first frame only, and would hide a latecomer for good.
    if not present.all() and shot.options.preset != "3dsmax":
        words = np.where(present, "inherited", "invisible").tolist()
        animate(attribute(root, "visibility", Types.Token), frames.tolist(), words)
    # Neither it nor Blender animates visibility, so there the absent shrink to nothing.
    scales = shot.cast.scale[track.id] * np.where(present | (shot.options.layout == "instanceable"), 1, SPECK)
    times, which = with_cuts(frames, frames[1:])
    resize(root, times, scales[which, None].repeat(3, axis=1))


def _pose(animation: Prim, shot: Shot, track: Track, thinner: Thinner) -> int:
    """Returns the bytes written. Both attributes have the same times: Blender reads each without blending."""
    kept = thinner.needed(
        track.frames, track.joints, TOLERANCE / shot.space.metres_per_unit / shot.cast.scale[track.id]
    )
    frames, joints = track.frames[kept].tolist(), track.joints[kept]
    turns, moves = np.ascontiguousarray(joints[..., :4]), np.ascontiguousarray(joints[..., 4:])
    animate(attribute(animation, "rotations", Types.QuatfArray), frames, map(Vt.QuatfArray.FromNumpy, turns))
    if (moves == moves[0]).all():
        attribute(animation, "translations", Types.Float3Array, moves[0])
    else:
        animate(attribute(animation, "translations", Types.Float3Array), frames, map(Vt.Vec3fArray.FromNumpy, moves))
    attribute(animation, "scales", Types.Half3Array, np.ones(moves.shape[1:], np.float16))
    return joints.nbytes
