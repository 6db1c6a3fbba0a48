"""What only a real process shows: signals, pipes, limits and imports."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from drifting import contents

from crowdwright import InputError, open_take
from crowdwright.cli.exits import exit_status

COMMAND = [sys.executable, "-m", "crowdwright"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes or limits")


def run(*arguments, **settings):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([*COMMAND, *arguments], text=True, **streams | settings)


def frames_in(path):
    with suppress(InputError):
        return len(open_take(path))
    return 0


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_help_loads_no_heavy_library():
    ended = run("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in ended.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "scipy", "pyarrow", "matplotlib", "shapely"}
    assert "demo" in ended.stdout


@posix
def test_a_run_is_interrupted_terminated_killed_and_resumed(crowdwright, write_scene):
    crowdwright("run", write_scene(count=40, duration=120), "-o", "whole.take")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
        before = frames_in("shot.take")
        with subprocess.Popen([*COMMAND, "run", "shot.json", "--resume"], stderr=subprocess.PIPE, text=True) as process:
            while frames_in("shot.take") <= before and process.poll() is None:
                time.sleep(0.002)
            process.send_signal(number)
            message = process.communicate()[1]
        kept = len(list(open_take("shot.take")))
        assert before < kept < 2880
        if number != signal.SIGKILL:
            assert process.returncode == 1
            assert message.endswith(
                f"Stopped.\nThe frames so far, {kept} of 2880, are in shot.take.\n"
                "To carry on: crowdwright run shot.json --resume\n"
            )
            assert "Traceback" not in message
    crowdwright("run", "shot.json", "--resume")
    assert contents(Path("shot.take")) == contents(Path("whole.take"))
    assert sorted(os.listdir()) == ["shot.json", "shot.take", "whole.take"]  # noqa: PTH208


def test_a_stop_that_a_finaliser_swallows_still_stops(capsys):
    class Finalised:
        def __del__(self):
            signal.raise_signal(signal.SIGINT)

    def command():
        Finalised()
        for _ in range(6000):
            time.sleep(0.01)

    assert exit_status(command) == 1
    assert capsys.readouterr().err == "Stopped.\n"


@posix
def test_a_real_failed_write_keeps_the_whole_frames(crowdwright, write_scene):
    crowdwright("run", write_scene(count=40), "-o", "whole.take")
    limit = "import resource, crowdwright.cli as c; resource.setrlimit(resource.RLIMIT_FSIZE, (20500, 20500))"
    script = [sys.executable, "-B", "-c", f"{limit}; raise SystemExit(c.main())"]
    ended = subprocess.run([*script, "run", "shot.json"], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "shot.take: File too large.\nThe frames so far, 20 of 72" in ended.stderr
    crowdwright("run", "shot.json", "--resume")
    assert contents(Path("shot.take")) == contents(Path("whole.take"))


@posix
def test_a_closed_pipe_ends_quietly(closed_pipe):
    ended = run("schema", stdout=closed_pipe)
    assert (ended.returncode, ended.stderr) == (1, "")


@posix
def test_a_run_goes_on_when_nobody_reads_its_progress(write_scene, closed_pipe):
    assert run("run", write_scene(), stderr=closed_pipe).returncode == 0
    assert open_take("shot.take").complete


def test_names_that_the_terminal_cannot_show_are_escaped(crowdwright, write_scene):
    crowdwright("run", write_scene(name="群衆"))
    ended = run("report", "shot.take", "--no-plot", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert ended.returncode == 0
    assert "\\u7fa4" in ended.stdout
