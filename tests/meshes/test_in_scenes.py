"""Modelled sets in whole scenes: as each kind of shape, stored, drawn and walked."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapely
from judge import shoot
from made_sets import (
    box,
    courtyard,
    faces_at,
    height_at,
    is_free,
    land,
    refusal,
    sheet,
    staged,
    write_gltf,
    write_obj,
)

import crowdwright as cw
from crowdwright.cli import main
from crowdwright.decor.pieces import pieces_of
from crowdwright.scene import stored_scene
from crowdwright.studio import tracing

LOT = {"rect": [0, 0, 24, 12]}
MARKED = courtyard() | {"Spawn": box(0.5, 3, 4, 9, 0, 2), "Goal": sheet(20, 2, 23, 10, 1.01)}
SHOT = """\
duration: 1
ground: {file: set.gltf}
groups:
  - {name: a, count: 5, spawn: {file: set.gltf}, goals: [{file: set.gltf}]}
"""


def mesh_under(objects, at, z):
    """The highest of the set's faces at each point, but for those overhead."""
    point, heights = faces_at(objects, np.c_[at.real, at.imag])
    under = np.full(len(at), -np.inf)
    np.maximum.at(under, point, np.where(heights < z[point] + 1.5, heights, -np.inf))
    return under


def hills(x, y):
    return 3 + np.sin(x / 4) * np.cos(y / 5)


@pytest.mark.parametrize(
    ("objects", "worst"),
    [(courtyard(), 0.1), ({"Land": land(hills, 24, 48), "Hut": box(10, 4, 13, 8, 0, 8)}, 0.01)],
    ids=["courtyard", "hills"],
)
def test_a_crowd_crosses_cleanly_with_its_feet_on_the_mesh(objects, worst):
    group = {"name": "a", "count": 24, "spawn": {"rect": [0.5, 3, 4, 11.5]}, "goals": [{"rect": [20, 2, 23, 10]}]}
    shot = shoot({"duration": 45, "ground": {"file": write_gltf(objects)}, "groups": [group]})
    assert shot.faults() == {}
    at, z = shot.at[::6].ravel(), shot.z[::6].ravel()
    off = np.abs(z - mesh_under(objects, at, z))
    assert off.max() < worst  # On steps, z is smoothed by up to half a riser.
    assert np.median(off) < 0.002


def test_markers_are_places_and_not_obstacles():
    file = write_obj(MARKED, scale=100)
    scene = staged({"file": file}, {"file": file}, [{"file": file, "units": "cm"}, {"file": file, "id": "terrace"}])
    assert is_free(scene, 2, 6)
    assert scene.ground.without == ("Spawn",)
    assert scene.groups[0].spawn.geometry().bounds == pytest.approx((0.5, 3, 4, 9))
    assert scene.groups[0].goals[1].geometry().bounds == pytest.approx((18, 0, 24, 12))
    assert stored_scene(scene.to_dict()) == scene


def test_a_place_with_no_name_lists_the_objects():
    assert 'Add id, with one or a list of "Floor", "Pavement"' in refusal(LOT, {"file": write_obj(courtyard())})


def test_named_obstacles_are_what_is_in_a_walkers_way():
    file = write_obj(courtyard())
    scene = staged(LOT, obstacles=[{"file": file, "id": ["Tree", "House", "Wall"]}, {"file": file, "id": "Pavement"}])
    assert [is_free(scene, *spot) for spot in ((10, 5), (6.15, 5.5), (10, 2))] == [True] * 3
    assert [is_free(scene, *spot) for spot in ((11.2, 5), (11, 9.5), (3, 11))] == [False] * 3
    assert height_at(scene, 11, 9.5) == pytest.approx(4)


@pytest.mark.parametrize("names", [["Wall", "Table"], ["House"], ["Floor", "Wall", "House", "Roof"]])
def test_a_whole_file_of_obstacles_may_have_a_floor_or_not(names):
    scene = staged(LOT, obstacles=[{"file": write_obj({name: courtyard()[name] for name in names})}])
    taken = {"Wall": 9 * 0.32, "Table": 1.52 * 1.02, "House": 4.02 * 3.02}
    assert scene.walkable().area == pytest.approx(288 - sum(taken.get(name, 0) for name in names), abs=0.05)


def test_a_listed_height_replaces_the_sets_own():
    file = write_obj(courtyard())
    assert height_at(staged({"file": file}, obstacles=[{"file": file, "height": 1}]), 11, 9.5) == 1


def test_terrain_from_a_set_takes_other_surfaces_on_top():
    file = write_obj({"Land": land(hills, 10, 20), "Stage": box(15, 2, 20, 6, 0, 1)})
    scene = staged(LOT, terrain=[{"file": file}, {"circle": [5, 5, 3], "hill": 0.5}])
    assert scene.relief.height([1, 5, 17, 12], [1, 5, 4, 4]) == pytest.approx(
        [hills(1, 1), hills(5, 5) + 0.5, 1, 0], abs=0.02
    )


def test_a_take_holds_the_set_once_and_needs_it_no_more(capsys):
    write_gltf(MARKED, "set.gltf")
    Path("shot.yaml").write_text(SHOT)
    assert main(["check", "shot.yaml", "--plot"]) == 0
    told = capsys.readouterr().err
    assert 'with Y up. Floor: "Floor", "Pavement", "Stairs", "Ramp", "Terrace", "Goal", from 0 to 1.01 m' in told
    assert Path("shot.plan.png").exists()
    scene = cw.load_scene("shot.yaml")
    cw.bake(scene, "shot.take", threads=1)
    assert pickle.loads(pickle.dumps(scene)) == scene
    for name in ("set.gltf", "the set.bin"):
        Path(name).unlink()
    assert json.dumps(cw.open_take("shot.take").scene).count("the set.bin") == 1
    assert stored_scene(cw.open_take("shot.take").scene) == scene
    assert main(["export", "shot.take", "shot.html"]) == 0


def test_walls_are_drawn_as_high_as_they_are():
    (blocks,) = (piece for piece in pieces_of(staged(courtyard())) if piece.role == "obstacle")
    assert {0.75, 1.1, 3, 4} <= set(blocks.vertices[:, 2].round(2))
    assert blocks.vertices[:, 2].max() == pytest.approx(4)


def test_the_studio_is_given_outlines(tmp_path):
    write_gltf(MARKED, "set.gltf")
    shapes = [{"kind": kind, "path": [kind], "value": {"file": "set.gltf"}} for kind in ("ground", "spawn")]
    ground, spawn = tracing.traced(tracing.Question(shapes=shapes), tmp_path)
    assert shapely.Polygon(ground["rings"][0]).area == pytest.approx(288, abs=0.1)
    assert shapely.Polygon(spawn["rings"][0]).area == pytest.approx(21)


def test_a_scene_with_no_set_loads_no_mesh_library():
    code = (
        "import sys, crowdwright.scene; assert not any('trimesh' in each or 'survey' in each for each in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
