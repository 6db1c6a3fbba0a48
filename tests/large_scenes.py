"""Scenes at the scale of a stadium or a city, and the Moving AI Lab's maps, as plain data."""

import math

import numpy as np
import shapely
from hard_scenes import gathering, leaving, scene, walkers


def plaza(count):
    """The bundled one, at the same density."""
    side = 316 * math.sqrt(count / 100_000)
    edges = [side - 1, 0, side, side], [0, 0, 1, side], [0, side - 1, side, side], [0, 0, side, 1]
    return scene(10, [0, 0, side, side], *(leaving(count // 4, [0, 0, side, side], edge) for edge in edges))


def city(side=1000, buildings=2000, people=20_000, goals=20, leaves=True, askew=8):
    """Blocks of random sizes, turned by up to `askew` degrees. Each group comes from all over to a goal of its own."""
    rng, across = np.random.default_rng(0), math.ceil(math.sqrt(buildings))
    pitch = side / across
    blocks = []
    for cell in rng.permutation(across**2)[:buildings]:
        wide, deep = rng.uniform(0.22, 0.38, 2) * pitch
        corners = np.array([-wide - 1j * deep, wide - 1j * deep, wide + 1j * deep, -wide + 1j * deep])
        corners = corners * np.exp(1j * np.radians(rng.uniform(-askew, askew))) + complex(*divmod(cell, across)) * pitch
        blocks.append({"polygon": (corners[:, None].view(float) + pitch / 2).round(3).tolist()})
    crossings = rng.permutation((across + 1) ** 2)[:goals]
    groups = [
        gathering(
            people // goals,
            [0, 0, side, side],
            {"circle": [x * pitch, y * pitch, 3], "then": "leave"}
            if leaves
            else {"circle": [x * pitch, y * pitch, 1.4 * pitch]},
        )
        for x, y in (divmod(int(crossing), across + 1) for crossing in crossings)
    ]
    return scene(60, [0, 0, side, side], *groups, obstacles=blocks)


def read_map(path):
    """The open cells as one area, and the queries as (start, goal, length), with a cell a metre."""
    rows = path.read_text().splitlines()[4:]
    y, x = np.nonzero(np.array([list(row) for row in rows if row]) == ".")
    ground = shapely.coverage_union_all(shapely.box(x, y, x + 1, y + 1)).buffer(0).simplify(0)
    lines = [line.split() for line in path.with_suffix(".map.scen").read_text().splitlines()[1:] if line.strip()]
    return ground, [
        ([int(a) + 0.5, int(b) + 0.5], [int(c) + 0.5, int(d) + 0.5], float(e)) for *_, a, b, c, d, e in lines
    ]


def errand(ground, start, goal, length):
    """One agent on a query of a map, with time to spare."""
    return scene(math.ceil(1.2 * length / 1.34) + 8, {"wkt": ground.wkt}, walkers([start], [goal], speed=1.34))
