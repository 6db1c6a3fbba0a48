"""Puts a file's meshes, joints and clips together as one figure."""

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.binding import Skin, Weighted, applied, bind_pose, read_skin
from crowdwright.importers.gltf.document import listed
from crowdwright.importers.gltf.joints import Joints, Tracks
from crowdwright.importers.gltf.limits import FEWER_JOINTS, MOST_PRIMITIVES, damaged, within
from crowdwright.importers.gltf.materials import Palette, unhidden
from crowdwright.importers.gltf.nodes import Nodes, stretch
from crowdwright.importers.gltf.primitives import Patch, heaviest, patches_of
from crowdwright.importers.gltf.storage import Storage
from crowdwright.importers.gltf.tracks import tracks_of
from crowdwright.importers.rigged import LARGEST, MOST_JOINTS, Figure, unique_names
from crowdwright.rig import Mesh, turns

SLIGHT_SCALE = 0.01  # A change of size by less than this share is rounding, and not worth a warning.


def assemble(storage: Storage, name: str) -> Figure:
    root, nodes = storage.root, Nodes(storage.root)
    shown = _shown(root, nodes)
    within(MOST_PRIMITIVES, len(shown), "meshes")
    used = dict.fromkeys(root.nodes[node].skin for node in shown)
    skins = {index: read_skin(storage, index) for index in used if index is not None}
    chosen = {node for skin in skins.values() for node in skin.nodes.tolist()}
    within(MOST_JOINTS, len(chosen), "joints", FEWER_JOINTS)
    worn = [node for node in shown if root.nodes[node].skin is not None or not chosen.isdisjoint(nodes.above(node))]
    patches = unhidden(root, patches_of(storage, worn))
    if all(patch.skin is None for patch in patches):
        cause = "has no skin: no mesh in its scene is bound to joints"
        raise UnreadableError(cause, "Bind the mesh to a skeleton, and export both with skinning turned on")
    clip_names = unique_names((animation.name for animation in root.animations), "clip")
    animations = {clip: tracks_of(storage, each, clip) for clip, each in zip(clip_names, root.animations, strict=True)}
    rescaled = _settle_scales(nodes, list(animations.values()))
    rest = nodes.at_rest()

    parts = [_weighted(patch, skins) for patch in patches]
    bind = bind_pose(nodes, rest, [part for patch, part in zip(patches, parts, strict=True) if patch.skin is not None])
    keyed = {node for tracks in animations.values() for node, path in tracks if path != "scale"}
    # A prop with keys of its own needs a joint of its own, as does one that hangs from none.
    carriers, stops = set(), chosen | keyed | {nodes.world}
    for patch in patches:
        if patch.skin is None:
            carriers.add(next(node for node in nodes.above(patch.node) if node in stops))
    joints = Joints(root, nodes, chosen | carriers, bind)
    palette = Palette(storage, patches)
    mesh = _merged([_bound(*pair, bind, joints, palette) for pair in zip(patches, parts, strict=True)])
    if not max(np.abs(mesh.vertices).max(), np.abs(joints.skeleton.positions).max()) <= LARGEST:
        raise damaged(f"its skin puts a vertex or a joint beyond {LARGEST:.0e}")
    clips = joints.clips(animations)

    loose = [root.nodes[node].name or f"node {node}" for node in sorted(set(shown) - set(worn))]
    idle = [clip for clip in clip_names if clip not in clips]
    sizes = np.linalg.svd(rest[[nodes.parents[node] for node in joints.needed if node in keyed], :3, :3])[1]
    morphed = {each.target.node for clip in root.animations for each in clip.channels if each.target.path == "weights"}
    losses = {
        "animated scale": not rescaled.isdisjoint([*joints.needed, *worn]),
        "shear from unevenly scaled joints": (sizes[:, 0] > sizes[:, 2] * (1 + SLIGHT_SCALE)).any(),
        "the motion of morph targets": not morphed.isdisjoint(worn),
        f"transparency ({listed(palette.see_through)})": palette.see_through,
        f"meshes that follow no joint ({listed(loose)})": loose,
        f"clips that move no joint ({listed(idle)})": idle,
    }
    lost = "; ".join(loss for loss, happens in losses.items() if happens)
    return Figure(joints.skeleton, palette.materials, mesh, clips, (f"{name} is read without {lost}.",) if lost else ())


def _shown(root: schema.Root, nodes: Nodes) -> list[int]:
    """The nodes with meshes in the file's main scene, or in all of it if that has no skin."""
    meshes = [node for node in nodes.order[1:] if root.nodes[node].mesh is not None]
    tops = set(schema.item(root.scenes, root.scene, "scene").nodes) if root.scenes else set()
    inside = [node for node in meshes if not tops.isdisjoint(nodes.above(node))]
    return inside if any(root.nodes[node].skin is not None for node in inside) else meshes


def _settle_scales(nodes: Nodes, animations: list[Tracks]) -> set[int]:
    """Gives a node the scale that its keys all hold, if they do. Returns those whose keys are lost."""
    keys: dict[int, list[np.ndarray]] = {}
    for tracks in animations:
        for (node, path), track in tracks.items():
            if path == "scale":
                keys.setdefault(node, []).append(track.values)
    lost = set()
    for node, values in keys.items():
        scales = np.concatenate(values).astype(float)
        if len(values) == sum(map(bool, animations)) and np.allclose(scales, scales[0], rtol=1e-4, atol=0):
            nodes.stretches[node] = stretch(scales[0])
        elif not np.allclose(scales, nodes.stretches[node].diagonal(), rtol=SLIGHT_SCALE, atol=1e-5):
            lost.add(node)
    return lost


def _weighted(patch: Patch, skins: dict[int, Skin]) -> Weighted:
    """A rigid mesh is a skin of one joint: its own node."""
    vertices = patch.shaped("POSITION")
    if patch.skin is not None:
        return Weighted(skins[patch.skin], vertices, *patch.influences(vertices, len(skins[patch.skin].nodes)))
    weights = np.tile([1.0, 0, 0, 0], (len(vertices), 1))
    return Weighted(Skin(np.array([patch.node]), np.eye(4)[None]), vertices, np.zeros_like(weights, int), weights)


def _bound(patch: Patch, part: Weighted, bind: np.ndarray, joints: Joints, palette: Palette) -> Mesh:
    matrices = part.matrices(bind)
    vertices, linear = applied(matrices, part.vertices), matrices[..., :3]
    mirrored = np.linalg.det(linear) < 0
    triangles = np.where(mirrored[patch.triangles[:, :1]], patch.triangles[:, ::-1], patch.triangles)
    normals = np.zeros_like(vertices)
    if "NORMAL" in patch.primitive.attributes:
        cofactors = np.cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]])  # The inverse's transpose, times its volume.
        normals = np.einsum("nij,nj->ni", cofactors, patch.shaped("NORMAL")) * np.where(mirrored, -1, 1)[:, None]
    if (missing := np.linalg.norm(turns.unit(normals), axis=1) < 0.5).any():
        first, second, third = vertices[triangles.T]
        around = np.zeros_like(vertices)
        np.add.at(around, triangles, np.cross(second - first, third - first)[:, None])
        normals[missing] = np.where(np.linalg.norm(around, axis=1, keepdims=True) > 1e-30, around, turns.Y)[missing]
    followed, weights = heaviest(joints.of_node[part.skin.nodes[part.joints]], part.weights)
    weights = weights.astype(np.float32)
    material, shades, uvs = palette.paint(patch)
    return Mesh(
        vertices=vertices.astype(np.float32),
        normals=turns.unit(normals).astype(np.float32),
        triangles=triangles.astype(np.int32),
        joints=np.where(weights > 0, followed, 0).astype(np.int32),
        weights=weights,
        materials=np.full(len(vertices), material, np.int32),
        shades=shades.astype(np.float32),
        uvs=uvs.astype(np.float32) if any(each.texture for each in palette.materials) else None,
    )


def _merged(meshes: list[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes[:-1])], dtype=np.int32)
    columns = {
        field: np.concatenate([getattr(mesh, field) for mesh in meshes])
        for field, values in vars(meshes[0]).items()
        if values is not None
    }
    columns["triangles"] = np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)])
    return Mesh(**columns)
