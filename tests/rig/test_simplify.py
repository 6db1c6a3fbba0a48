"""Coarser meshes keep the figure's outline, joints and colours, and its limbs stay apart."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwright.importers.gltf import read_gltf
from crowdwright.rig import Mesh, Skeleton, turns
from crowdwright.rig.simplify import levels_of_detail

# Hips, then the hip and knee of each leg.
LEGS = Skeleton(
    ("hips", "left", "left knee", "right", "right knee"),
    np.array([-1, 0, 1, 0, 3], np.int32),
    np.array([[0, 0, 1], [0, 0.1, 1], [0, 0.1, 0.5], [0, -0.1, 1], [0, -0.1, 0.5]]),
)


def mesh_of(vertices, triangles, joints, weights, materials=0, shades=1):
    count = len(vertices)
    return Mesh(
        np.asarray(vertices, np.float32),
        np.tile(turns.X, (count, 1)).astype(np.float32),
        np.asarray(triangles, np.int32),
        np.broadcast_to(joints, (count, 4)).astype(np.int32),
        np.broadcast_to(weights, (count, 4)).astype(np.float32),
        np.broadcast_to(materials, count).astype(np.int32),
        np.broadcast_to(shades, (count, 3)).astype(np.float32),
    )


def grid(rows, columns):
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    return np.concatenate([np.add(corner, [0, 1, columns + 1]), np.add(corner, [0, columns + 1, columns])])


def legs(rows=41, columns=25):
    """Two open tubes that touch all along. Each has its own material, and darkens towards the foot."""
    z, angle = (
        each.ravel() for each in np.meshgrid(np.linspace(0, 1, rows), np.linspace(0, 2 * np.pi, columns), indexing="ij")
    )
    tube = np.c_[0.1 * np.cos(angle), 0.1 * np.sin(angle), z]
    thigh = np.clip((z - 0.45) * 10, 0, 1)
    joints = np.where(thigh[:, None] >= 0.5, [1, 2, 0, 0], [2, 1, 0, 0])
    weights = np.c_[np.maximum(thigh, 1 - thigh), np.minimum(thigh, 1 - thigh), 0 * z, 0 * z]
    return mesh_of(
        np.r_[tube + 0.1 * turns.Y, tube - 0.1 * turns.Y],
        np.r_[grid(rows, columns), grid(rows, columns) + len(tube)],
        np.r_[joints * (weights > 0), (joints + 2) * (weights > 0)],
        np.r_[weights, weights],
        np.repeat([0, 1], len(tube)),
        np.r_[z, z][:, None],
    )


def overlaps(levels, skeleton, pose, axes):
    """How well each coarser level's outline fits the finest: their intersection over their union."""
    outlines = []
    for mesh in levels:
        triangles = shapely.polygons(mesh.skinned(skeleton, skeleton.placed(pose))[:, axes][mesh.triangles])
        outlines.append(shapely.union_all(triangles[shapely.area(triangles) > 1e-9]))
    return [(outline & outlines[0]).area / (outline | outlines[0]).area for outline in outlines[1:]]


@pytest.fixture(scope="module")
def levels():
    return levels_of_detail(legs(), LEGS)


def test_the_levels_have_the_stated_sizes(levels):
    assert [len(mesh.triangles) for mesh in levels] == pytest.approx([3840, 1500, 400, 100], rel=0.05)
    assert [len(levels_of_detail(legs(rows, 11), LEGS)) for rows in (3, 11, 31)] == [1, 2, 3]


def test_legs_that_touch_stay_apart_in_their_own_colours(levels):
    for mesh in levels:
        is_right = mesh.joints[:, 0] > 2
        assert not np.ptp(is_right[mesh.triangles].astype(int), axis=1).any()
        assert np.array_equal(is_right, mesh.materials == 1)
        assert mesh.shades[:, 0] == pytest.approx(mesh.vertices[:, 2], abs=0.2)
    for mesh in levels[1:]:
        outwards = turns.unit(mesh.vertices[:, :2] - LEGS.positions[mesh.joints[:, 0], :2])
        assert (mesh.normals[:, :2] * outwards).sum(axis=1).min() > 0.7


def test_the_outline_holds_in_a_stride_with_a_bent_knee(levels):
    pose = LEGS.bind_pose
    pose[1:4, :4] = turns.about(turns.Y, [-0.8, 1.2, 0.5])
    assert (np.array(overlaps(levels, LEGS, pose, [0, 2])) > [0.97, 0.93, 0.8]).all()


def test_legs_that_poke_through_their_trousers_wear_them():
    skin, cloth = legs(21, 16), legs(17, 21)
    axes = LEGS.positions[cloth.joints[:, 0]] * [1, 1, 0]
    dressed = mesh_of(
        np.r_[skin.vertices, (cloth.vertices - axes) * [1.06, 1.06, 1.02] + axes - 0.01 * turns.Z],
        np.r_[skin.triangles, cloth.triangles + len(skin.vertices)],
        np.r_[skin.joints, cloth.joints],
        np.r_[skin.weights, cloth.weights],
        np.repeat([0, 1], [len(skin.vertices), len(cloth.vertices)]),
    )
    for mesh in levels_of_detail(dressed, LEGS)[1:]:
        middles = mesh.vertices[mesh.triangles].mean(axis=1)
        in_view = (np.abs(middles[:, 2] - 0.5) < 0.3) & (np.abs(middles[:, 1]) > 0.05)  # The tubes' ends are open.
        assert mesh.materials[mesh.triangles[in_view]].mean() > 0.95


def test_hairline_cracks_are_closed():
    whole = legs(21, 13)
    corners = whole.triangles.ravel()
    vertices = whole.vertices[corners] + np.random.default_rng(1).uniform(-2e-5, 2e-5, (len(corners), 3))
    cracked = mesh_of(vertices, np.arange(len(corners)).reshape(-1, 3), whole.joints[corners], whole.weights[corners])
    assert overlaps([whole, levels_of_detail(cracked, LEGS)[-1]], LEGS, LEGS.bind_pose, [0, 2]) > [0.8]


def test_a_flat_sheet_keeps_its_edges():
    y, z = np.indices((15, 15)).reshape(2, -1) / 14
    cape = mesh_of(np.c_[0 * y, y, z], grid(15, 15), 0, [1, 0, 0, 0])
    assert overlaps(levels_of_detail(cape, LEGS), LEGS, LEGS.bind_pose, [1, 2]) > [0.98]


def test_a_real_character_keeps_its_outline_and_its_mean_colour(shared):
    fox = read_gltf((shared / "data" / "characters" / "Fox.glb").read_bytes(), {}.__getitem__)
    levels = levels_of_detail(fox.mesh, fox.skeleton)
    assert overlaps(levels, fox.skeleton, fox.clips["Run"].at(0.05), [1, 2]) > [0.8]
    means = []
    for mesh in levels:
        first, second, third = mesh.vertices[mesh.triangles.T]
        areas = np.linalg.norm(np.cross(second - first, third - first), axis=1)
        means.append(np.average(mesh.shades[mesh.triangles].mean(axis=1), axis=0, weights=areas))
    assert means[1] == pytest.approx(means[0], abs=0.06)


@settings(max_examples=8)
@given(
    st.integers(0, 10**6),
    st.sampled_from([3, 30, 600]),
    st.sampled_from([(1, 1, 1), (1, 1, 0), (1e4, 0, 0), (0, 0, 0)]),
)
def test_any_heap_of_triangles_gives_sound_meshes(seed, count, spread):
    random = np.random.default_rng(seed)
    joints = np.c_[random.integers(5, size=count), np.zeros((count, 3))]
    heap = mesh_of(random.random((count, 3)) * spread, random.integers(count, size=(250, 3)), joints, [1, 0, 0, 0])
    levels = levels_of_detail(replace(heap, uvs=random.random((count, 2), np.float32)), LEGS)
    for mesh in levels[1:]:
        assert 0 < len(mesh.triangles) <= 100
        assert np.array_equal(np.unique(mesh.triangles), np.arange(len(mesh.vertices)))
        assert np.abs(mesh.vertices).max() <= 2 * max(spread)
        assert np.allclose(np.linalg.norm(mesh.normals, axis=1), 1)
        assert np.allclose(mesh.shades, 1)
        assert mesh.uvs.shape == (len(mesh.vertices), 2)
