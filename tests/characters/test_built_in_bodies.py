"""The built-in figures' meshes."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from crowdwright.characters.built_in import MAKERS, built_in
from crowdwright.characters.character import MODEL_RADIUS
from crowdwright.rig import turns

BODIES = [("person", build) for build in range(6)] + [("bird", 0), ("cart", 0)]
BUDGETS = {"person": (1500, 500, 99), "bird": (350, 130, 60), "cart": (1500, 500, 130)}  # triangles


def areas(corners):
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2


def patches(figure, mesh, clip, towards):
    """The pixels of each material that are seen from a direction."""
    points = mesh.skinned(figure.skeleton, figure.skeleton.placed(figure.clips[clip].poses[0]))
    towards = turns.unit(np.array(towards, float))
    right = turns.unit(np.cross(turns.Z, towards))
    corners = (points @ np.array([right, np.cross(towards, right), towards]).T)[mesh.triangles]
    pixels = 600 + corners[..., :2] * 550 / np.abs(figure.bodies[0][0].vertices).max()
    picture = Image.new("L", (1200, 1200))
    pen, faces_us = ImageDraw.Draw(picture), areas(corners)[:, 2] > 0
    for face in np.argsort(corners[..., 2].mean(axis=1)):
        if faces_us[face]:
            pen.polygon(pixels[face].ravel().tolist(), 1 + int(mesh.materials[mesh.triangles[face, 0]]))
    return np.array(picture.histogram()[1 : 1 + len(figure.materials)])


def test_the_person_has_the_joints_that_retargeting_tools_know():
    parts = ("Shoulder", "Arm", "ForeArm", "Hand", "UpLeg", "Leg", "Foot", "ToeBase")
    limbs = [side + part for side in ("Left", "Right") for part in parts]
    assert built_in("person").skeleton.names == ("Hips", "Spine", "Spine1", "Neck", "Head", *limbs)


@pytest.mark.parametrize("name", MAKERS)
def test_parents_come_before_their_children(name):
    parents = built_in(name).skeleton.parents
    assert parents[0] == -1
    assert ((parents[1:] >= 0) & (parents[1:] < np.arange(1, len(parents)))).all()


@pytest.mark.parametrize(("name", "build"), BODIES)
def test_each_level_keeps_to_its_budget(name, build):
    for mesh, most in zip(built_in(name).bodies[build], BUDGETS[name], strict=True):
        assert 0.75 * most < len(mesh.triangles) <= most


@pytest.mark.parametrize(("name", "build"), BODIES)
def test_weights_add_up_to_one_with_the_largest_first(name, build):
    figure = built_in(name)
    for mesh in figure.bodies[build]:
        np.testing.assert_allclose(mesh.weights.sum(axis=1), 1, atol=1e-6)
        assert (mesh.weights >= 0).all() and (np.diff(mesh.weights, axis=1) <= 0).all()
        assert (mesh.joints[mesh.weights == 0] == 0).all() and mesh.joints.max() < len(figure.skeleton)


@pytest.mark.parametrize(("name", "build"), BODIES)
def test_faces_and_normals_point_outwards(name, build):
    for mesh in built_in(name).bodies[build]:
        corners = mesh.vertices[mesh.triangles].astype(float)
        facing = areas(corners)
        np.testing.assert_allclose(np.linalg.norm(mesh.normals, axis=1), 1, atol=1e-5)
        assert np.linalg.norm(facing, axis=1).min() > 1e-8
        assert ((mesh.normals[mesh.triangles].sum(axis=1) * facing).sum(axis=1) > 0).all()
        # Neighbours are wound alike if no edge is run twice in one direction, and outwards if they enclose a volume.
        edges = np.stack([mesh.triangles, np.roll(mesh.triangles, 1, axis=1)], axis=-1).reshape(-1, 2)
        assert len(np.unique(edges, axis=0)) == len(edges)
        assert ((corners[:, 0] - mesh.vertices.mean(axis=0)) * facing).sum() > 0


@pytest.mark.parametrize(("name", "build"), BODIES)
def test_a_triangle_has_one_material(name, build):
    for mesh in built_in(name).bodies[build]:
        assert (np.ptp(mesh.materials[mesh.triangles], axis=1) == 0).all()


@pytest.mark.parametrize(("name", "build"), BODIES)
def test_no_seam_cracks_open_in_a_pose(name, build):
    figure = built_in(name)
    placed = figure.skeleton.placed(np.stack([clip.at(0.3) for clip in figure.clips.values()]))
    for mesh in figure.bodies[build]:
        _, first, twin = np.unique(mesh.vertices.round(6) + 0.0, axis=0, return_index=True, return_inverse=True)
        points = mesh.skinned(figure.skeleton, placed)
        assert np.abs(points - points[:, first[twin.ravel()]]).max() < 1e-5


@pytest.mark.parametrize("towards", [(1, 0.3, 0.4), (-0.3, 1, 0.4)])
@pytest.mark.parametrize(("name", "build"), BODIES)
def test_a_coarser_level_covers_as_much_in_the_same_colours(name, build, towards):
    figure = built_in(name)
    near, middle, far = (
        patches(figure, mesh, "glide" if name == "bird" else "idle", towards) for mesh in figure.bodies[build]
    )
    for finer, coarser in ((near, middle), (middle, far)):
        assert coarser.sum() == pytest.approx(finer.sum(), rel=0.12)
        np.testing.assert_allclose(coarser / coarser.sum(), finer / finer.sum(), atol=0.1)


def test_people_are_of_an_adults_height_and_stand_on_the_floor():
    for levels in built_in("person").bodies:
        for mesh in levels:
            assert mesh.vertices[:, 2].min() == 0
            assert mesh.vertices[:, 2].max() == pytest.approx(1.75, abs=0.02)


def test_the_cart_stands_within_its_agents_circle():
    for mesh in built_in("cart").bodies[0]:
        assert 0.9 < np.linalg.norm(mesh.vertices[:, :2], axis=1).max() / MODEL_RADIUS <= 1
        assert mesh.vertices[:, 2].min() == pytest.approx(0, abs=1e-6)
