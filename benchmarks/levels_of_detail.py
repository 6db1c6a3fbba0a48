"""Times the levels of detail of a skinned tube of 15,000 triangles and of 200,000.

    uv run benchmarks/levels_of_detail.py

It exits with 1 if a triangle of the large one costs over twice as much as one of the small.
"""

import math
import sys
import time

import numpy as np

from crowdwright.rig import Mesh, Skeleton
from crowdwright.rig.simplify import levels_of_detail

COUNTS = (15_000, 200_000)
MOST_RATIO = 2
ROUNDS = 3
JOINTS = 20
SPINE = Skeleton(
    tuple(map(str, range(JOINTS))),
    np.arange(JOINTS, dtype=np.int32) - 1,
    np.outer(np.linspace(0, 2, JOINTS), [0, 0, 1]),
)


def lumpy_tube(count: int) -> Mesh:
    side = round(math.sqrt(count / 2)) + 1
    up, around = np.indices((side, side)).reshape(2, -1) / (side - 1)
    outwards = np.c_[np.cos(2 * np.pi * around), np.sin(2 * np.pi * around), 0 * up]
    radii = 0.2 + 0.05 * np.sin(25 * up) * np.cos(6 * np.pi * around)
    corners = np.flatnonzero((up < 1) & (around < 1))[:, None]
    joint, share = np.divmod(up * (JOINTS - 1), 1)
    return Mesh(
        vertices=(outwards * radii[:, None] + np.outer(up, [0, 0, 2])).astype(np.float32),
        normals=outwards.astype(np.float32),
        triangles=np.r_[np.add(corners, [0, 1, side + 1]), np.add(corners, [0, side + 1, side])].astype(np.int32),
        joints=np.c_[joint, (joint + 1) % JOINTS, 0 * up, 0 * up].astype(np.int32),
        weights=np.c_[1 - share / 2, share / 2, 0 * up, 0 * up].astype(np.float32),
        materials=np.zeros(len(up), np.int32),
        shades=np.ones((len(up), 3), np.float32),
    )


def main() -> int:
    costs = []
    for mesh in map(lumpy_tube, COUNTS):
        seconds = math.inf
        for _ in range(ROUNDS):
            start = time.process_time()
            levels = levels_of_detail(mesh, SPINE)
            seconds = min(seconds, time.process_time() - start)
        costs.append(seconds / len(mesh.triangles))
        print(f"{' to '.join(f'{len(level.triangles):,}' for level in levels)} triangles: {seconds:.2f} s of CPU")
    print(f"A triangle costs {costs[1] / costs[0]:.2f} times as much in the large one (at most {MOST_RATIO}).")
    return int(costs[1] > MOST_RATIO * costs[0])


if __name__ == "__main__":
    sys.exit(main())
