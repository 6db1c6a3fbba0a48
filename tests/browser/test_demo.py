"""A newcomer's first minute: one command, then the page that it names."""

import subprocess
import sys

import numpy as np


def test_the_demo_leaves_a_page_that_plays(tmp_path, open_page):
    demo = subprocess.run([sys.executable, "-m", "crowdwright", "demo"], cwd=tmp_path, capture_output=True, text=True)
    assert demo.returncode == 0, demo.stderr
    assert "circle.html" in demo.stdout + demo.stderr

    player = open_page(tmp_path / "circle.html")
    player.wait_until("state.playing && state.frame > 0")
    start = np.array([agent["position"] for agent in player.seek(0)])
    before = player.picture()
    end = np.array([agent["position"] for agent in player.seek(2159)])
    after = player.picture()

    assert len(start) == len(end) == 400
    assert start[:, 0].max() < 16
    assert np.linalg.norm(end - [54, 20, 0], axis=1).max() < 9.001
    assert (abs(after - before).max(axis=2) > 0.1).mean() > 0.01
