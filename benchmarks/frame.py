"""Times a whole frame of `plaza` beside one step of RVO2 and of JuPedSim, and checks memory.

    uv run --group bench benchmarks/frame.py

Run it on an idle machine. It exits with 1 if a target is missed. Linux and macOS only.
"""

import argparse
import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files
from pathlib import Path

import crowdwright as cw
from crowdwright.scene import scene_from_dict

LEAST_RATIO = 8
MOST_MEGABYTES = 1000
MOST_GROWTH = 1.05  # Of peak memory, from a bake of 5 s to one of 20 s.
ROUNDS = 5
FRAMES_PER_ROUND = 48


def plaza(duration: float = 10) -> cw.Scene:
    scene = cw.load_scene(str(files("crowdwright") / "examples" / "plaza.yaml"))
    return scene_from_dict(scene.to_dict() | {"duration": duration})


def mean_seconds(step: Callable[[], object], count: int) -> float:
    start = time.perf_counter()
    for _ in range(count):
        step()
    return (time.perf_counter() - start) / count


def time_steps(threads: int) -> dict[str, float]:
    """Seconds a step. The three take turns, so that a change in the machine's speed meets them all."""
    import peers

    simulation = cw.Simulation(plaza(), threads=threads)

    def frame() -> object:
        simulation.step()
        return simulation.positions

    runners = {
        "Crowdwright": (frame, FRAMES_PER_ROUND),
        "RVO2": (peers.rvo2(simulation), 3),
        "JuPedSim": (peers.jupedsim_speed_model(simulation), 3),
    }
    rounds = [{name: mean_seconds(*runner) for name, runner in runners.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) for name in runners}


def peak_megabytes(duration: float, threads: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        cw.bake(plaza(duration), Path(folder) / "plaza.take", threads=threads)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2)
    threads = parser.parse_args().threads

    # A process each, so that no figure includes the compiler's memory or a peer's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as alone:
        seconds = alone.submit(time_steps, threads).result()
        short, long = (alone.submit(peak_megabytes, duration, threads).result() for duration in (5, 20))
    for name, value in seconds.items():
        print(f"{name:12} {value * 1e3:6.1f} ms")
    ratio = min(seconds["RVO2"], seconds["JuPedSim"]) / seconds["Crowdwright"]
    print(f"{ratio:.1f} times the faster peer on {threads} threads (target {LEAST_RATIO})")
    print(f"Peak memory of a bake: {short:.0f} MB for 120 frames, {long:.0f} MB for 480 (target {MOST_MEGABYTES})")
    return int(ratio < LEAST_RATIO or long > MOST_MEGABYTES or long > MOST_GROWTH * short)


if __name__ == "__main__":
    sys.exit(main())
