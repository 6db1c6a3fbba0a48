import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from llvmlite.binding import get_host_cpu_features

from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.lanes import WIDTH, columns_of, load, store
from crowdwright.kernels.masks import bits, store_chosen, tally, where
from crowdwright.kernels.vectors import degrees_of, veered


@kernel
def transpose(records, indices, out):
    for k, column in enumerate(columns_of(records, indices, 10)):
        store(out, k * WIDTH, column)


@kernel
def sift(numbers, low, high, kept, marked):
    lanes = load(numbers, 0)
    between = (lanes > low) & ~(lanes > high)
    store_chosen(kept, 0, lanes, between)
    store(marked, 0, where(between, lanes, -1.0))
    return tally(bits(between))


@given(st.lists(st.integers(0, 29), min_size=10, max_size=10))
def test_records_become_lanes(indices):
    numbers, out = np.arange(30 * 24, dtype=np.float32).reshape(30, 24), np.zeros((WIDTH, WIDTH), np.float32)
    transpose(numbers.view([("numbers", "f4", 24)]).ravel(), np.array(indices, np.int32), out.ravel())
    np.testing.assert_array_equal(out[:, :10], numbers[indices, :WIDTH].T)
    assert not out[:, 10:].any()


@given(st.lists(st.integers(0, 9), min_size=WIDTH, max_size=WIDTH), st.integers(-1, 9), st.integers(0, 9))
def test_masks_pick_what_numpy_picks(numbers, low, high):
    numbers, (kept, marked) = np.array(numbers, np.float32), np.zeros((2, WIDTH), np.float32)
    count, between = sift(numbers, low, high, kept, marked), (numbers > low) & (numbers <= high)
    np.testing.assert_array_equal(kept[:count], numbers[between])
    np.testing.assert_array_equal(marked, np.where(between, numbers, -1))


@given(st.floats(-179.999, 180), st.floats(0.01, 100))
def test_degrees_match_the_library(degrees, size):
    assert abs(degrees_of(size * np.exp(1j * np.radians(degrees))) - degrees) < 1e-6


@given(st.floats(-np.pi / 2, np.pi / 2))
def test_veering_is_turning(angle):
    assert abs(veered(1j, angle) - 1j * np.exp(1j * angle)) < 1e-4


@pytest.mark.parametrize(("name", "features", "newer"), [("generic", "", "avx2"), ("haswell", "+avx,+avx2", "avx512f")])
def test_lanes_work_on_an_older_processor(tmp_path, name, features, newer):
    if not get_host_cpu_features().get(newer):
        pytest.skip("this processor is no newer")
    older = {"NUMBA_CPU_NAME": name, "NUMBA_CPU_FEATURES": features, "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", "masks or records"]
    run = subprocess.run(command, env=os.environ | older, capture_output=True, text=True)
    assert "2 passed" in run.stdout, run.stdout + run.stderr
