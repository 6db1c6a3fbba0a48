"""Characters and motion capture as users' files, made from skeletons whose true speeds and sizes are known."""

from dataclasses import replace

import numpy as np
from made_gltf import Gltf, matrix
from scipy.spatial.transform import Rotation

from crowdwright.characters.built_in import built_in
from crowdwright.importers.rigged import Figure
from crowdwright.motion.playbook import playbook_of
from crowdwright.rig import Clip, Material, Mesh, Skeleton, turns
from crowdwright.scene import scene_from_dict

# From a character's own frame to a file's, by the file's up axis and front.
FRAMES = {
    (up, front): Rotation.from_matrix(np.c_[ahead, np.cross(above, ahead), above]).as_quat()
    for up, above in (("y", turns.Y), ("z", turns.Z))
    for name, axis in zip("xyz", np.eye(3), strict=True)
    for front, ahead in (("+" + name, axis), ("-" + name, -axis))
    if name != up
}
BEAST_SPEED, BEAST_HEIGHT = 0.8, 0.7  # m/s and metres


def person(**clips):
    """The built-in person, coarsely meshed. Each keyword names a clip: one of that person's, or a Clip."""
    model = built_in("person")
    clips = {name: model.clips[clip] if isinstance(clip, str) else clip for name, clip in clips.items()}
    return Figure(model.skeleton, model.materials, model.bodies[0][1], clips)


def speed_of(gait):
    clip = built_in("person").clips[gait]
    return clip.stride / clip.duration


def natural_speed(character, gait):
    """As the animation takes it."""
    ladder = playbook_of(character).ladder
    reel = ladder.reels[ladder.names.index(gait)]
    return reel.stride / reel.duration


def travelling(gait, cycles=1, heading=0.0):
    """One of the built-in person's gaits with root motion, at 30 frames a second."""
    clip = built_in("person").clips[gait]
    phases = np.linspace(0, cycles, round(30 * cycles * clip.duration) + 1)
    poses = clip.at(phases % 1).astype(float)
    poses[:, 0, 4] += phases * clip.stride
    poses[:, 0] = turns.carried(np.r_[turns.about(turns.Z, np.radians(heading)), 0, 0, 0], poses[:, 0])
    return Clip(poses, cycles * clip.duration)


def reshaped(figure, shape):
    """With the joints and the mesh moved by a function of points. Its clips no longer suit it."""
    skeleton = replace(figure.skeleton, positions=shape(figure.skeleton.positions))
    return replace(figure, skeleton=skeleton, mesh=replace(figure.mesh, vertices=shape(figure.mesh.vertices)), clips={})


def nameless(figure):
    names = tuple(f"Bone.{joint:03}" for joint in range(len(figure.skeleton)))
    return replace(figure, skeleton=replace(figure.skeleton, names=names))


def beast(*names):
    """Boxes on four stiff legs. Its first clip trots in place at `BEAST_SPEED`, and the others nod."""
    hips = [(x, y, 0.4) for x in (0.35, -0.35) for y in (0.1, -0.1)]
    positions = np.array([(0, 0, 0.5), (0.45, 0, 0.55), *hips])
    skeleton = Skeleton(("body", "head", "a", "b", "c", "d"), np.array([-1, 0, 0, 0, 0, 0], np.int32), positions)
    boxes = [((0, 0, 0.5), (0.45, 0.15, 0.1)), ((0.55, 0, 0.6), (0.1, 0.08, 0.1))]
    boxes += [((x, y, 0.2), (0.03, 0.03, 0.2)) for x, y, _ in hips]
    corners = np.array(list(np.ndindex(2, 2, 2))) * 2 - 1
    quads = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]])
    vertices = np.concatenate([middle + corners * half for middle, half in boxes])
    triangles = np.concatenate([quads[:, half] + 8 * box for box in range(6) for half in ([0, 1, 2], [0, 2, 3])])
    joints, weights = np.outer(np.arange(48) // 8, (1, 0, 0, 0)), np.tile((1.0, 0, 0, 0), (48, 1))
    mesh = Mesh(vertices, turns.unit(vertices), triangles, joints, weights, np.zeros(48, int), np.ones((48, 3)))

    phases, duration = np.linspace(0, 1, 25), 0.8
    trot, nod = np.tile(skeleton.bind_pose, (2, 25, 1, 1))
    for leg, lead in zip(range(2, 6), (0, 0.5, 0.5, 0), strict=True):
        own = (phases + lead) % 1
        trot[:, leg, 4] += BEAST_SPEED * duration * (np.abs(own - 0.5) - 0.25)
        trot[:, leg, 6] += 0.08 * np.maximum(-np.sin(2 * np.pi * own), 0)
    nod[:, 1, :4] = turns.about(turns.Y, 0.3 * np.sin(2 * np.pi * phases))
    clips = {name: Clip(nod if order else trot, duration) for order, name in enumerate(names)}
    return Figure(skeleton, (Material("fur", (0.4, 0.2, 0.1)),), mesh, clips)


def as_gltf(figure, up="y", front="+z", scale=1.0, offset=(0, 0, 0)):
    figure, file = figure.moved(FRAMES[up, front], scale, offset), Gltf()
    skeleton, mesh = figure.skeleton, figure.mesh
    for name, parent, pose in zip(skeleton.names, skeleton.parents.tolist(), skeleton.bind_pose, strict=True):
        file.node(None if parent < 0 else parent, name=name, translation=pose[4:].tolist())
    file.mesh(mesh.vertices, mesh.joints, mesh.weights)
    attributes, primitives = file.primitive["attributes"], []
    for slot in np.unique(mesh.materials):
        material = figure.materials[slot]
        paint = file.add(
            "materials", name=material.name, pbrMetallicRoughness={"baseColorFactor": [*material.colour, 1]}
        )
        indices = file.accessor(mesh.triangles[mesh.materials[mesh.triangles[:, 0]] == slot].ravel(), "uint16")
        primitives.append({"attributes": attributes, "indices": indices, "material": paint})
    file["meshes"][0]["primitives"] = primitives
    file.node(mesh=0, skin=file.skin(range(len(skeleton)), [matrix(-at) for at in skeleton.positions]))
    for order, (name, clip) in enumerate(figure.clips.items()):
        times = np.linspace(0, clip.duration, len(clip.poses))
        for joint in range(len(skeleton)):
            file.keys(joint, "rotation", times, clip.poses[:, joint, :4], clip=order)
            if np.abs(clip.poses[:, joint, 4:] - skeleton.bind_pose[joint, 4:]).max() > 1e-6 * scale:
                file.keys(joint, "translation", times, clip.poses[:, joint, 4:], clip=order)
        file["animations"][order]["name"] = name
    return file


def as_bvh(clip, up="y", scale=100.0, figure=None):
    """A clip of the built-in person, or of another figure."""
    figure = replace(figure or person(), clips={"clip": clip}).moved(FRAMES[up, "+z" if up == "y" else "-y"], scale)
    skeleton, poses, order = figure.skeleton, figure.clips["clip"].poses, []

    def described(joint):
        order.append(joint)
        offset = " ".join(map(str, skeleton.bind_pose[joint, 4:] * (joint > 0)))
        channels = "3" if joint else "6 Xposition Yposition Zposition"
        head = f"{'JOINT' if joint else 'ROOT'} {skeleton.names[joint]}\n{{\nOFFSET {offset}\n"
        below = "".join(map(described, np.flatnonzero(skeleton.parents == joint))) or "End Site\n{\nOFFSET 0 0 0\n}\n"
        return f"{head}CHANNELS {channels} Zrotation Xrotation Yrotation\n{below}}}\n"

    text = f"HIERARCHY\n{described(0)}MOTION\nFrames: {len(poses)}\nFrame Time: {clip.duration / (len(poses) - 1)}\n"
    angles = Rotation.from_quat(poses[:, order, :4].reshape(-1, 4)).as_euler("ZXY", degrees=True)
    rows = np.c_[poses[:, 0, 4:], angles.reshape(len(poses), -1)]
    return text + "".join(" ".join(f"{value:.5f}" for value in row) + "\n" for row in rows)


def saved(path, made, **axes):
    """The path, as text, of a figure as a .glb or of a clip as a .bvh."""
    path.write_bytes(as_bvh(made, **axes).encode() if isinstance(made, Clip) else as_gltf(made, **axes).glb())
    return str(path)


def scene_with(character="own", **more):
    group = {"name": "crowd", "count": 8, "spawn": {"rect": [0, 0, 9, 9]}, "character": character}
    return scene_from_dict({"duration": 1, "ground": {"rect": [0, 0, 10, 10]}, "groups": [group]} | more)


def character_from(entry):
    """What an entry of `characters` comes to."""
    ((character, _),) = scene_with(characters={"own": entry}).characters_of(0)
    return character
