"""What is drawn, judged by plain geometry."""

import numpy as np
import pytest
from filmed import SIZE, colour_at, is_red, picture, projected, shot, still
from made_characters import as_gltf, person
from PIL import Image, ImageDraw

from crowdwright.motion.animation import Animation
from crowdwright.render import crowd
from crowdwright.render.output import pictures
from crowdwright.rig import turns
from crowdwright.scene import Camera

FRONT = ((4, 0, 1), (0, 0, 1), 35)
ABOVE = ((0, -0.01, 30), (0, 0, 0), 40)
KNOT = np.random.default_rng(2).uniform(-4, 4, (40, 2))


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    """Somebody who faces +X, and then nobody."""
    return shot(tmp_path_factory.mktemp("alone"), [[[0, 0]], []])[0]


@pytest.fixture(scope="module")
def knot(tmp_path_factory):
    return shot(tmp_path_factory.mktemp("knot"), [KNOT] * 12, obstacles=[{"circle": [6, 0, 1], "height": 3}])[0]


def test_a_person_covers_just_the_pixels_of_the_posed_mesh(alone):
    view, size, fine = ((3, 1, 0.001), (0, 0, 0.9), 50), (180, 300), 8  # From the floor, all is against the sky.
    animation = Animation(alone)
    cast, performance = animation.cast, animation.frame(0)
    character, root = cast.characters[0], performance.roots[0]
    mesh = character.bodies[cast.looks[cast.look[0]].body][0]
    skin = mesh.skinned(character.skeleton, animation.poses(0, performance.controls, placed=True)[0])
    corners = projected(root[4:] + turns.turned(root[:4], skin * cast.scale[0]), *view, size)
    mask = Image.new("L", (size[0] * fine, size[1] * fine))
    for triangle in corners[mesh.triangles] * fine:
        ImageDraw.Draw(mask).polygon(triangle.ravel().tolist(), 255)
    cover = np.asarray(mask.reduce(fine)) / 255
    change = np.abs(picture(alone, still(*view), 0, size) - picture(alone, still(*view), 1, size)).max(axis=-1)
    sky = slice(int(projected((0, 0, 0.05), *view, size)[1]))
    assert (cover[sky] == 1).sum() > 1500
    assert (change[sky][cover[sky] == 1] > 0).all()
    assert (change[sky][cover[sky] == 0] > 0).sum() < 5


def test_people_wear_their_group_s_colour_and_an_empty_frame_shows_the_set(alone):
    full, empty = (picture(alone, still(*FRONT), frame) for frame in (0, 1))
    assert is_red(colour_at(full, (0, 0, 1.2), *FRONT))
    assert not is_red(empty).any()
    assert empty[0, 80, 2] > empty[0, 80, 0] + 30  # sky
    assert np.ptp(empty[-1, 80]) < 25  # paving


def test_a_wall_hides_what_is_behind_it_only(tmp_path):
    take, _ = shot(tmp_path, [[[0, 1], [2, -0.5]]], obstacles=[{"rect": [0.9, -9, 1, 9], "height": 3}])
    columns = np.flatnonzero(is_red(picture(take, still(*FRONT))).any(axis=0))
    assert 0 < columns.min() < columns.max() < SIZE[0] / 2


def test_a_tower_s_shadow_is_as_long_as_the_sun_makes_it(tmp_path):
    take, _ = shot(tmp_path, [[]], obstacles=[{"circle": [0, 0, 0.6], "height": 4}])
    image = picture(take, still(*ABOVE), size=(320, 180)).sum(axis=-1)
    rows, columns = np.nonzero(image < (np.median(image) + np.percentile(image, 1)) / 2)
    reach = np.hypot(columns - 160, rows - 90).max() * 30 * 36 / 40 / 320
    assert reach == pytest.approx(4 / np.tan(np.radians(36)) + 0.6, abs=0.2)


def test_somebody_outside_the_picture_still_casts_a_shadow_into_it(tmp_path):
    take, _ = shot(tmp_path, [[[-1.6, -0.85]], []])
    full, empty = (picture(take, still((0, -0.01, 4), (0, 0, 0), 100), frame) for frame in (0, 1))
    assert not is_red(full).any()
    assert (full.sum(axis=-1) < 0.75 * empty.sum(axis=-1)).mean() > 0.1


def test_open_ground_does_not_shade_itself(tmp_path):
    take, _ = shot(tmp_path, [[[-60, 60]]], obstacles=[{"circle": [60, -60, 1], "height": 4}])
    image = picture(take, still(*ABOVE)).sum(axis=-1)
    assert image.min() > 0.9 * image.max()


def test_edges_are_smooth(tmp_path):
    take, _ = shot(tmp_path, [[]], obstacles=[{"polygon": [[0, -9], [-1, 9], [-9, 0]], "height": 2}])
    image = picture(take, still(*FRONT))[..., 2]
    row = int(projected((-0.5, 0, 2), *FRONT)[1])
    assert len(np.unique(image[row, 20:140])) > 10


def test_a_moving_obstacle_is_where_its_marker_is(tmp_path):
    markers = {"gate": {"keys": [{"t": 0, "position": [-8, 0]}, {"t": 1, "position": [8, 0]}]}}
    obstacles = [{"circle": [0, 0, 1], "follow": "gate"}]
    take, _ = shot(tmp_path, [[]] * 5, fps=4, start_frame=1001, markers=markers, obstacles=obstacles)
    for frame, x in ((1001, -8), (1004, 4)):
        image = picture(take, still(*ABOVE), frame)
        rows, columns = np.nonzero(image[..., 0] - image[..., 2] > 50)
        assert [columns.mean() + 0.5, rows.mean() + 0.5] == pytest.approx(projected((x, 0, 1.3), *ABOVE), abs=1)


def test_a_wall_that_passes_behind_the_lens_has_no_holes(tmp_path):
    markers, wall = {"gate": {"keys": [{"t": 0, "position": [0, 0]}]}}, {"rect": [-50, 0.1, 50, 1], "height": 40}
    take, _ = shot(tmp_path, [[]], markers=markers, obstacles=[wall | {"follow": "gate"}])
    image = picture(take, still((0, 0, 2), (9, 0, 2), 18))
    is_wall = image[..., 0] - image[..., 2] > 30
    assert is_wall[:, :76].all()
    assert not is_wall[:, 80:].any()


def test_nothing_behind_the_lens_is_drawn(alone):
    away = still((0.6, 0, 1.2), (9, 0, 3), 40)
    assert (picture(alone, away, 0) == picture(alone, away, 1)).all()


def test_the_bytes_are_the_same_on_any_threads_and_for_a_frame_alone(knot):
    in_a_run = list(pictures(knot, range(12), (331, 187), threads=1))[7]
    assert all((picture(knot, frame=7, size=(331, 187), threads=threads) == in_a_run).all() for threads in (2, 5))


def test_a_shot_far_from_the_origin_looks_the_same(tmp_path):
    images = []
    for origin in ((0, 0, 0), (81920, -40960, 0)):
        take, _ = shot(tmp_path / str(origin[0]), [KNOT], origin=origin)
        images.append(picture(take, still(np.add(origin, (9, -9, 5)), origin)))
    assert np.abs(images[0] - images[1]).mean() < 0.1


def test_a_creeping_camera_does_not_make_the_set_shimmer(tmp_path):
    posts = [{"circle": [*at, 0.3], "height": 2} for at in (3 * KNOT).tolist()]
    take, _ = shot(tmp_path, [[]] * 25, obstacles=posts, stands={"main": {"rect": [-9, 14, 9, 22], "facing": -90}})
    keys = [{"t": t, "position": [t / 2, t - 22, 6], "target": [t / 2, t, 0]} for t in (0, 1)]
    film = np.array(list(pictures(take, range(25), SIZE, Camera(keys=keys))), float)
    assert np.abs(film[-1] - film[0]).mean() > 5
    assert np.percentile(np.abs(np.diff(film, 2, axis=0)), 99) < 14


def test_levels_of_detail_hardly_show(knot, monkeypatch):
    camera, coarse = still((20, -20, 12), (0, 0, 1), 80), []
    for edge in (crowd.COARSEST_EDGE, 1e-6):
        monkeypatch.setattr(crowd, "COARSEST_EDGE", edge)
        coarse.append(picture(knot, camera))
    assert 0 < np.abs(coarse[0] - coarse[1]).mean() < 2


def test_a_far_bird_still_shows(tmp_path):
    flier = {"fly": {"altitude": [1, 99]}, "character": "bird"}
    take, _ = shot(tmp_path, [[[0, 0, 50]], []], state="fly", group=flier)
    full, empty = (picture(take, still((0, -150, 2), (0, 0, 50)), frame) for frame in (0, 1))
    assert np.abs(full - empty)[40:50, 75:85].max() > 25


def test_a_texture_is_drawn_the_right_way_up_and_between_the_vertices(tmp_path):
    stripes = np.zeros((64, 64, 3), np.uint8)
    stripes[:32, :, 1], stripes[32:, :, 0] = 255, 255
    figure = person(walk="walk", idle="idle")
    file, heights = as_gltf(figure), figure.mesh.vertices[:, 2]
    file.primitive["attributes"]["TEXCOORD_0"] = file.accessor(np.c_[np.full(len(heights), 0.5), 1 - heights / 2])
    paint = {"baseColorTexture": {"index": file.texture(stripes)}}
    file["materials"] = [material | {"pbrMetallicRoughness": paint} for material in file["materials"]]
    (tmp_path / "striped.glb").write_bytes(file.glb())
    take, _ = shot(tmp_path, [[[0, 0]]], group={"character": str(tmp_path / "striped.glb")})
    image, scale = picture(take, still(*FRONT), size=(320, 180)), Animation(take).cast.scale[0]
    trunk = image[:, 156:164]  # The hands hang lower than they were bound.
    red, green = (np.flatnonzero(is_red(each).any(axis=1)) for each in (trunk, trunk[..., [1, 0, 2]]))
    border = projected((0.1, 0, scale), *FRONT, (320, 180))[1]
    assert (green.max(), red.min()) == pytest.approx((border, border), abs=5)
