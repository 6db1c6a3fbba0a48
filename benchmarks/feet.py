"""Measures how fast planted feet slide, for a figure that walks and runs along a straight line.

    uv run benchmarks/feet.py [CHARACTER]

CHARACTER is a .glb, .gltf or .bvh file; by default it is the built-in person.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from performed import Performed, along_x, animate, clock

SPEEDS = np.arange(0.5, 4.01, 0.05)
SECONDS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("character", nargs="?", default="person")
    groups = [{"character": parser.parse_args().character}]
    with tempfile.TemporaryDirectory() as folder:
        animation = animate(Path(folder), along_x(np.outer(clock(SECONDS), SPEEDS)), groups=groups)
        frames = list(animation.frames())
        walkers = [Performed(animation, agent, frames) for agent in range(len(SPEEDS))]
    slides = [np.median(walker.planted_speeds()) for walker in walkers]
    print(f"Median slide at the worst speed, {SPEEDS[np.argmax(slides)]:.2f} m/s: {max(slides):.3f} m/s")
    print(f"Median slide at the median speed: {np.median(slides):.3f} m/s")
    print(f"Deepest sole: {-1000 * min(walker.soles()[..., 2].min() for walker in walkers):.0f} mm")


if __name__ == "__main__":
    main()
