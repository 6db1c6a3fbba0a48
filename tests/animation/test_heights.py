"""Slopes, stairs and seats, in simulated shots."""

import numpy as np
import pytest
from performed import Performed, animate

import crowdwright as cw
from crowdwright.characters.character import SEAT_HEIGHT
from crowdwright.motion.floor import Floor
from crowdwright.scene import scene_from_dict
from crowdwright.take import STATES

SIT = STATES.index("sit")


def shot(folder, **scene):
    animation = cw.Animation(cw.bake(scene_from_dict(scene), folder / "shot.take"))
    frames, origin = list(animation.frames()), animation.take.origin
    floor = Floor(animation.scene, origin)
    people = [Performed(animation, agent, frames) for agent in range(len(animation.take.agents))]
    return frames, people, lambda x, y: floor.height(x + 1j * y - complex(*origin[:2])) + origin[2]


@pytest.mark.parametrize("steps", [None, 11])
@pytest.mark.parametrize(("start", "end"), [(0.5, 9.5), (9.5, 0.5)])
def test_feet_are_on_the_ground_up_and_down_a_ramp_and_stairs(tmp_path, steps, start, end):
    rise = {"height": [0, 1.8], "steps": steps} if steps else {"height": [0, 0.9]}
    terrain = [{"rect": [3, 0, 6.6, 8], "direction": 0, **rise}, {"rect": [6.6, 0, 10, 8], "height": rise["height"][1]}]
    starts, ends = ([[x, y] for y in (1, 3, 5, 7)] for x in (start, end))
    group = {"name": "climbers", "spawn": {"points": starts}, "goals": [{"points": ends, "assign": "in-order"}]}
    _, people, floor = shot(tmp_path, duration=10, ground={"rect": [0, 0, 10, 8]}, terrain=terrain, groups=[group])
    for person in people:
        soles, x = person.soles(), person.roots[:, 0, 4]
        above = (soles[..., 2] - floor(soles[..., 0], soles[..., 1]))[(x > 3) & (x < 6.6)]
        assert len(above) > 48
        assert (above < -0.02).mean() < 0.005
        assert (above.min(axis=(1, 2)) > 0.02).mean() < 0.03
        assert np.median(person.planted_speeds(floor)) < 0.05


@pytest.fixture(scope="module")
def audience(tmp_path_factory):
    goals = [{"seats": "main", "wait": 4.5}, {"rect": [0, 0, 10, 2]}]
    groups = [
        {"name": name, "count": 4, "radius": radius, "spawn": {"rect": [2, 2, 8, 4]}, "goals": goals}
        for name, radius in (("large", 0.24), ("usual", 0.2))
    ]
    stands = {"main": {"rect": [2, 5, 8, 8.6], "facing": -90, "aisles": 1}}
    folder = tmp_path_factory.mktemp("audience")
    return shot(folder, duration=32, ground={"rect": [0, 0, 10, 9]}, stands=stands, groups=groups)


def test_seated_hips_are_on_the_seat_and_the_feet_on_the_floor_before_it(audience):
    frames, people, floor = audience
    for agent, person in enumerate(people):
        seated = np.flatnonzero(person.controls["sitting"] > 0.9999)[::6]
        assert len(seated) > 2 and all(frames[index].frame.states[agent] == SIT for index in seated)
        seat, hips, skin = person.roots[seated, 0, 4:], person.joint("Hips")[seated], person.skin(frames=seated)
        assert np.linalg.norm((hips - seat)[:, :2], axis=1).max() < 0.1
        beneath = np.linalg.norm(skin - hips[:, None], axis=-1) < 0.15
        lowest = np.where(beneath, skin[..., 2], np.inf).min(axis=1) - seat[:, 2]
        assert lowest == pytest.approx(SEAT_HEIGHT, abs=0.025)
        soles = person.soles(seated)
        above = (soles[..., 2] - floor(soles[..., 0], soles[..., 1])).min(axis=-1)
        assert above.min() > -0.01 and above.max() < 0.03


def test_sitting_down_and_getting_up_neither_jolt_nor_slide(audience):
    _, people, floor = audience
    for person in people:
        sitting = person.controls["sitting"]
        assert sitting[-1] == 0 and person.controls["rising"][sitting > 0.3].max() > 0.99
        assert person.jolts()[sitting[1:-1] > 0].max() < 25
        assert np.median(person.planted_speeds(floor)) < 0.05
        ankle = person.joint("LeftFoot")[sitting > 0.1]
        assert np.ptp(ankle, axis=0).max() < 0.03


@pytest.mark.parametrize("radius", [0.1, 0.13])
def test_a_childs_legs_hang_over_the_front_of_the_seat(tmp_path, radius):
    stands = {"main": {"rect": [-0.45, -3, 0.45, 3], "facing": 0}}
    child = Performed(animate(tmp_path, np.zeros((2, 1, 2)), states=SIT, radius=radius, stands=stands))
    x, _, z = child.skin()[0].T
    assert z.min() > 0.05 and z[x < 0.18].min() == pytest.approx(SEAT_HEIGHT, abs=0.04)
