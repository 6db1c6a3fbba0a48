import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from crowdwright.cli import main


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def crowdwright(capsys):
    """Run a command in this process, and check its exit status."""

    def run(*arguments, status=0):
        actual = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert actual == status, err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def write_scene():
    def write(path="shot.json", *, name="walkers", count=6, duration=3, **more):
        group = {"name": name, "count": count, "spawn": {"rect": [1, 1, 4, 9]}, "goals": [{"circle": [15, 5, 3]}]}
        scene = {"duration": duration, "ground": {"rect": [0, 0, 20, 10]}, "groups": [group], **more}
        Path(path).write_text(json.dumps(scene), encoding="utf-8")
        return path

    return write
