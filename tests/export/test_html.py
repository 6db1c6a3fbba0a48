import re
import tracemalloc
import zlib
from fractions import Fraction
from importlib.resources import files
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from made_shots import cast, keys, laps, make_page, manifest_of, yard
from made_takes import make_rows, make_take

from crowdwright.errors import InputError
from crowdwright.export import export_take, html
from crowdwright.export.html_aids import STRAYING, path_of
from crowdwright.export.html_blocks import WIDE
from crowdwright.export.html_crowd import CHANNELS, CYCLE, ROW, Sample, Sampler, pack_block, thinned_samples
from crowdwright.export.html_stage import TRACK_BLOCK_FRAMES
from crowdwright.export.html_tracks import TRACK_CHANNELS, track_blocks
from crowdwright.kernels import launcher
from crowdwright.motion import performer
from crowdwright.motion.animation import Animation
from crowdwright.scene import Marker


def unpack(block, channels=CHANNELS):
    data = zlib.decompress(block)
    frames, agents, wide, used = np.frombuffer(data, "<i4", 4)
    values = np.frombuffer(data, np.int8, offset=16 + 4 * wide).astype(np.int64)
    values[values == WIDE] = np.frombuffer(data, "<i4", wide, offset=16)
    tables = np.zeros((len(channels), frames, agents), np.int64)
    tables[values[:used]] = values[used + agents :].reshape(used, agents, frames).mT
    for table, channel in zip(tables, channels, strict=True):
        for row in reversed(range(channel.order)):
            table[row:] = table[row:].cumsum(axis=0)
    return values[used : used + agents].cumsum(), tables


def samples_of(take, step):
    return list(thinned_samples(take, Animation(take).frames(plant_feet=False), step, Sampler(take)))


def sized(agents, frames, fps=24):
    class Sized(SimpleNamespace):
        def __len__(self):
            return frames

    return Sized(agents=range(agents), fps=Fraction(fps), path="big.take")


NUMBERS = st.sampled_from([-129, -128, -127, 0, 127, 128]) | st.integers(-4_000_000, 4_000_000)
FRAMES = st.dictionaries(st.integers(0, 5) | st.integers(0, 1000), st.tuples(*[NUMBERS] * len(CHANNELS)), max_size=4)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(FRAMES, min_size=1, max_size=5))
def test_a_block_loses_nothing(frames):
    samples = []
    for frame in frames:
        ids = sorted(frame)
        values = np.array([frame[id] for id in ids], np.int32).reshape(-1, len(CHANNELS)).T
        samples.append(Sample(np.array(ids, np.int32), values))
    ids, tables = unpack(pack_block(samples))
    assert ids.tolist() == sorted(set().union(*frames))
    for row, frame in enumerate(frames):
        assert tables[:, row].T.tolist() == [list(frame.get(id, [0] * len(CHANNELS))) for id in ids]


def test_strides_are_counted_through_the_frames_that_are_left_out(tmp_path):
    take, _ = make_page(tmp_path, [make_rows([[4 * index / 24, 0]], speed=4) for index in range(49)])
    every, thinned = (np.array([each.values[ROW["phase"], 0] for each in samples_of(take, step)]) for step in (1, 12))
    assert thinned.tolist() == every[::12].tolist()
    assert (np.diff(thinned) * CYCLE > 0.5).all()


def test_only_a_take_within_the_budget_has_its_feet_planted(tmp_path, monkeypatch):
    monkeypatch.setattr(html, "MAX_PLANTED_AGENT_FRAMES", 20)
    pages = [make_page(tmp_path, laps(2, frames), name=str(frames))[1] for frames in (10, 11)]
    assert [manifest_of(page)["plantsFeet"] for page in pages] == [True, False]


def test_thinning_keeps_the_last_frame_and_shows_everyone(tmp_path):
    present = [[0], [0, 1], [0, 1, 2], [0, 2], [0], [0, 3], [0], [0]]
    frames = [make_rows([[index, id] for id in ids], ids=ids) for index, ids in enumerate(present)]
    take, _ = make_page(tmp_path, frames)
    samples = samples_of(take, 3)
    assert [sample.ids.tolist() for sample in samples] == [[0], [0, 1, 2], [0, 3], [0]]
    assert [sample.values[0].tolist() for sample in samples] == [[0], [3000, 1000, 3000], [6000, 5000], [7000]]


@pytest.mark.parametrize(
    ("agents", "frames", "step"), [(0, 0, 1), (100_000, 250, 1), (100_000, 251, 2), (250_000, 1200, 12)]
)
def test_only_large_takes_are_thinned(agents, frames, step):
    assert html.frame_step(sized(agents, frames)) == step


def test_too_long_a_take_is_refused_with_a_duration_that_fits():
    with pytest.raises(InputError, match=r"big.take: 250,000 agents for 1,201 frames .* duration to 50 s"):
        html.frame_step(sized(250_000, 1201))


def test_too_large_a_crowd_is_refused_and_the_earlier_page_stays(tmp_path, monkeypatch):
    take, page = make_page(tmp_path, laps(3, 2))
    earlier = page.read_bytes()
    monkeypatch.setattr(html, "MAX_AGENTS", 2)
    with pytest.raises(InputError, match="3 agents are too many for a web page, which holds 2"):
        export_take(take, page)
    assert page.read_bytes() == earlier


def test_the_set_is_given_about_the_origin(tmp_path):
    _, page = make_page(tmp_path, [make_rows([[-1, -2], [3, 4]])], origin=(500_000, 5_000_000, 0))
    manifest = manifest_of(page)
    [[outline, hole]] = manifest["set"]["ground"]
    assert sorted(outline) == [[-10, -6], [-10, 6], [10, -6], [10, 6]]
    assert sorted(hole) == [[-6, -1], [-6, 1], [-4, -1], [-4, 1]]
    assert [obstacle["height"] for obstacle in manifest["set"]["obstacles"]] == [3]
    assert [goal["group"] for goal in manifest["aids"]["areas"]] == [1]
    assert manifest["action"] == [-1, -2, 3, 4]


@pytest.mark.parametrize(("planted", "most_bytes"), [(0, 2), (10**9, 5)])
def test_a_longer_take_costs_few_bytes_and_no_more_memory(tmp_path, monkeypatch, planted, most_bytes):
    monkeypatch.setattr("crowdwright.export.html.MAX_PLANTED_AGENT_FRAMES", planted)
    monkeypatch.setattr(performer, "BLOCK_FRAMES", (8, 32))  # So that a short take is of several blocks.
    monkeypatch.setattr(launcher, "_usable_cores", lambda: 1)  # Or the peak depends on how the threads overlap.
    peaks, sizes = [], []
    for frames in (130, 520):
        take, page = make_page(tmp_path, laps(500, frames), name=str(frames))
        tracemalloc.start()
        export_take(take, page)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        sizes.append(page.stat().st_size)
    assert peaks[1] < 1.2 * peaks[0]
    assert (sizes[1] - sizes[0]) / (500 * 390) < most_bytes


KEYS = st.lists(
    st.fixed_dictionaries(
        {
            "position": st.tuples(*[st.floats(-50, 50)] * 3),
            "rotation": st.floats(-180, 180),
            "scale": st.floats(0.1, 5),
            "interpolation": st.sampled_from(["linear", "step", "smooth"]),
        }
    ),
    min_size=1,
    max_size=5,
)


def marker_of(poses, **settings):
    return Marker(keys=[{"t": 0.71 * index, **pose} for index, pose in enumerate(poses)], **settings)


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(KEYS, st.integers(1, 30))
def test_a_track_is_its_marker_and_flags_each_jump_whatever_the_blocks(poses, block_frames):
    marker, times = marker_of(poses), np.arange(40) / 10
    blocks = track_blocks([marker], times, np.zeros(3), block_frames)
    tables = np.concatenate([unpack(block, TRACK_CHANNELS)[1] for block in blocks], axis=1)[..., 0]
    track = {channel.name: table * channel.unit for channel, table in zip(TRACK_CHANNELS, tables, strict=True)}
    pose = marker.sample(times)
    assert np.c_[track["x"], track["y"], track["z"]] == pytest.approx(pose.position, abs=0.000501)
    assert track["heading"] == pytest.approx(pose.heading, abs=0.000501)
    assert track["scaleY"] == pytest.approx(pose.scale[:, 1], abs=1e-5)
    assert np.flatnonzero(track["jumped"]).tolist() == np.ceil(10 * marker.jumps(0, 4)).tolist()


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(KEYS)
def test_a_drawn_path_runs_through_every_key(poses):
    path = path_of(marker_of(poses))
    spots = np.array([pose["position"] for pose in poses])
    assert path[[0, -1]] == pytest.approx(spots[[0, -1]])
    assert shapely.distance(shapely.points(spots[:, :2]), shapely.linestrings(path[:, :2])).max() < 2 * STRAYING


def test_a_path_keeps_a_climb_that_is_straight_from_above_and_drops_idle_points():
    path = path_of(Marker(**keys([0, 0, 0], [5, 0, 9], [10, 0, 0], [15, 0, 0], loop=True)))
    assert path == pytest.approx(np.array([[0, 0, 0], [5, 0, 9], [10, 0, 0], [15, 0, 0]]), abs=1e-5)


def test_an_hour_of_a_marker_that_mostly_holds_is_small():
    marker = Marker(keys=[{"t": 60 * n, "position": [n, n % 7]} for n in range(60)], interpolation="step")
    blocks = track_blocks([marker], np.arange(24 * 3600) / 24, np.zeros(3), TRACK_BLOCK_FRAMES[1])
    assert sum(map(len, blocks)) < 5000


def test_of_very_many_markers_those_that_move_shapes_are_kept(tmp_path):
    markers = {f"m{n}": keys([n / 100, 0]) for n in range(250)}
    changes = {"markers": markers, "obstacles": [{"circle": [0, 0, 1], "follow": "m249"}]}
    manifest = manifest_of(make_page(tmp_path, laps(1, 1), changes=changes)[1])
    [obstacle] = manifest["set"]["obstacles"]
    assert manifest["aids"]["curves"][obstacle["marker"]]["name"] == "m249"
    assert (len(manifest["aids"]["curves"]), manifest["markersLeftOut"]) == (201, 49)


@pytest.mark.parametrize(("allowed", "flown", "framed"), [(60, 55, 60), (3000, 50, 65), (60, None, 0)])
def test_the_air_space_is_framed_as_far_as_it_is_used(tmp_path, allowed, flown, framed):
    changes = {"groups": [cast("red", fly={"altitude": [10, allowed], "min_speed": 1}, speed=5), cast("blue")]}
    frame = make_rows([[0, 0, flown]] if flown else [])
    assert manifest_of(make_page(tmp_path, [frame], changes=changes)[1])["ceiling"] == framed


def test_a_take_exports_where_its_behaviour_is_unknown(tmp_path):
    scene = yard(groups=[cast("red")])
    scene["groups"][0]["behaviours"] = [{"type": "someone-elses", "weight": 1, "zeal": 3}]
    export_take(make_take(tmp_path / "a.take", list(laps(1, 2)), scene=scene), tmp_path / "a.html")
    assert manifest_of(tmp_path / "a.html")["frameCount"] == 2


def test_the_built_script_can_be_inlined_and_carries_its_licences():
    script = files("crowdwright.export").joinpath("player", "player.js").read_text(encoding="utf-8")
    assert not re.search("</script|<!--", script, re.IGNORECASE)
    assert "three.js authors" in script
    assert script.count("Permission is hereby granted") == 2
