import numpy as np
import pytest

from crowdwright.kernels import compiling
from crowdwright.kernels.chance import uniform
from crowdwright.kernels.launcher import Launcher


@pytest.mark.parametrize("rows", [0, 1, 1023, 1024, 50_001])
def test_the_launcher_covers_every_row_once(rows):
    def count(start, stop, visits):
        visits[start:stop] += 1

    visits = np.zeros(rows, int)
    Launcher(3)(count, rows, visits)
    assert (visits == 1).all()


def test_keyed_numbers_are_even_unrelated_and_independent_of_the_count():
    a, b = uniform(20_000, 1, "a"), uniform(20_000, 1, "b")
    assert np.abs(np.histogram(a, 10, (0, 1))[0] - 2000).max() < 150
    assert abs(np.corrcoef(a, b)[0, 1]) < 0.03
    assert abs(np.corrcoef(a[1:], a[:-1])[0, 1]) < 0.03
    assert (uniform(5, 1, "a") == a[:5]).all()


def test_a_kernels_cache_key_covers_the_helpers_of_its_helpers():
    sources = compiling._with_imports(compiling._PACKAGE / "sim" / "route.py")
    assert {"route.py", "signposts.py", "segments.py", "vectors.py", "records.py"} <= {path.name for path in sources}
