"""Times the studio from an edit to its frames, beside the bare simulation, and scrubs a very large take.

    uv run benchmarks/studio.py

It exits with 1 if, for 1,000 agents, the median first frames take over 0.5 s, or 10 s of shot over 2 s.
The client fetches what the page does, and draws nothing.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from websockets.sync.client import connect

import crowdwright as cw
from crowdwright.examples import example_named

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from studios import Served

SQUARE = """\
duration: 60
ground: {rect: [0, 0, 100, 60]}
obstacles: [{rect: [40, 20, 42, 40]}, {circle: [52, 12, 2]}, {circle: [52, 48, 2]}]
groups:
  - {name: crowd, count: 1000, spawn: {rect: [2, 5, 30, 55]}, goals: [{circle: [78, 30, 15]}]}
"""
FRAMES, EDITS = 240, 10
MOVED = {"a pillar": (["obstacles", 1, "circle", 0], 48), "the goal": (["groups", 0, "goals", 0, "circle", 0], 70)}
FIRST, TEN_SECONDS = 0.5, 2.0  # seconds allowed


def block_frames(served: Served, run: str) -> int:
    bundle = served.request(f"/api/runs/{run}/manifest")[1]
    return json.loads(bundle[4 : 4 + int.from_bytes(bundle[:4], "little")])["plan"]["crowd"]["framesPerBlock"]


def _needed(fetched: int, size: int) -> int:
    return (fetched // size + 1) * size if fetched else 1


def after_an_edit(served: Served, path: list[str | int], x: float) -> tuple[float, float]:
    """Seconds until the first frames have been fetched, and until those of ten seconds have."""
    envelope = served.envelope("edit", changes=[{"act": "set", "path": path, "value": x}])
    with connect(f"ws://127.0.0.1:{served.port}/api/live", max_queue=None) as live:
        start, moments, size, fetched = time.perf_counter(), [], 0, 0
        run = served.post(envelope)["state"]["run"]["id"]
        while fetched < FRAMES:
            state = json.loads(live.recv())["run"]
            # As in the page, part of a block is fetched only for the frame that is to be shown first.
            while state["id"] == run and fetched < FRAMES and state["frames"] >= _needed(fetched, size):
                size = size or block_frames(served, run)
                block = served.request(f"/api/runs/{run}/blocks/{fetched // size}?draft=true")[1]
                fetched += block[0] - fetched % size
                moments.append(time.perf_counter() - start)
    return moments[0], moments[-1]


def bare(path: Path) -> float:
    start, simulation = time.perf_counter(), cw.Simulation(cw.load_scene(path))
    for _ in range(FRAMES):
        simulation.step()
    return time.perf_counter() - start


def scrub(served: Served) -> None:
    served.open(example_named("plaza").read_text(encoding="utf-8"))
    served.set(["duration"], 10)
    take, run = served.take(), served.state["run"]["id"]
    size, seconds, fetched = block_frames(served, run), [], []
    for frame in (200, 30, 120, 235, 70):
        start = time.perf_counter()
        fetched.append(len(served.request(f"/api/runs/{run}/blocks/{frame // size}?draft=true")[1]))
        seconds.append(time.perf_counter() - start)
    whole = sum(file.stat().st_size for file in take.rglob("*.npy"))
    print(f"A jump in 100,000 agents: {statistics.median(seconds):.2f} s")
    print(f"  It fetches {max(fetched) / 1e6:.1f} MB of the take's {whole / 1e6:.0f} MB")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-scrub", action="store_true", help="leave out the 100,000 agents")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Served(folder) as served:
        path = served.open(SQUARE)
        served.settled()
        alone = min(bare(path) for _ in range(3))
        missed = False
        for thing, (field, x) in MOVED.items():
            # Each edit comes while the simulation of the one before is still running.
            firsts, tens = zip(*[after_an_edit(served, field, x + k) for k in range(EDITS + 1)][1:], strict=True)
            first, ten = statistics.median(firsts), statistics.median(tens)
            print(f"After moving {thing}: first frames in {first:.2f} s, at worst {max(firsts):.2f} s")
            print(f"  10 s of shot in {ten:.2f} s, at worst {max(tens):.2f} s; {ten / alone:.1f} times the bare run")
            missed |= first > FIRST or ten > TEN_SECONDS
        if not options.no_scrub:
            scrub(served)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
