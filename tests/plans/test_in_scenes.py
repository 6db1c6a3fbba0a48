"""Plans in whole scenes: stored, drawn, and walked."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapely
from made_plans import HALL, PILLAR, assert_same, hall, holed, outline, refusal, staged, write_dxf
from matplotlib.colors import to_rgb
from PIL import Image

import crowdwright as cw
from crowdwright.cli import main
from crowdwright.guides import plan_set
from crowdwright.scene import Shape, Surface, limits, stored_scene

SHOT = """\
duration: 2
ground: {file: hall.dxf}
obstacles: [{file: hall.dxf}, {line: [[10, 0], [10, 9]], width: 0.2}]
groups:
  - {name: a, count: 5, spawn: {file: hall.dxf}, goals: [{file: hall.dxf}]}
"""


@pytest.fixture(autouse=True)
def _beside_a_plan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_dxf("hall.dxf", hall)
    Path("shot.yaml").write_text(SHOT)


def share_of(colour, picture="shot.plan.png"):
    pixels = np.asarray(Image.open(picture).convert("RGB")) / 255
    return (np.abs(pixels - to_rgb(colour)).max(axis=2) < 0.01).mean()


def test_a_take_holds_a_plan_once_and_needs_it_no_more(monkeypatch):
    size = Path("hall.dxf").stat().st_size
    monkeypatch.setattr(limits, "ALL_ATTACHMENTS_MEGABYTES", 1.5 * size / 1e6)
    scene = cw.load_scene("shot.yaml")
    cw.bake(scene, "shot.take", threads=1)
    Path("hall.dxf").unlink()
    assert Path("shot.take/scene.json").stat().st_size < 1.6 * size
    assert stored_scene(cw.open_take("shot.take").scene) == scene
    assert main(["export", "shot.take", "shot.html"]) == 0


def test_two_plans_of_one_name_stay_apart():
    Path("b").mkdir()
    other = write_dxf("b/hall.dxf", lambda space: hall(space, offset=(1, 0)))
    scene = staged({"file": "hall.dxf"}, {"file": "hall.dxf"}, spawn={"file": other}, goals=[{"file": other}])
    assert stored_scene(scene.to_dict()) == scene


def test_alternative_exits_share_the_plans_scale_and_its_one_copy():
    exits = [{"file": "hall.dxf", "layer": "Exits"}, {"rect": [0, 0, 1, 1]}]
    scene = staged({"file": "hall.dxf", "units": 2}, goals=[{"any": exits, "then": "leave"}])
    assert scene.groups[0].goals[0].geometry().bounds == (0, 0, 40, 6)
    assert json.dumps(scene.to_dict()).count("base64") == 1
    assert stored_scene(scene.to_dict()) == scene


def test_terrain_takes_its_outline_from_a_plan():
    assert_same(Surface(file="hall.dxf", layer="A-WALL", height=1).geometry(), shapely.Polygon(holed().interiors[0]))


def test_a_plans_keys_are_refused_elsewhere():
    assert "takes layer, and this is given as rect" in refusal(Shape, rect=[0, 0, 1, 1], layer="a")
    assert "only a map has an origin" in refusal(Shape, file="hall.dxf", origin=[1, 2])
    assert "Use m or cm or mm" in refusal(Shape, file="hall.dxf", units="cubits")


def test_a_fault_in_a_plan_names_its_line_and_key():
    Path("shot.yaml").write_text(SHOT.replace("[{file: hall.dxf}]}", "[{file: hall.dxf, layer: exist}]}"))
    message = refusal(cw.load_scene, "shot.yaml")
    assert message.startswith('shot.yaml, line 5, group "a", goals[0].layer: "hall.dxf" has no layer called "exist"')


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (lambda space: space.add_line((10, 0), (10, 8)), "8 m of lines across the ground"),
        (lambda space: outline(space, [(0.3, 0.3), (19.7, 0.3), (19.7, 9.7), (0.3, 9.7)]), "add use: filled"),
        (lambda space: outline(space, PILLAR), None),
    ],
)
def test_walls_that_are_drawn_in_the_grounds_layer_bring_a_warning(more, words, caplog):
    write_dxf("hall.dxf", lambda space: [outline(space, HALL), more(space)])
    Path("shot.yaml").write_text(
        "{duration: 1, ground: {file: hall.dxf}, groups: [{name: a, spawn: {points: [[1, 1]]}}]}"
    )
    cw.load_scene("shot.yaml")
    assert [words in message for message in caplog.messages] == [True] * bool(words)


def test_obstacles_that_miss_the_ground_bring_a_warning(caplog):
    Path("shot.yaml").write_text(SHOT.replace("ground: {file: hall.dxf}", "ground: {rect: [50, 0, 70, 10]}"))
    cw.load_scene("shot.yaml")
    assert "this part lies at x 4.0 to 6.0, y 4.0 to 5.0" in caplog.text


def test_scenes_without_plans_do_not_load_their_libraries():
    probe = "import sys, crowdwright.scene; sys.exit(bool({'ezdxf', 'pyproj'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0


@pytest.mark.parametrize("arguments", [["shot.yaml", "--plot"], ["--plot", "shot.yaml"]])
def test_plot_alone_names_the_picture_after_the_scene(arguments, capsys):
    assert main(["check", *arguments]) == 0
    said = capsys.readouterr().err
    assert 'Layers: ground: "Floor"; obstacle: "A-WALL"; spawn: "start"; goal: "Exits"; unused: "Frame".' in said
    assert "The ground is 20 m by 10 m" in said
    assert share_of(plan_set.FLOOR) > 0.4
    assert share_of(plan_set.SEALED) < 0.001


@pytest.mark.parametrize(
    ("old", "new", "colour", "words"),
    [
        ("[10, 9]", "[10, 9.7]", plan_set.SEALED, "unreachable"),
        ("spawn: {file: hall.dxf}", "spawn: {rect: [50, 0, 60, 9]}", plan_set.OFF_GROUND, "spawn"),
        ("{file: hall.dxf}, {line", "{rect: [0, 0, 20, 10]}, {line", plan_set.WALL, "nothing is walkable"),
        ("groups:", "#\nnotes:", plan_set.FLOOR, "unknown key"),
        ("ground: {file: hall.dxf}", "ground: {file: hall.dxf, layer: x}", plan_set.FLOOR, "no layer"),
    ],
)
def test_a_scene_that_is_refused_is_still_drawn(old, new, colour, words, capsys):
    Path("shot.yaml").write_text(SHOT.replace(old, new))
    assert main(["check", "shot.yaml", "--plot", "why.png"]) == 2
    assert words in capsys.readouterr().err.splitlines()[-1]
    assert share_of(colour, "why.png") > 0.15


def test_a_gap_narrower_than_a_body_seals_off_what_is_behind_it():
    scene = staged({"rect": [0, 0, 20, 10]}, {"line": [[10, 0], [10, 9.7]], "width": 0.2})
    assert plan_set.sealed_off(scene).area == pytest.approx(99, abs=0.5)


def rect(*corners):
    return {"rect": list(corners)}


# The keys of the ground, the walkable area in m², the spawn, the goal, and the seconds that it takes.
REAL = {
    "ISO-Office.dxf": ({}, 204.9, None, None, 25),
    "gallery.dxf": ({}, 685.5, None, None, 70),
    "BUW.wkt": ({}, 1377.6, rect(12, 23, 26, 36), rect(50, 8.6, 58, 11), 75),
    "aknz_evac.wkt": ({}, 13188.7, rect(560, 1762, 574, 1772), rect(590, 1708, 615, 1718), 110),
    "complex.svg": ({"units": 0.2}, 597.9, rect(0.5, 1, 7, 15), rect(40, 9, 48, 16), 55),
    "germany-hh-dammtor.geojson": ({}, 804_977, rect(325, -195, 335, -185), rect(370, -180, 380, -170), 110),
}
CLEAN = {"overlap_max_m": 0.005, "wall_depth_max_m": 0.005, "twitches_per_agent_minute": 0.2, "accel_p99": 3}
CLEAN |= {"turn_max_deg_s": 360, "speed_max": 3, "backwards_share": 0.02}
CLEAN |= {"wall_crossings": 0, "missing": 0, "reappearances": 0}


@pytest.mark.parametrize("name", REAL)
def test_a_crowd_crosses_each_real_plan_cleanly(shared, monkeypatch, name):
    monkeypatch.syspath_prepend(shared / "tools")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    from audit import Tracks, audit

    keys, area, spawn, goal, duration = REAL[name]
    file = {"file": str(shared / "data" / "plans" / name)}
    group = {"name": "a", "count": 16, "spawn": spawn or file, "goals": [(goal or file) | {"then": "leave"}]}
    shot = {"duration": duration, "ground": file | keys, "groups": [group]}
    Path("real.json").write_text(json.dumps(shot))
    scene = cw.load_scene("real.json")
    assert scene.walkable().area == pytest.approx(area, rel=1e-3)
    cw.bake(scene, "real.take", threads=1)
    assert main(["export", "real.take", "real.csv"]) == 0
    group["goals"] = [{"wkt": scene.groups[0].goals[0].geometry().wkt, "then": "leave"}]
    figures = audit(shot | {"ground": {"wkt": scene.walkable().wkt}}, Tracks.read("real.csv"))
    assert figures["arrived"] == 1
    assert {key: figures[key] for key, limit in CLEAN.items() if figures[key] > limit} == {}


def solid(space, layer):
    space.add_3dsolid({"layer": layer}).sat = ["700 0 1 0"]


def referring(space):
    space.doc.add_xref_def("walls.dwg", "Outside")
    space.add_blockref("Outside", (0, 0))


@pytest.mark.parametrize(
    ("more", "units", "scale", "words"),
    [
        (lambda space: space.add_text("Hall", dxfattribs={"layer": "A-WALL"}), 6, 1, None),
        (lambda space: solid(space, "Frame"), 6, 1, None),
        (lambda space: solid(space, "Columns"), 6, 1, 'has 3DSOLID on "Columns", which are not read'),
        (referring, 6, 1, 'has external references on "0"'),
        (list, 1, 1000, "is in in, which makes this 508 m by 254 m"),
        (list, 6, 100, "is in m, which makes this 2000 m by 1000 m"),
    ],
)
def test_a_first_plot_warns_of_what_was_probably_misread(more, units, scale, words, capsys, monkeypatch):
    monkeypatch.setattr("crowdwright.cli.checking._draw", lambda *_: None)
    write_dxf("hall.dxf", lambda space: [hall(space, scale=scale), more(space)], units, "R2004")
    Path("shot.yaml").write_text("duration: 2\nground: {file: hall.dxf}")
    assert main(["check", "shot.yaml", "--plot"]) == 2
    warnings = [line for line in capsys.readouterr().err.splitlines() if line.startswith("Warning")]
    assert [words in line for line in warnings] == [True] * bool(words)


@pytest.mark.parametrize(
    ("goal", "words"),
    [({"exits": [rect(0, 0, 1, 1)]}, 'Did you mean "any"?'), ({"any": [{"points": [[1, 1]]}]}, "such as circle")],
)
def test_exits_that_are_misspelt_are_shown_the_right_form(goal, words):
    assert words in refusal(staged, {"file": "hall.dxf"}, goals=[goal | {"then": "leave"}])
