"""A scene's `swarm`."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist

import crowdwright as cw
from crowdwright.scene import scene_from_dict
from crowdwright.scene.swarming import SwarmSettings


def crossing(**more):
    sides = (("east", [0, 0, 3, 5], [9, 0, 12, 5]), ("west", [9, 0, 12, 5], [0, 0, 3, 5]))
    groups = [{"name": name, "count": 20, "spawn": {"rect": a}, "goals": [{"rect": b}]} for name, a, b in sides]
    simulation = cw.Simulation(
        scene_from_dict({"duration": 6, "ground": {"rect": [0, 0, 12, 5]}, "groups": groups, **more})
    )
    return np.array([simulation.step() or simulation.positions for _ in range(144)])


def test_the_defaults_are_the_fitted_ones():
    assert (crossing(swarm={}) == crossing()).all()


@pytest.mark.parametrize("key", SwarmSettings.model_fields)
@pytest.mark.parametrize("end", ["minimum", "maximum"])
def test_each_setting_changes_the_paths_and_at_neither_end_do_bodies_overlap(key, end):
    paths = crossing(swarm={key: SwarmSettings.model_json_schema()["properties"][key][end]})
    assert np.abs(paths - crossing()).max() > 0.01
    assert min(pdist(frame).min() for frame in paths) > 0.395
