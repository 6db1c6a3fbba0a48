"""A very large take is served a few frames at a time."""

import zlib

import numpy as np
import pytest
from made_shots import yard
from made_takes import make_rows, make_take

from crowdwright.errors import InputError
from crowdwright.studio.footage import Footage
from crowdwright.take import Take


def test_a_block_of_100_000_agents_reads_only_its_own_frames(tmp_path, monkeypatch):
    spots = np.random.default_rng(0).uniform(-200, 200, (100_000, 2))
    frames = [make_rows(spots + frame / 20, speed=1.2) for frame in range(12)]
    footage, read, frame = Footage(make_take(tmp_path / "a.take", frames, scene=yard()).path), [], Take.frame
    monkeypatch.setattr(Take, "frame", lambda take, number: read.append(number) or frame(take, number))
    header = np.frombuffer(zlib.decompress(footage.block(4, is_draft=True)[0])[:8], "<i4")
    assert read == [8, 9] and header.tolist() == [2, 100_000]
    with pytest.raises(InputError, match="not been simulated"):
        footage.block(6, is_draft=True)
