"""What the page is told of stands, terrain and sitting."""

import shutil

import numpy as np
import pytest
from made_shots import cast, make_page, manifest_of
from made_takes import make_rows
from matplotlib.image import imread
from PIL import Image
from staged_takes import group, stage, track
from stand_scenes import STAND, fans, house

import crowdwright as cw
from crowdwright.decor.stands import PAINTS, stand_boxes, stand_seats
from crowdwright.export import html
from crowdwright.report import draw_report, make_report
from crowdwright.scene import scene_from_dict

ORIGIN = np.array([512.0, -512.0, 0.0])


def floor_under(boxes, x, y):
    """The top of the highest tread or step."""
    boxes = boxes[boxes[:, 8] <= PAINTS.index("step")]
    own = (complex(x, y) - boxes[:, :2] @ (1, 1j)) / np.exp(1j * boxes[:, 2])
    return boxes[(abs(own.real) <= boxes[:, 3] / 2) & (abs(own.imag) <= boxes[:, 4] / 2), 6].max()


@pytest.mark.parametrize("facing", [-90, 0, 90, 180, -60])
@pytest.mark.parametrize("base", [0, 1.5])
def test_every_seat_stands_on_a_drawn_floor_at_the_height_of_its_row(facing, base):
    terrain = [{"rect": [0, 9, 20, 24], "height": base}] if base else []
    scene = scene_from_dict(house(fans(1), stand={"facing": facing, "rect": [6, 12, 14, 20]}, terrain=terrain))
    boxes, seats, planned = stand_boxes(scene, ORIGIN), stand_seats(scene, ORIGIN), scene.stands["main"].seats()
    assert seats[:, :2] + ORIGIN[:2] == pytest.approx(planned["position"][:, :2], abs=1e-3)
    assert seats[:, 2] == pytest.approx(base + 0.35 * planned["row"], abs=1e-3)
    assert seats[:, 3] == pytest.approx(np.radians(facing))
    assert [floor_under(boxes, x, y) for x, y in seats[:, :2]] == pytest.approx(seats[:, 2], abs=0.01)


def test_an_aisle_climbs_in_steps_to_the_last_row():
    boxes = stand_boxes(scene_from_dict(house(fans(1))), np.zeros(3))
    heights = [floor_under(boxes, 8.2, y) for y in np.arange(12.01, 17.4, 0.1)]
    assert set(np.diff(heights).astype(float).round(3)) == {0, 0.175}
    assert heights[-1] == pytest.approx(5 * 0.35, abs=0.01)


def test_labels_lie_in_front_of_a_stand_and_below_a_word(tmp_path):
    goals = [{"seats": "main", "by": 30}, {"text": "HI", "fit": [-9, -3, -1, 0]}]
    changes = {"stands": {"main": {"rect": [-3, 2, 3, 5], "facing": -90}}, "groups": [cast("red", goals=goals)]}
    _, page = make_page(tmp_path, [make_rows([[0, 0]])], groups=[("red", "#ff0000")], changes=changes)
    seats, word = manifest_of(page)["aids"]["areas"]
    assert (seats["label"]["text"], seats["polygons"]) == ("1 · by 30 s", [])
    assert seats["label"]["at"][1] < 2
    assert word["label"]["at"] == pytest.approx([-5, -5])


@pytest.mark.parametrize(("sitters", "step"), [(0, 4), (3, 2), (4, 1)])
def test_those_who_sit_leave_room_in_the_page_for_more_frames(tmp_path, monkeypatch, sitters, step):
    monkeypatch.setattr(html, "MAX_AGENT_FRAMES", 24)
    frames = [make_rows([[x, 0] for x in range(4)], state=html.SIT * (np.arange(4) < sitters))] * 24
    _, page = make_page(tmp_path, frames, changes={"stands": {"main": {"rect": [-3, 2, 3, 5], "facing": -90}}})
    assert manifest_of(page)["crowd"]["frameStep"] == step


def test_a_take_reports_and_exports_the_same_after_its_files_have_gone(tmp_path):
    (files := tmp_path / "files").mkdir()
    (files / "chairs.csv").write_text("x,y,facing\n30,5,90\n31,5,90\n")
    (files / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0H9V9H0Z"/></svg>')
    Image.fromarray(np.outer(*[15 * np.hanning(16)] * 2).astype("u1")).save(files / "hill.png")
    groups = [
        group("guest", goal={"seats": "box"}),
        group("dancer", goal={"file": files / "logo.svg", "fit": [20, 2, 26, 8], "by": 1}),
    ]
    stage(
        tmp_path,
        [track((0, 30, 5), frames=12), track((0, 23, 5), frames=12)],
        groups,
        sits=np.array([[True], [False]]),
        stands={"main": STAND, "box": {"file": files / "chairs.csv"}},
        terrain=[{"rect": [28, 10, 40, 20], "heightmap": files / "hill.png", "height": 1}],
    )
    cw.export_take(cw.open_take(tmp_path / "shot.take"), tmp_path / "before.html")
    shutil.rmtree(files)
    (tmp_path / "elsewhere").mkdir()

    take = cw.open_take(shutil.move(tmp_path / "shot.take", tmp_path / "elsewhere"))
    report = make_report(take)
    assert (len(report.arrivals), report.deadlines[0].verdict, report.formations[0].kind) == (2, "met", "file")
    draw_report(take, report, tmp_path / "shot.png")
    assert imread(tmp_path / "shot.png").std() > 0.05
    cw.export_take(take, tmp_path / "after.html")
    assert (tmp_path / "after.html").read_bytes() == (tmp_path / "before.html").read_bytes()
    cw.export_take(take, tmp_path / "shot.csv")
    assert (tmp_path / "shot.csv").read_text().count("sit") == 12
