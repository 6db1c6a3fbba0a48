"""Times a skinned crowd's export to USD beside its simulation, and weighs the export of a huge one as points.

    uv run benchmarks/export.py

It exits with 1 if 2,000 agents by 240 frames take longer than 3 times their simulation plus 20 s, or if 100,000 by 240
peak at 2 GB or more. Each step is the real command in a process of its own, with the engine compiled beforehand.
Everybody walks all the time, so no pose can be left out. It needs about 2 GB of disk, and Linux or macOS.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

FRAMES, FPS = 240, 24
DENSITY = 0.5  # people a m²
MOST_RATIO, GRACE = 3, 20.0  # times the simulation, and seconds
MOST_MEMORY = 2e9  # bytes


class Cost(NamedTuple):
    seconds: float
    memory: int  # bytes resident at the peak


def crowdwright(*words: object, cpu_time: bool = False) -> Cost:
    start = time.perf_counter()
    command = [sys.executable, "-m", "crowdwright", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    seconds = usage.ru_utime + usage.ru_stime if cpu_time else time.perf_counter() - start
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def march(folder: Path, count: int, layout: str, cpu_time: bool = False) -> tuple[Cost, Cost, int]:
    """The costs of simulating and of exporting a crowd that crosses a field, and the file's size."""
    side = math.sqrt(count / DENSITY)
    walkers = {
        "name": "walkers",
        "count": count,
        "spawn": {"rect": [0, 0, side, side]},
        "goals": [{"rect": [side + 30, 0, side + 40, side], "then": "leave"}],
    }
    scene = {
        "duration": FRAMES / FPS,
        "fps": FPS,
        "ground": {"rect": [-5, -5, side + 45, side + 5]},
        "groups": [walkers],
    }
    source, take, file = (folder / f"march{count}.{ending}" for ending in ("json", "take", "usdc"))
    source.write_text(json.dumps(scene))
    simulation = crowdwright("run", source, "-o", take, cpu_time=cpu_time)
    return simulation, crowdwright("export", take, file, "--layout", layout, cpu_time=cpu_time), file.stat().st_size


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skeletons", type=int, default=2000, metavar="AGENTS")
    parser.add_argument("--points", type=int, default=100_000, metavar="AGENTS")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not idle")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        for layout in ("skeletons", "points"):
            march(Path(name), 20, layout)
        simulation, skinned, size = march(Path(name), options.skeletons, "skeletons", options.cpu_time)
        allowed = MOST_RATIO * simulation.seconds + GRACE
        print(
            f"{options.skeletons:,} skeletons: {skinned.seconds:.1f} s beside {simulation.seconds:.1f} s of "
            f"simulation, {skinned.seconds / allowed:.2f} of what is allowed; {skinned.memory / 1e6:,.0f} MB of "
            f"memory, a file of {size / 1e6:,.0f} MB"
        )
        simulation, points, size = march(Path(name), options.points, "points", options.cpu_time)
        print(
            f"{options.points:,} points: {points.memory / 1e6:,.0f} MB of memory, "
            f"{points.memory / MOST_MEMORY:.2f} of what is allowed; {points.seconds:.1f} s beside "
            f"{simulation.seconds:.1f} s of simulation, a file of {size / 1e6:,.0f} MB"
        )
    return int(skinned.seconds > allowed or points.memory >= MOST_MEMORY)


if __name__ == "__main__":
    sys.exit(main())
