import json
import tracemalloc

import numpy as np
import pytest
from made_takes import make_rows, make_take
from matplotlib.colors import to_rgb
from matplotlib.image import imread
from staged_takes import ABSENT, group, stage, track

from crowdwright.errors import InputError
from crowdwright.report import draw_report, make_report
from crowdwright.report.survey import survey
from crowdwright.scene import scene_from_dict

GOAL = {"circle": [35, 10, 3]}


def test_motion_figures_name_the_agent_and_frame(tmp_path):
    tracks = np.array([track((0, 1, 2), (6, 13, 2), frames=60), track((0, 5, 8), frames=60)])
    tracks[1, 30, 0] += 0.05  # one frame out of place: out, back and stop, so two reversals
    headings = np.full((2, 60), 175.0)
    headings[1, 40:] = -170  # 15 degrees, across the seam
    motion = make_report(stage(tmp_path, tracks, headings=headings)).to_dict()["motion"]
    assert motion["top_speed_m_s"]["id"] == 0
    assert motion["top_speed_m_s"]["value"] == pytest.approx(2, abs=1e-3)
    assert motion["top_acceleration_m_s2"] == {"value": pytest.approx(10, abs=1e-3), "id": 1, "frame": 31}
    assert motion["acceleration_p99_m_s2"] == 5
    assert motion["top_turn_deg_s"] == {"value": 150, "id": 1, "frame": 40}
    assert (motion["twitches"], motion["twitches_per_agent_minute"]) == (2, 10)


def test_text_cuts_long_lists_and_json_keeps_them(tmp_path):
    tracks = [track((0, 1 + 0.3 * i, 5), frames=2) for i in range(50)]
    report = make_report(stage(tmp_path, tracks, [group(count=50, goal=GOAL)]))
    whole = json.loads(json.dumps(report.to_dict(), allow_nan=False))
    assert (len(whole["late"]), len(whole["contacts"]["bodies"])) == (50, 49)
    text = report.to_text()
    assert len(text.splitlines()) < 30
    assert "Late: 50\n  id 0 (crowd) last seen in frame 1 at (1.00, 5.00)" in text
    assert "and 45 more" in text
    assert "incomplete" not in text


@pytest.mark.parametrize("frames", [0, 1, 5])
def test_an_incomplete_take_says_so(tmp_path, frames):
    take = stage(tmp_path, [track((0, 1, 5), frames=frames)], [group(goal=GOAL)], planned_frames=100)
    report = make_report(take)
    assert f"incomplete: it has {frames} of 100 frames" in report.to_text()
    assert json.loads(json.dumps(report.to_dict(), allow_nan=False))["complete"] is False
    assert len(report.missing) == 0
    draw_report(take, report, tmp_path / "shot.png")
    assert imread(tmp_path / "shot.png").shape[1] == 1800


def test_a_take_whose_scene_is_unreadable_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"odd\.take: its scene cannot be read"):
        make_report(make_take(tmp_path / "odd.take", [make_rows([[0, 0]])]))


def test_memory_does_not_grow_with_frames_even_when_faults_last(tmp_path):
    def peak(frames):
        (tmp_path / str(frames)).mkdir()
        tracks = [track((0, 1 + 0.3 * (i % 100), 1 + i // 100), frames=frames) for i in range(1000)]
        take = stage(tmp_path / str(frames), tracks, [group(count=1000, goal=GOAL)], fps=1)
        tracemalloc.start()
        make_report(take)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(20)  # pays for the imports
    assert peak(150) < 1.3 * peak(30)


def test_density_is_in_agents_per_square_metre_even_beside_walls(tmp_path):
    block = [[(10.25 + 0.5 * i, 0.25 + 0.5 * j)] for i in range(20) for j in range(4)]
    take = stage(tmp_path, block, ground={"rect": [0, 0, 40, 2]})
    density = survey(take, scene_from_dict(take.scene).walkable()).peak_density
    assert density[:, 130:170] == pytest.approx(4, rel=0.1)
    assert density[:, :50].max() == 0


@pytest.mark.filterwarnings("error")
def test_the_picture_shows_each_group_and_treats_names_as_text(tmp_path):
    groups = [group(r"$\notacommand{$", goal=GOAL, colour="#ff00ff"), group("_群衆", colour="#00ff00")]
    tracks = np.array([track((0, 1, 5), (3, 35, 10), frames=40), track((0, 1, 15), (3, 30, 15), frames=40)])
    tracks[1, 35:] = ABSENT
    take = stage(tmp_path, tracks, groups)
    draw_report(take, make_report(take), tmp_path / "shot.PNG")
    pixels = imread(tmp_path / "shot.PNG", "png")[..., :3]
    paths_panel = pixels[: len(pixels) // 2, :900]
    for colour in ("#ff00ff", "#00ff00"):
        assert (np.abs(paths_panel - to_rgb(colour)).max(axis=2) < 0.35).sum() > 300
    with pytest.raises(InputError, match=r"\.png"):
        draw_report(take, make_report(take), tmp_path / "shot.jpg")
