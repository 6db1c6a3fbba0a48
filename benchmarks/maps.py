"""Sends a lone agent on every tenth query of Moving AI Lab maps, and compares its walk with the listed length.

    uv run benchmarks/maps.py MAP [MAP ...]

Each MAP is a .map file with its .map.scen beside it. It exits with 1 if a target is missed.
"""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from judge import shoot
from large_scenes import errand, read_map

MOST_RATIO = 1.03


def is_met(path: Path) -> bool:
    ground, queries = read_map(path)
    shots = (shoot(errand(ground, *query)) for query in queries[::10])
    arrived, clean, walked = np.array([(np.isfinite(s.arrivals()[0]), not s.faults(), s.walked[0]) for s in shots]).T
    ratios = walked / [length for *_, length in queries[::10]]
    print(
        f"{path.name}: {arrived.sum():.0f} of {len(arrived)} arrive and {clean.sum():.0f} are clean. They walk"
        f" {ratios.mean():.3f} times the listed length on average (target {MOST_RATIO}), and {ratios.max():.3f} at most"
    )
    return arrived.all() and ratios.mean() <= MOST_RATIO


if __name__ == "__main__":
    results = [is_met(Path(name)) for name in sys.argv[1:]]
    sys.exit(not all(results) if results else __doc__)
