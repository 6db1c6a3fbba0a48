"""However a run is broken, no take is lost, and resuming gives the bytes of an unbroken run."""

import errno
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import drifting
import numpy as np
import pytest
from drifting import BRIEF_FRAMES as FRAMES
from drifting import bake_briefly, before_each_write, contents
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwright.errors import CrowdwrightError
from crowdwright.take import open_take


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    """A folder holding only shot.take, for the seed 1 that is being run and for an earlier seed 2."""
    folders = {seed: tmp_path_factory.mktemp("unbroken") for seed in (1, 2)}
    for seed, folder in folders.items():
        bake_briefly(folder / "shot.take", seed)
    return folders


@pytest.fixture(params=["a free name", "an earlier take"])
def earlier(request):
    return request.param == "an earlier take"


def workplace(folder, unbroken, earlier):
    if earlier:
        return shutil.copytree(unbroken[2], folder)
    folder.mkdir()
    return folder


def check_survives(folder, unbroken, earlier):
    """Returns how many frames of the new run could be opened."""
    kept = 0
    paths = [path for path in folder.glob("shot.take*") if path.name != "shot.take" or not earlier]
    takes = [open_take(path) for path in paths + [folder / "shot.take"] * earlier]
    if earlier:
        assert takes[-1].complete
    else:
        assert not (folder / "shot.take.unfinished").exists()
    for take in takes:
        seed = take.scene["seed"]
        for frame, expected in zip(take, open_take(unbroken[seed] / "shot.take"), strict=False):
            np.testing.assert_array_equal(frame.positions, expected.positions)
        kept = len(take) if seed == 1 else kept
    with before_each_write(lambda *_: None):
        bake_briefly(folder / "shot.take", resume=True)
    assert contents(folder) == contents(unbroken[1])
    return kept


def after_staging(hook):
    """Settings for a bake whose writes are watched once it has begun; before that there is no run to resume."""
    staged = []

    def stage(scene):
        staged.append(True)
        return drifting.Drift(scene)

    return before_each_write(lambda action, path: staged and hook(action, path)), stage


def test_a_kill_at_any_write_is_survived(tmp_path, unbroken, earlier):
    folder = workplace(tmp_path / "live", unbroken, earlier)
    snapshots = []
    watching, stage = after_staging(
        lambda *_: snapshots.append(shutil.copytree(folder, tmp_path / str(len(snapshots))))
    )
    with watching:
        bake_briefly(folder / "shot.take", stage=stage)
    kept = [check_survives(snapshot, unbroken, earlier) for snapshot in snapshots]
    assert kept == sorted(kept)
    assert set(kept) == {0, 3, 6, FRAMES}


@pytest.mark.parametrize("fault", ["the disk stays full", "one write fails", "Ctrl-C"])
def test_a_failure_at_any_write_is_survived(tmp_path, unbroken, earlier, fault):
    kept = set()
    for failing in range(10_000):
        folder = workplace(tmp_path / str(failing), unbroken, earlier)
        writes = []

        def fail(action, path, writes=writes, failing=failing):
            writes.append(action)
            if fault == "Ctrl-C" and len(writes) == failing + 1:
                raise KeyboardInterrupt
            due = len(writes) > failing if fault == "the disk stays full" else len(writes) == failing + 1
            if due and action not in ("unlink", "rmdir"):
                raise OSError(errno.ENOSPC, "No space left on device")

        watching, stage = after_staging(fail)
        try:
            with watching:
                bake_briefly(folder / "shot.take", stage=stage)
        except (OSError, KeyboardInterrupt) as error:
            assert isinstance(error, KeyboardInterrupt) or error.filename == str(folder / "shot.take")
        else:
            assert open_take(folder / "shot.take").scene["seed"] == 1
        kept.add(check_survives(folder, unbroken, earlier))
        shutil.rmtree(folder)
        if len(writes) <= failing:
            break
    assert kept == ({0, 3, 6, FRAMES} if fault == "the disk stays full" else set(range(FRAMES + 1)))


class Cancelled(Exception):
    pass


def cancel_at(frame):
    def progress(done, total):
        if done >= frame:
            raise Cancelled

    return progress


@settings(derandomize=True, max_examples=15, deadline=None, database=None)
@given(stops=st.lists(st.integers(0, FRAMES), min_size=1, max_size=4), earlier=st.booleans())
def test_a_run_cancelled_again_and_again_never_loses_a_frame(tmp_path_factory, unbroken, stops, earlier):
    folder = workplace(tmp_path_factory.mktemp("cancelled") / "here", unbroken, earlier)
    for attempt, stop in enumerate(stops):
        with suppress(Cancelled):
            bake_briefly(folder / "shot.take", resume=attempt > 0, progress=cancel_at(stop))
    assert check_survives(folder, unbroken, earlier) == max(stops)


def test_the_error_says_where_the_frames_are(tmp_path, unbroken, earlier):
    take = workplace(tmp_path / "here", unbroken, earlier) / "shot.take"
    with pytest.raises(Cancelled) as caught:
        bake_briefly(take, progress=cancel_at(4))
    where = f"{take}.unfinished. The earlier {take} is unchanged." if earlier else f"{take}."
    assert caught.value.__notes__ == [f"The frames so far, 4 of 7, are in {where}"]


@contextmanager
def another_process_waiting(take, point):
    arguments = [sys.executable, drifting.__file__, take, point]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "waiting\n"
            yield
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("point", "has_earlier", "kept"),
    [
        ("staging", True, 0),
        ("frame 2", False, 0),
        ("frame 4", False, 3),
        ("write 000001.checkpoint.npz.draft", True, 3),
        ("replace shot.take", True, FRAMES),
        ("replace shot.take.unfinished", True, FRAMES),
        ("replace earlier", True, FRAMES),
    ],
)
def test_a_process_is_killed(tmp_path, unbroken, point, has_earlier, kept):
    folder = workplace(tmp_path / "here", unbroken, has_earlier)
    with another_process_waiting(folder / "shot.take", point):
        pass
    assert check_survives(folder, unbroken, has_earlier) == kept


def test_a_second_run_on_one_output_is_turned_away(tmp_path, unbroken):
    with another_process_waiting(tmp_path / "shot.take", "frame 4"):
        before = contents(tmp_path / "shot.take")
        for resume in (False, True):
            with pytest.raises(CrowdwrightError, match="another run is writing"):
                bake_briefly(tmp_path / "shot.take", resume=resume)
        assert contents(tmp_path / "shot.take") == before
        assert len(list(open_take(tmp_path / "shot.take"))) == 3
    assert check_survives(tmp_path, unbroken, earlier=False) == 3
