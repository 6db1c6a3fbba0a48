"""Times a 1280x720 frame of 1,000 walking people beside Blender's Workbench drawing the same frame.

    uv run benchmarks/render.py [--python .ci/bpy/bin/python] [--keep FOLDER]

It exits with 1 unless ours is quicker. Blender reads the frame, with its camera, from our USD. It is timed twice: with
shadows and anti-aliasing as ours has, and at its quickest, with neither and with the coarsest people. Each side draws
once before it is timed. Loading the shot and saving the picture are left out. With no GPU, Blender needs Mesa's EGL.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image

import crowdwright as cw
from crowdwright.render.output import pictures

SIZE, FRAME = (1280, 720), 48
DENSITY = 0.8  # people a m²
HERE = Path(__file__).parent


def march(folder: Path, count: int) -> cw.Take:
    side = math.sqrt(count / DENSITY)
    walkers = {
        "name": "walkers",
        "count": count,
        "spawn": {"rect": [0, 0, side, side]},
        "goals": [{"rect": [side + 30, 0, side + 40, side], "then": "leave"}],
    }
    scene = {"duration": 3, "ground": {"rect": [-20, -20, side + 45, side + 20]}, "groups": [walkers]}
    (folder / "march.json").write_text(json.dumps(scene))
    return cw.bake(cw.load_scene(folder / "march.json"), folder / "march.take")


def ours(take: cw.Take, folder: Path, repeats: int, clock: str) -> float:
    """Each frame is read, animated, posed and drawn afresh. The last is the one that Blender draws."""
    moments, now = [], getattr(time, clock)
    for picture in pictures(take, range(FRAME - repeats, FRAME + 1), SIZE):
        moments.append(now())
        last = picture
    Image.fromarray(last).save(folder / "crowdwright.png")
    return statistics.median(later - earlier for earlier, later in pairwise(moments))


def workbench(take: cw.Take, folder: Path, python: Path, look: str, repeats: int, clock: str) -> float:
    shot, picture = folder / f"{look}.usdc", folder / f"workbench-{look}.png"
    cw.export_take(take, shot, frames=FRAME, preset="blender", detail="high" if look == "alike" else "low")
    job = {"shot": str(shot), "picture": str(picture), "size": SIZE, "frame": FRAME, "alike": look == "alike"}
    job |= {"repeats": repeats, "clock": clock, "result": str(folder / f"{look}.json")}
    subprocess.run([python, HERE / "workbench.py", json.dumps(job)], check=True, stdout=subprocess.DEVNULL)
    return statistics.median(json.loads(Path(job["result"]).read_text()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=3, choices=range(1, FRAME), metavar="N")
    parser.add_argument("--python", type=Path, default=HERE.parent / ".ci/bpy/bin/python", help="one that has bpy")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="where to leave the three pictures")
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is not idle")
    options = parser.parse_args()
    if not options.python.exists():
        sys.exit(f"There is no {options.python}. Run .ci/run, or name a Python that has bpy with --python.")
    timing = options.repeats, "process_time" if options.cpu_time else "perf_counter"
    with tempfile.TemporaryDirectory() as name:
        folder = (options.keep or Path(name)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        take = march(Path(name), options.people)
        own = ours(take, folder, *timing)
        print(f"Crowdwright, {options.people:,} people: {own:.3f} s", flush=True)
        seconds = {}
        for look, words in (("alike", "with shadows and anti-aliasing"), ("quickest", "at its quickest")):
            seconds[look] = workbench(take, folder, options.python, look, *timing)
            print(f"Workbench {words}: {seconds[look]:.3f} s, {seconds[look] / own:.1f} times as long", flush=True)
    return int(own >= min(seconds.values()))


if __name__ == "__main__":
    sys.exit(main())
