"""However a file builds its rig, our plain skeleton moves each vertex to where the specification puts it."""

import numpy as np
import pytest
from gltf_by_the_book import Book
from hypothesis import given, settings
from hypothesis import strategies as st
from made_gltf import STRIP, Gltf, hinge, matrix, turn
from scipy.spatial.transform import Rotation

from crowdwright.importers.gltf import gltf_uris, read_gltf
from crowdwright.rig import turns


def posed(figure, share=0.0, clip="clip 1"):
    return figure.mesh.skinned(figure.skeleton, figure.skeleton.placed(figure.clips[clip].at(share)))


def error_of(figure, book, number=0, shares=(0, 0.3, 0.8, 1), on_samples=True):
    """The largest, as a share of the figure's size."""
    name = list(figure.clips)[number]
    clip, errors = figure.clips[name], []
    steps = len(clip.poses) - 1
    for share in np.round(np.multiply(shares, steps)) / steps if on_samples else shares:
        truth = book.vertices(number, book.start(number) + share * clip.duration)
        ours = posed(figure, share, name)
        errors.append(np.abs(ours - truth).max() / np.ptp(truth, axis=0).max())
    return max(errors)


def random_rig(seed, scale, mirrored, rests_as_bound):
    """A tree in which only some nodes are joints, with two skins that have frames of their own."""
    random, file = np.random.default_rng(seed), Gltf()

    def any_turn():
        return turns.unit(random.normal(size=4)).tolist()

    top = matrix(random.normal(size=3), any_turn(), (-scale if mirrored else scale, scale, scale))
    file.node(matrix=top.T.ravel().tolist())
    for index in range(1, 9):
        sizes = random.choice([1, 1, 0.5, 2]) * random.choice([1, -1] if mirrored else [1], 3)
        offset = random.normal(size=3) / scale
        file.node(int(random.integers(index)), translation=offset.tolist(), rotation=any_turn(), scale=sizes.tolist())
    bound = Book(file.glb()).placed()
    joints = random.permutation(np.arange(1, 9))[:6].tolist()
    for own in (joints[:4], joints[2:]):
        frame = matrix(random.normal(size=3), any_turn(), random.uniform(0.5, 2, 3))
        followed = [random.permutation(4) for _ in range(12)]
        mesh = file.mesh(random.normal(size=(12, 3)), followed, random.dirichlet(np.ones(4), 12))
        skin = file.skin(own, np.linalg.inv(bound[own]) @ frame)
        file.node(mesh=mesh, skin=skin, translation=[5, 5, 5])  # The place of a skinned mesh's node must not count.
    for node in range(1, 9):
        if not rests_as_bound:
            file["nodes"][node] |= {"rotation": any_turn(), "translation": (random.normal(size=3) / scale).tolist()}
        kind = random.choice(["LINEAR", "STEP", "CUBICSPLINE"])
        rows = 9 if kind == "CUBICSPLINE" else 3
        if node in joints[:2] or random.random() < 0.6:
            file.keys(node, "rotation", [0.2, 0.4, 0.8], [any_turn() for _ in range(rows)], kind)
        if random.random() < 0.4:
            file.keys(node, "translation", [0.2, 0.6, 0.8], random.normal(size=(rows, 3)) / scale, kind)
    return file


@settings(max_examples=20)
@given(st.integers(0, 10**6), st.sampled_from([1, 0.01, 100]), st.booleans(), st.booleans())
def test_any_rig_moves_as_the_specification_says(seed, scale, mirrored, rests_as_bound):
    file = random_rig(seed, scale, mirrored, rests_as_bound)
    figure, book = file.read(), Book(file.glb())
    assert error_of(figure, book, shares=(0, 0.4, 1)) < 1e-4
    assert figure.skeleton.parents[0] == -1
    assert all(0 <= parent < joint for joint, parent in enumerate(figure.skeleton.parents) if joint)
    if rests_as_bound:
        assert figure.mesh.vertices == pytest.approx(book.vertices(), abs=1e-3)


@pytest.mark.parametrize(
    ("name", "joints", "clips"),
    [
        ("AnimationLibrary_Godot_Standard.gltf", 53, 46),
        ("Fox.glb", 24, 3),
        ("RiggedFigure.glb", 19, 1),
        ("bird-animations.glb", 55, 5),
    ],
)
def test_real_characters_move_as_the_specification_says(shared, name, joints, clips):
    folder = shared / "data" / "characters"
    data = (folder / name).read_bytes()
    files = {uri: (folder / uri).read_bytes() for uri in gltf_uris(data)}
    figure, book = read_gltf(data, files.__getitem__), Book(data, *files.values())
    assert (len(figure.skeleton), len(figure.clips)) == (joints, clips)
    assert figure.mesh.vertices == pytest.approx(book.vertices(), abs=1e-3)
    for number in range(clips)[:: -1 - clips // 6]:
        assert error_of(figure, book, number, shares=[0.37], on_samples=False) < 1e-3


def test_a_figure_saved_in_another_pose_is_bound_upright_on_its_floor():
    """As from Mixamo through Blender: the mesh has Z up in centimetres, and the nodes rest in a clip's first frame."""
    file = Gltf()
    armature = file.node(rotation=turn("x", -90), scale=[0.01] * 3)
    hips = file.node(armature, translation=[0, 0, 80], rotation=turn("x", 25))
    chest = file.node(hips, translation=[0, 0, 50], rotation=turn("y", 30))
    inverse_binds = [matrix((0, 0, -100)), matrix((0, 0, -150))]
    mesh = file.mesh(STRIP[:, [0, 2, 1]] * 100, np.tile([0, 1, 0, 0], (6, 1)), np.tile([0.5, 0.5, 0, 0], (6, 1)))
    file.node(mesh=mesh, skin=file.skin([hips, chest], inverse_binds))
    file.keys(chest, "rotation", [0, 1], [turn("y", 30), turn("z", 50)])
    figure, book = file.read(), Book(file.glb())
    assert figure.mesh.vertices - figure.mesh.vertices[0] == pytest.approx(STRIP, abs=1e-5)
    assert figure.skeleton.positions - figure.mesh.vertices[0] == pytest.approx(np.outer([1, 1.5], turns.Y), abs=1e-5)
    assert figure.mesh.vertices[:, 1].min() == pytest.approx(book.vertices()[:, 1].min(), abs=1e-5)
    assert error_of(figure, book) < 1e-5


@pytest.mark.parametrize("scale", [1.5, 0])
def test_a_joint_that_was_scaled_after_binding_keeps_that_size(scale):
    file = hinge()
    file["nodes"][1]["scale"] = [scale] * 3
    file.primitive["attributes"]["WEIGHTS_0"] = file.accessor([[1, 0, 0, 0]] * 5 + [[0, 1, 0, 0]])
    assert error_of(file.read(), Book(file.glb())) < 1e-5


def test_a_scale_that_only_the_clips_give_is_taken():
    file = hinge()
    file.keys(0, "scale", [0, 1], [[0.01] * 3] * 2)
    assert error_of(file.read(), Book(file.glb())) < 1e-5
    assert not file.read().notes


def test_props_follow_their_joints_and_their_own_keys():
    file = hinge()
    holder = file.node(1, translation=[0, 1, 0], rotation=turn("z", 40), scale=[2, 1, 0.5])
    file.node(holder, name="hat", mesh=file.mesh(STRIP * 0.3))
    wheel = file.node(1, name="wheel", mesh=file.mesh(STRIP * 0.2), translation=[1, 0, 0])
    file.keys(wheel, "rotation", [0, 1], [turn("y", 0), turn("y", 120)])
    figure = file.read()
    assert figure.skeleton.names == ("lower", "upper", "wheel")
    assert np.sort(posed(figure, 0.5), axis=0) == pytest.approx(
        np.sort(Book(file.glb()).vertices(0, 0.5), axis=0), abs=1e-5
    )


def test_several_roots_get_one_above_them_and_names_are_made_unique():
    file = hinge()
    del file["nodes"][0]["children"]
    file["nodes"][0]["name"] = file["nodes"][1]["name"] = "joint 1"
    figure = file.read()
    assert figure.skeleton.parents.tolist() == [-1, 0, 0]
    assert figure.skeleton.names == ("joint 1 2", "joint 1", "joint 1 3")
    assert error_of(figure, Book(file.glb())) < 1e-5


def test_a_mirrored_figure_still_faces_outwards():
    file = hinge()
    file["nodes"][0]["scale"] = [-1, 1, 1]
    file.primitive["attributes"]["NORMAL"] = file.accessor([turns.Z] * 6)
    mesh = file.read().mesh
    first, second, third = mesh.vertices[mesh.triangles.T]
    assert (np.cross(second - first, third - first)[:, 2] > 0).all()
    assert mesh.normals == pytest.approx(np.tile(turns.Z, (6, 1)))


@pytest.mark.parametrize(
    ("times", "duration", "poses"),
    [
        (np.arange(25) / 24, 1, 49),
        (np.arange(1, 32) / 30, 1, 31),
        (np.arange(31) * 1.001 / 30, 1.001, 31),
        (np.round(np.arange(121) / 120, 4), 1, 121),
        (np.array([0, 2, 5, 25]) / 25, 1, 51),
        ([0, 0.1234, 0.777, 1], 1, 61),
        ([0, 0.5, 0.5, 1], 1, 31),
        ([7], 1 / 30, 2),
    ],
)
def test_clips_are_sampled_evenly_on_their_own_keys_from_the_first(times, duration, poses):
    file = hinge()
    file.keys(0, "translation", times, np.outer(times, turns.X), clip=1)
    file.keys(1, "translation", [0], [[0, 3, 0]], clip=1)
    clip = file.read().clips["clip 2"]
    assert (clip.duration, len(clip.poses)) == (pytest.approx(duration), poses)
    assert clip.poses[:, 0, 4] == pytest.approx(np.linspace(times[0], times[-1], poses), abs=1e-4)
    assert clip.poses[:, 1, 5] == pytest.approx(3)


def test_a_moved_figure_is_the_same_figure_in_another_frame():
    figure = random_rig(1, 1, False, False).read()
    rotation = Rotation.from_euler("xyz", [0.3, 1, 2])
    moved = figure.moved(rotation.as_quat(), 2.5, (1, 2, 3))
    assert posed(moved, 0.3) == pytest.approx(rotation.apply(posed(figure, 0.3)) * 2.5 + [1, 2, 3], abs=1e-4)
    assert moved.mesh.normals == pytest.approx(rotation.apply(figure.mesh.normals), abs=1e-6)


def test_all_that_is_left_out_is_named_in_one_note():
    file = hinge()
    file.keys(1, "scale", [0, 1], [[1, 1, 1], [2, 2, 2]])
    file.primitive["targets"] = [{"POSITION": file.accessor(STRIP)}]
    assert "morph" not in file.read().notes[0]  # Targets that nothing moves are kept at their resting weights.
    file.keys(2, "weights", [0, 1], [0, 1])
    floor = file.node(name="floor", mesh=file.mesh(STRIP))
    file.keys(floor, "translation", [0, 1], STRIP[:2], clip=1)
    figure = read_gltf(file.glb(), {}.__getitem__, "hero.glb")
    assert list(figure.moved(turns.IDENTITY).notes) == [
        "hero.glb is read without animated scale; the motion of morph targets; "
        "meshes that follow no joint ('floor'); clips that move no joint ('clip 2')."
    ]
    assert posed(figure, 1) == pytest.approx(posed(hinge().read(), 1))
