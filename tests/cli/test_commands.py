"""Each command from end to end, on the real simulator."""

import csv
import errno
import io
import json
import shlex
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from drifting import before_each_write, contents

from crowdwright import bake, load_scene, open_take
from crowdwright.cli import demo
from crowdwright.cli.progress import showing_progress
from crowdwright.scene import scene_schema


def here():
    return sorted(path.name for path in Path().iterdir())


def test_version_and_schema(crowdwright):
    assert crowdwright("--version").out == f"crowdwright {version('crowdwright')}\n"
    assert json.loads(crowdwright("schema").out) == scene_schema()


def test_check_writes_nothing(crowdwright, write_scene):
    assert "6 agents in 1 group, 72 frames" in crowdwright("check", write_scene()).out
    assert here() == ["shot.json"]


GUIDED = {
    "obstacles": [{"circle": [8, 5, 1]}, {"rect": [0, 0, 1, 1], "follow": "$\\cart$"}],
    "markers": {"$\\cart$": {"keys": [{"t": 0, "position": [18, 1]}, {"t": 2, "position": [18, 8]}]}},
    "guides": {"lane": {"keys": [{"t": 0, "position": [2, 5]}, {"t": 9, "position": [14, 5]}]}},
}


@pytest.mark.parametrize("arguments", [["check", "--plot", "plan.png"], ["run"]])
def test_a_guide_through_an_obstacle_is_warned_of_once(crowdwright, write_scene, arguments):
    ended = crowdwright(*arguments, write_scene(**GUIDED))
    assert ended.err.count('Warning: guide "lane": its path is blocked near (8, 5)') == 1
    assert "Warning" not in ended.out


@pytest.mark.parametrize("more", [{}, GUIDED])
def test_check_draws_a_plan(crowdwright, write_scene, more):
    crowdwright("check", write_scene(**more), "--plot", "plan.png")
    assert Path("plan.png").read_bytes().startswith(b"\x89PNG")
    assert here() == ["plan.png", "shot.json"]


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_guide_with_no_way_through_is_refused(crowdwright, write_scene, command):
    scene = write_scene(
        guides={"lane": {"keys": [{"t": 0, "position": [2, 5]}, {"t": 9, "position": [19.5, 5]}]}},
        obstacles=[{"rect": [18.4, 0, 18.5, 10]}],
    )
    assert "guides.lane.keys[1]: the guide has no way through" in crowdwright(command, scene, status=2).err
    assert here() == ["shot.json"]


@pytest.mark.parametrize("command", ["check", "run"])
@pytest.mark.parametrize(("fault", "words"), [({"count": 5000}, "[/red]:smile:"), ({"sede": 1}, "seed")])
def test_a_bad_scene_is_refused_before_anything_is_written(crowdwright, write_scene, command, fault, words):
    ended = crowdwright(command, write_scene(name="[/red]:smile:", **fault), status=2)
    assert "shot.json" in ended.err
    assert words in ended.err
    assert (ended.out, here()) == ("", ["shot.json"])


def test_run_writes_here_and_its_next_command_works(crowdwright, write_scene):
    Path("scenes").mkdir()
    ended = crowdwright("run", write_scene("scenes/my [shot].json"))
    assert "my [shot].take holds 6 agents, 72 frames (3.0 s)" in ended.out
    assert "72/72" in ended.err
    assert "\x1b" not in ended.err
    crowdwright(*shlex.split(ended.out.split("crowdwright ")[-1]))
    assert here() == ["my [shot].html", "my [shot].take", "scenes"]


def test_the_seed_changes_the_take_and_threads_do_not(crowdwright, write_scene):
    crowdwright("run", write_scene(), "-o", "a.take", "--seed", 7, "--threads", 1)
    bake(load_scene(write_scene(seed=7)), "b.take", threads=2)
    crowdwright("run", "shot.json", "-o", "c.take", "--seed", 0)
    assert contents(Path("a.take")) == contents(Path("b.take"))
    assert (open_take("a.take").frame(0).positions != open_take("c.take").frame(0).positions).any()


@pytest.mark.parametrize("fps", [24, 25, "30000/1001", 60, 10])
def test_a_full_disk_is_explained_and_its_command_finishes_the_run(crowdwright, write_scene, fps):
    def fill_up(action, path):
        if "000002" in path and action == "write":
            raise OSError(errno.ENOSPC, "No space left on device")

    crowdwright("run", write_scene(fps=fps, duration=8, start_frame=1001), "-o", "whole.take", "--seed", 3)
    crowdwright("run", "shot.json", "-o", "a b.take")
    earlier = contents(Path("a b.take"))
    with before_each_write(fill_up):
        message = crowdwright("run", "shot.json", "-o", "a b.take", "--seed", 3, status=1).err
    assert "a b.take: No space left on device. Free some space" in message
    assert "are in a b.take.unfinished. The earlier a b.take is unchanged." in message
    assert contents(Path("a b.take")) == earlier
    assert "unfinished, with 64 of" in crowdwright("export", "a b.take.unfinished", "so-far.csv").err
    assert "--seed 3" in crowdwright("run", "shot.json", "-o", "a b.take", "--resume", status=2).err

    assert "from frame 1065" in crowdwright(*shlex.split(message.split("To carry on: crowdwright ")[1])).err
    assert contents(Path("a b.take")) == contents(Path("whole.take"))
    assert here() == ["a b.take", "shot.json", "so-far.csv", "whole.take"]


def test_resume_says_when_there_is_nothing_to_do(crowdwright, write_scene):
    assert "starts afresh" in crowdwright("run", write_scene(), "--resume").err
    assert "already finished" in crowdwright("run", "shot.json", "--resume").err


def test_a_take_exports_after_it_has_moved_and_its_scene_is_gone(crowdwright, write_scene):
    crowdwright("run", write_scene(start_frame=10))
    Path("shot.json").unlink()
    crowdwright("export", Path("shot.take").rename("moved"), "shot.csv")
    rows = list(csv.DictReader(Path("shot.csv").read_text().splitlines()))
    assert [(int(row["frame"]), int(row["id"])) for row in rows] == [(f, i) for f in range(10, 82) for i in range(6)]


def test_report_prints_and_draws(crowdwright, write_scene):
    Path("takes").mkdir()
    crowdwright("run", write_scene(name="[b]old"), "-o", "takes/a.take")
    assert "[b]old" in crowdwright("report", "takes/a.take", "--no-plot").out
    assert not list(Path().rglob("*.png"))
    assert "[b]old" in json.dumps(json.loads(crowdwright("report", "takes/a.take/", "--json").out))
    crowdwright("report", "takes/a.take", "--plot", "chosen.PNG")
    for picture in ("takes/a.report.png", "chosen.PNG"):
        assert Path(picture).read_bytes().startswith(b"\x89PNG")


def test_only_a_picture_that_was_asked_for_can_fail_a_report(crowdwright, write_scene):
    def read_only(action, path):
        if ".draft" in path:
            raise OSError(errno.EROFS, "Read-only file system")

    crowdwright("run", write_scene())
    with before_each_write(read_only):
        assert "Could not write shot.report.png" in crowdwright("report", "shot.take").err
        assert "mine.png: Read-only" in crowdwright("report", "shot.take", "--plot", "mine.png", status=1).err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run missing.yaml", "missing.yaml"),
        ("run shot.json -o shot.json", "not a take"),
        ("run shot.json -o .", "does not name a take"),
        ("run shot.json -o nowhere/a.take", "no folder nowhere"),
        ("run shot.json --threads 0", "--threads"),
        ("run shot.json --seed -1", "seed"),
        ("run shot.take", "shot.take"),
        ("check shot.json --plot shot.json", ".png"),
        ("check shot.json --plot nowhere/a.png", "no folder nowhere"),
        ("report shot.json", "not a take"),
        ("report shot.take --plot shot.json", ".png"),
        ("report shot.take --plot a.png --no-plot", "contradict"),
        ("export missing.take a.csv", "no such take"),
        ("export shot.take a.csv --units cm", "--units means nothing for CSV"),
        ("export shot.take a.usd --frames -5--1", "not frame -5"),
        ("demo ../examples/circle", "Choose from amphitheatre, antipode, chase, circle"),
        ("simulate", "simulate"),
    ],
)
def test_faulty_input_changes_nothing(crowdwright, write_scene, arguments, words):
    crowdwright("run", write_scene())
    before = contents(Path())
    ended = crowdwright(*arguments.split(), status=2)
    assert words in ended.err
    assert (ended.out, contents(Path())) == ("", before)


def test_a_terminal_gets_a_bar(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setenv("TERM", "xterm")
    with showing_progress("frames") as progress:
        for done in range(32, 73):
            progress(done, 72)
    assert "━" in terminal.getvalue()
    assert "72/72" in terminal.getvalue()


@pytest.fixture
def tiny_example(monkeypatch, tmp_path_factory, write_scene):
    example = write_scene(tmp_path_factory.mktemp("examples") / "circle.yaml", duration=1)
    monkeypatch.setattr(demo, "example_named", lambda name: example)


def test_demo_runs_a_bundled_example(crowdwright):
    assert "Open antipode.html" in crowdwright("demo", "Antipode").out
    assert here() == ["antipode.html", "antipode.take", "antipode.yaml"]
    assert open_take("antipode.take").scene == load_scene("antipode.yaml").to_dict()


@pytest.mark.usefixtures("tiny_example")
def test_demo_twice_leaves_the_same_files(crowdwright):
    crowdwright("demo")
    first = contents(Path())
    assert "Open circle.html" in crowdwright("demo").out
    assert contents(Path()) == first


@pytest.mark.usefixtures("tiny_example")
@pytest.mark.parametrize("mine", ["circle.yaml", "circle.take", "circle.html", "a take"])
def test_demo_keeps_the_users_files(crowdwright, write_scene, mine):
    if mine == "a take":
        crowdwright("run", write_scene(), "-o", "circle.take")
    else:
        Path(mine).write_text("mine")
    before = contents(Path())
    assert "Open circle-2.html" in crowdwright("demo").out
    assert contents(Path()).items() > before.items()
