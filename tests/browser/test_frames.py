"""The page holds the take that it was made from."""

import numpy as np
import pytest
from made_shots import laps, make_page
from made_takes import make_rows

from crowdwright.export import html
from crowdwright.take import AGENT, STATES


def assert_matches(agents, frame):
    def column(name):
        return np.array([agent[name] for agent in agents])

    assert column("id").tolist() == frame.ids.tolist()
    assert column("position").reshape(-1, 3) == pytest.approx(frame.positions, abs=0.000501, rel=0)
    assert np.all(abs((column("heading") - frame.headings + 180) % 360 - 180) <= 0.0501)
    assert column("speed") == pytest.approx(frame.speeds, abs=0.00501)
    assert column("state").tolist() == [STATES[state] for state in frame.states]


def test_every_frame_matches_far_from_the_origin_as_people_come_and_go(tmp_path, open_page):
    ids = np.arange(12)
    frames = [rows[(7 * ids <= index) & (index < 7 * ids + 45)] for index, rows in enumerate(laps(12, 200))]
    for rows in frames:
        rows["state"], rows["position"][:, 2] = rows["id"] % len(STATES), 0.1 * rows["id"]
    take, page = make_page(tmp_path, frames, origin=(500_000, 5_000_000, 0), start_frame=1001)
    player = open_page(page)
    player.seek(1001)
    seen = player.page.evaluate("[...Array(200).keys()].map(i => (crowdwright.seek(1001 + i), crowdwright.agents()))")
    for agents, frame in zip(seen, take, strict=True):
        assert_matches(agents, frame)
    assert len(seen[-1]) == 0

    # Agent 9 is the last to join the first block of 64 frames; the next block starts without agents 0 to 2.
    between = player.seek(1064.5)
    halfway = (take.frame(1064).positions + take.frame(1065).positions) / 2
    assert np.array([agent["position"] for agent in between]) == pytest.approx(halfway, abs=0.001, rel=0)


def test_between_frames_people_turn_the_short_way_and_leavers_hold_still(tmp_path, open_page):
    frames = [make_rows([[0, 0], [2, 2]], heading=170), make_rows([[1, 0], [5, 5]], ids=[0, 2], heading=-170)]
    walker, leaver = open_page(make_page(tmp_path, frames)[1]).seek(0.25)
    assert (walker["position"], walker["heading"]) == ([0.25, 0, 0], 175)
    assert (leaver["id"], leaver["position"], leaver["heading"]) == (1, [2, 2, 0], 170)


def test_a_thinned_page_keeps_time_and_says_so(tmp_path, open_page, monkeypatch):
    monkeypatch.setattr(html, "MAX_AGENT_FRAMES", 3)
    take, page = make_page(tmp_path, [make_rows([[0.1 * index, 0]]) for index in range(11)])
    player = open_page(page)
    for frame in take:
        assert_matches(player.seek(frame.number), frame)
    assert "one frame in 4" in player.page.inner_text("#caveats")


@pytest.mark.parametrize("frames", [0, 1])
def test_a_take_that_barely_began_opens_and_says_so(tmp_path, open_page, frames):
    player = open_page(make_page(tmp_path, laps(2, frames), planned_frames=48)[1])
    assert not player.press("Space")["playing"]
    assert len(player.seek(0)) == 2 * frames
    assert player.state["triangles"] > 0
    assert player.page.inner_text("#caveats") == f"Incomplete take: {frames} of 48 frames."


def test_names_stay_text(tmp_path, open_page):
    names = ["</script><img src=x onerror=alert(1)>", "<!--<script> {title} $& 群衆"]
    title = "&amp; {0} 群衆"
    _, page = make_page(tmp_path, laps(2, 1), name=title, groups=[(name, "#ffffff") for name in names])
    page = open_page(page).page
    assert page.locator(".group-name").all_text_contents() == names
    assert (page.title(), page.inner_text("h1")) == (f"{title} - Crowdwright", title)
    assert page.locator("img").count() == 0


def test_a_shot_may_open_empty_and_someone_may_never_enter(tmp_path, open_page):
    frames = [make_rows([])] * 70 + [make_rows([[3, 4]], ids=[1]), make_rows([[4, 4]], ids=[1])]
    take, page = make_page(tmp_path, frames, agents=np.array([(0, 0.2, 1.3)] * 3, AGENT))
    player = open_page(page)
    assert player.seek(0) == player.seek(69.9) == []
    assert_matches(player.seek(70), take.frame(70))
    assert player.state["drawn"] and player.page.inner_text("#count-0") == "1 of 3"
