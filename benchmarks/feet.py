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

SPEEDS = np.arange(0.5, 4.01, 0.25)
SECONDS = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("character", nargs="?", default="person")
    groups = [{"character": parser.parse_args().character}]
    with tempfile.TemporaryDirectory() as folder:
        animation = animate(Path(folder), along_x(np.outer(clock(SECONDS), SPEEDS)), groups=groups)
        frames = list(animation.frames())
        print("| Speed, m/s | Median slide, m/s | Deepest sole, mm |\n|---|---|---|")
        for agent, speed in enumerate(SPEEDS):
            walker = Performed(animation, agent, frames)
            print(
                f"| {speed:g} | {np.median(walker.planted_speeds()):.3f} | {-1000 * walker.soles()[..., 2].min():.0f} |"
            )


if __name__ == "__main__":
    main()
