"""Checks that cost and memory hold up at a million agents, and that a city starts quickly.

    uv run benchmarks/scale.py

Run it on an idle machine. It exits with 1 if a target is missed. Linux and macOS only.
"""

import json
import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from large_scenes import city, plaza

import crowdwright as cw

THREADS = 2
MOST_GROWTH, MOST_GIGABYTES, MOST_SECONDS = 1.5, 3, 30
FRAMES = 96  # One whole cycle of the engine's housekeeping.


def start(scene: dict) -> tuple[cw.Simulation, float]:
    """From a file to the first frame."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "scene.json").write_text(json.dumps(scene))
        begun = time.perf_counter()
        return cw.Simulation(cw.load_scene(path), threads=THREADS), time.perf_counter() - begun


def frame_seconds(simulation: cw.Simulation, frames: int) -> float:
    begun = time.perf_counter()
    for _ in range(frames):
        simulation.step()
        _ = simulation.positions
    return (time.perf_counter() - begun) / frames


def growth() -> tuple[float, float, float]:
    """The two sizes take turns, so that a change in the machine's speed meets both."""
    (small, _), (large, seconds) = start(plaza(100_000)), start(plaza(1_000_000))
    rounds = [(frame_seconds(small, FRAMES // 3), frame_seconds(large, FRAMES // 3)) for _ in range(3)]
    return *map(statistics.mean, zip(*rounds, strict=True)), seconds


def bake_a_million() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        begun = time.perf_counter()
        cw.bake(cw.Scene(**plaza(1_000_000) | {"duration": 2}), Path(folder) / "plaza.take", threads=THREADS)
        seconds = time.perf_counter() - begun
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e9 if sys.platform == "darwin" else 1e9 / 1024
    )


def city_seconds(leaves: bool) -> tuple[float, float]:
    simulation, seconds = start(city(leaves=leaves))
    return seconds, frame_seconds(simulation, FRAMES)


def main() -> int:
    for scene in (plaza(1000), city(side=100, buildings=16, people=200, leaves=False)):
        start(scene)[0].step()  # So that no figure includes compiling.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as alone:
        small, large, loading = alone.submit(growth).result()
        baking, gigabytes = alone.submit(bake_a_million).result()
        cities = [alone.submit(city_seconds, leaves).result() for leaves in (True, False)]
    ratio = large / small / 10
    print(f"A frame: {small * 1e3:.0f} ms at 100,000 and {large * 1e3:.0f} ms at 1,000,000")
    print(f"Cost per agent: {ratio:.2f} times (target {MOST_GROWTH})")
    print(f"A million load and spawn in {loading:.1f} s (target {MOST_SECONDS})")
    print(f"A bake of 48 frames takes {baking:.0f} s, and peaks at {gigabytes:.2f} GB (target {MOST_GIGABYTES})")
    for goals, (seconds, frame) in zip(("exits", "gatherings"), cities, strict=True):
        print(f"The city with 20 {goals} starts in {seconds:.1f} s (target {MOST_SECONDS}); {frame:.3f} s a frame")
    slowest = max(loading, *(seconds for seconds, _ in cities))
    return int(ratio > MOST_GROWTH or gigabytes > MOST_GIGABYTES or slowest > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
