"""The shaders pose the characters as Python does."""

import numpy as np
import pytest
from made_gltf import Gltf, matrix, turn
from made_shots import cast, laps, make_page
from made_takes import make_rows
from numpy.lib.recfunctions import structured_to_unstructured

from crowdwright.motion.animation import Animation
from crowdwright.take import STATES

SAME_CONTROLS = 0.0015  # metres. The page rounds positions to 1 mm, and headings to 0.1°.
PACKED = 0.008  # metres, with the page's own rounded controls
SIT, FLY = STATES.index("sit"), STATES.index("fly")
FRAMES = 96


def joints(player, frame, **options):
    figures = player.page.evaluate(
        "([frame, options]) => (crowdwright.seek(frame), crowdwright.figures(options))", [frame, options]
    )
    return {figure["id"]: np.array(figure["joints"]) for figure in figures}


def assert_agree(player, animation, frames):
    for frame in frames:
        wanted = {id: np.array([*named.values()]) for id, named in animation.joints(frame).items()}
        controls = structured_to_unstructured(animation.frame(frame).controls).tolist()
        for options, metres in (({"controls": controls}, SAME_CONTROLS), ({}, PACKED)):
            shown = joints(player, frame, **options)
            assert shown.keys() == wanted.keys()
            errors = {id: np.linalg.norm(shown[id] - wanted[id], axis=1).max() for id in wanted}
            assert max(errors.values()) < metres, (frame, errors)


def medley():
    """A walker, a runner, a sitter who leaves, an idler, a climber who turns, and a bird."""
    for frame in range(FRAMES):
        t = frame / 24
        x, y = -2.5 + t, 3 + 0.5 * np.sin(t)
        spots = [(1.3 * t, -3, 0), (4 * t - 8, -5, 0), (-8, 2, 0), (-8, 0, 0), (x, y, 0.15 * (x > 0)), (4 * t, 0, 3)]
        yield make_rows(
            spots,
            heading=[0, 0, -90, 135, round(np.degrees(np.arctan(0.5 * np.cos(t)))), 0],
            speed=[1.3, 4, 0, 0, 1.1, 4],
            state=[0, 0, SIT * (4 <= frame < 88), 0, 0, FLY],
            pitch=[0] * 5 + [round(20 * np.sin(2 * t))],
            bank=[0] * 5 + [frame // 3],
        )


def test_walking_running_sitting_cheering_flying_and_planted_feet(tmp_path, open_page):
    changes = {
        "terrain": [{"rect": [0, 2, 3, 5], "height": 0.15}],
        "stands": {"main": {"rect": [-9.5, 2, -6.5, 5], "facing": -90}},
        "groups": [cast("red"), cast("blue", fly={"altitude": [1, 5], "min_speed": 1}, speed=4)],
        "cues": [{"t": 1.5, "duration": 1.5, "rise": False}],
    }
    take, page = make_page(tmp_path, medley(), changes=changes, group_of=[0] * 5 + [1])
    player, animation, frames = open_page(page), Animation(take), [0, 24, 38, 52, 66, 95]
    controls = np.stack([each.controls for each in animation.frames(frames)])
    for name in ("stepping", "sitting", "rising", "aloft", "flapping", "acting"):
        assert controls[name].min() == 0 and controls[name].max() > 0.9, name
    assert controls["gait"][:, 1].min() > controls["gait"][:, 0].max() + 1
    assert (abs(controls["feet"]).max(axis=(0, 1, 2))[:4] > 0.03).all()
    assert_agree(player, animation, frames)


def test_between_frames_joints_move_smoothly_past_the_end_of_a_stride(tmp_path, open_page):
    player = open_page(make_page(tmp_path, laps(1, 26))[1])
    moments = player.page.evaluate(
        """() => [...Array(51).keys()].map(half => {
            crowdwright.seek(half / 2);
            return crowdwright.figures()[0].joints;
        })"""
    )
    whole, halves = np.array(moments[::2]), np.array(moments[1::2])
    moves = np.linalg.norm(np.diff(whole, axis=0), axis=-1).max(axis=1)
    strays = np.linalg.norm(halves - (whole[1:] + whole[:-1]) / 2, axis=-1).max(axis=1)
    assert moves.min() > 0.04 and (strays < 0.25 * moves).all()


def write_reed(path, links=40):
    """A two-sided strip, 2 m tall and 1 m wide, on a long chain of joints. Its texture is green below, yellow above."""
    file, heights = Gltf(), np.linspace(0, 2, links + 1)
    chain = [file.node(name="link0")]
    for link in range(1, links):
        chain.append(file.node(chain[-1], name=f"link{link}", translation=[0, heights[1], 0]))
    rungs = (np.arange(links)[:, None] + [0, 0, 1, 1, 0, 1]).ravel()
    vertices = np.c_[np.tile([-0.5, 0.5, -0.5, -0.5, 0.5, 0.5], links), heights[rungs], 0 * rungs]
    picture = np.repeat([[[255, 255, 0]], [[0, 255, 0]]], 8, axis=0)
    paint = {"baseColorTexture": {"index": file.texture(picture)}}
    material = file.add("materials", name="leaf", pbrMetallicRoughness=paint, doubleSided=True)
    first = np.array([1, 0, 0, 0])
    mesh = file.mesh(vertices, np.outer(rungs.clip(max=links - 1), first), np.tile(first, (len(rungs), 1)))
    file.primitive["material"] = material
    file.primitive["attributes"]["TEXCOORD_0"] = file.accessor(np.c_[vertices[:, 0] + 0.5, 1 - vertices[:, 1] / 2])
    file.node(mesh=mesh, skin=file.skin(chain, [matrix((0, -height, 0)) for height in heights[:-1]]))
    for node in chain:
        file.keys(node, "rotation", [0, 1, 2], [turn("x", degrees) for degrees in (-0.2, 0.3, -0.2)])
    file["animations"][0]["name"] = "idle"
    path.write_bytes(file.glb())


def test_an_own_character_mixed_with_people_is_posed_and_textured(tmp_path, open_page):
    write_reed(tmp_path / "reed.glb")
    changes = {
        "characters": {"reed": {"file": tmp_path / "reed.glb", "front": "+z", "up": "y"}},
        "groups": [cast("red", character={"reed": 2, "person": 1}), cast("blue")],
    }
    spots = np.array([[-2, -3, 0], [0, -3, 0], [2, -3, 0]])
    take, page = make_page(tmp_path, [make_rows(spots, heading=[-90, 90, -90])] * 13, changes=changes)
    player, animation = open_page(page), Animation(take)
    assert_agree(player, animation, [0, 12])
    reeds = [spot for spot, named in zip(spots, animation.joints(12).values(), strict=True) if len(named) >= 40]
    colours = player.colours_at(*(spot + np.array([0, 0, z]) for spot in reeds for z in (0.5, 1.5)))
    red, green, blue = colours.reshape(2, 2, 3).T
    assert (green > 2 * blue).all() and (red[0] < 0.5 * green[0]).all()
    assert red[1] == pytest.approx(green[1], abs=0.05)
