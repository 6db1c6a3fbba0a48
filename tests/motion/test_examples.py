"""The bundled scenes are clean, and on time, on five seeds."""

import json
import subprocess
import sys

import numpy as np
import pytest
from judge import example, shoot

import crowdwright as cw

SEEDS = range(1, 6)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("name", "seconds"), [("circle", 60), ("antipode", 45), ("counterflow", 85), ("rooms", 130)])
def test_clean_and_on_time(name, seconds, seed):
    shot = shoot(example(name), seed=seed)
    assert shot.faults() == {}
    assert shot.arrivals().max() <= seconds


@pytest.mark.parametrize("seed", SEEDS)
def test_the_gate_passes_people_as_fast_as_the_real_one(seed):
    shot = shoot(example("gate"), seed=seed)
    assert shot.faults() == {}
    assert shot.flow() == pytest.approx(7.17, rel=0.1)


def test_a_crowd_rounds_an_open_corner_without_queueing():
    shot = shoot(example("circle"), duration=30)
    at_the_wall = (shot.at[1:].real > 22) & (shot.at[1:].real < 28)
    assert np.percentile(np.abs(shot.velocity[at_the_wall]), 10) > 0.6


def test_the_independent_audit_agrees(shared, tmp_path):
    scene = shared / "scenes" / "antipode.yaml"
    cw.export_take(cw.bake(cw.load_scene(scene), tmp_path / "shot.take"), tmp_path / "shot.csv")
    command = [sys.executable, "-B", shared / "tools" / "audit.py", scene, tmp_path / "shot.csv"]
    figures = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (figures["arrived"], figures["missing"], figures["reappearances"], figures["wall_crossings"]) == (1, 0, 0, 0)
    assert max(figures["overlap_max_m"], figures["wall_depth_max_m"], figures["rest_speed"]) <= 0.005
    assert figures["twitches_per_agent_minute"] <= 0.2
    assert figures["accel_p99"] <= 3
