"""Scenes in which crowd simulators are known to fail, as plain data."""

import itertools
import math


def scene(duration, ground, *groups, obstacles=()):
    ground = {"rect": ground} if isinstance(ground, list) else ground
    named = [{"name": f"group {k}", **each} for k, each in enumerate(groups)]
    return {"duration": duration, "ground": ground, "obstacles": list(obstacles), "groups": named}


def walkers(starts, ends, **more):
    return {"spawn": {"points": starts}, "goals": [{"points": ends, "assign": "in-order"}], **more}


def gathering(count, spawn, goal, **more):
    goal = {"rect": goal} if isinstance(goal, list) else goal
    return {"count": count, "spawn": {"rect": spawn}, "goals": [goal], **more}


def leaving(count, spawn, goal, **more):
    return gathering(count, spawn, {"rect": goal, "then": "leave"}, **more)


def wall(x, *stops, width=0.1):
    """A wall along `x`, from the first stop to the second, from the third to the fourth, and so on."""
    return [{"line": [[x, a], [x, b]], "width": width} for a, b in zip(stops[::2], stops[1::2], strict=True)]


def l_corridor(nudge):
    ground = {"polygon": [[0, 0], [12, 0], [12, 12], [10, 12], [10, 2], [0, 2]]}
    return scene(30, ground, walkers([[1, 1]], [[11 + nudge, 11 + nudge]]))


def doorway(each, width, duration):
    door = wall(10, 0, 5 - width / 2, 5 + width / 2, 10, width=0.2)
    east, west = leaving(each, [1, 1, 8, 9], [19, 0, 20, 10]), leaving(each, [12, 1, 19, 9], [0, 0, 1, 10])
    return scene(duration, [0, 0, 20, 10], east, west, obstacles=door)


def far_away(x, y):
    group = gathering(60, [x + 1, y + 1, x + 8, y + 19], {"circle": [x + 24, y + 10, 4]})
    return scene(45, [x, y, x + 30, y + 20], group, obstacles=[{"circle": [x + 14, y + 10, 2]}])


def ranks(columns, rows, x, y, spacing):
    return [[x + column * spacing, y + row * spacing] for row in range(rows) for column in range(columns)]


def forming_up(duration, columns, rows, spacing):
    block = {"points": ranks(columns, rows, 15, 4, spacing)}
    return scene(duration, [0, 0, 24, 12], gathering(columns * rows, [1, 1, 8, 11], block))


def ring(count, radius, turn=0.0):
    angles = [2 * math.pi * (k / count + turn) for k in range(count)]
    return [[round(radius * math.cos(angle), 3), round(radius * math.sin(angle), 3)] for angle in angles]


THREE_STARTS, THREE_POINTS = [[2, 4], [2, 5], [2, 6]], [[10, 4], [10, 5], [10, 6]]
IN_LINE = [[8, 5], [9, 5], [10, 5]]

FEW = {
    "head-on": scene(20, [0, 0, 20, 10], walkers([[2, 5], [18, 5]], [[18, 5], [2, 5]], speed=1.34)),
    "head-on, close": scene(12, [0, 0, 20, 10], walkers([[9.5, 5], [10.5, 5]], [[10.5, 5], [9.5, 5]], speed=1.34)),
    "head-on, running": scene(20, [0, 0, 50, 10], walkers([[2, 5], [48, 5]], [[48, 5], [2, 5]], speed=5)),
    "head-on, 1 m corridor": scene(25, [0, 0, 20, 1], walkers([[2, 0.5], [18, 0.5]], [[18, 0.5], [2, 0.5]])),
    "head-on, single file": scene(
        45,
        [0, 0, 16, 6],
        walkers([[2, 3], [14, 3]], [[14, 3], [2, 3]], speed=1.34),
        obstacles=[{"rect": [6, 0, 10, 2.7]}, {"rect": [6, 3.3, 10, 6]}],
    ),
    "four ways": scene(20, [-8, -8, 8, 8], walkers(ring(4, 6), ring(4, 6, 0.5), speed=1.34)),
    "behind a pillar": scene(25, [0, 0, 20, 10], walkers([[2, 5]], [[18, 5]]), obstacles=[{"circle": [10, 5, 2]}]),
    "against a pillar": scene(20, [0, 0, 20, 10], walkers([[7.8, 5]], [[12.2, 5]]), obstacles=[{"circle": [10, 5, 2]}]),
    "end of a wall": scene(20, [0, 0, 20, 10], walkers([[10, 6.21]], [[10.4, 1]]), obstacles=wall(10, 0, 6)),
    "in line with a wall": scene(20, [0, 0, 20, 12], walkers([[10, 11]], [[10, 1]]), obstacles=wall(10, 3, 8)),
    "round a wall's end": scene(20, [0, 0, 20, 10], walkers([[9.7, 5]], [[10.3, 5]]), obstacles=wall(10, 0, 6)),
    "goal behind": scene(
        15, [0, 0, 20, 10], {"spawn": {"points": [[10, 5]], "heading": 0}, "goals": [{"points": [[3, 5]]}]}
    ),
    **{f"L corridor {nudge:+}": l_corridor(nudge) for nudge in (-1e-4, 0, 1e-4)},
    **{
        f"three {name} {''.join(map(str, order))}": scene(
            25, [0, 0, 12, 10], walkers(THREE_STARTS, [points[k] for k in order])
        )
        for name, points in (("abreast", THREE_POINTS), ("in line", IN_LINE))
        for order in itertools.permutations(range(3))
    },
    "grazing a post": scene(
        14, [0, 0, 20, 4], walkers([[1, 2.4]], [[19, 2.4]], speed=4), obstacles=[{"circle": [10, 2, 0.12]}]
    ),
    **{
        f"speck of an exit at {speed} m/s": scene(
            20, [0, 0, 20, 4], leaving(3, [1, 1, 3, 3], [12, 0, 12.01, 0.235], speed=speed)
        )
        for speed in (1.5, 4)
    },
    "wide body": scene(
        45, [0, 0, 20, 20], walkers([[5, 3]], [[15, 3]], radius=0.3), obstacles=wall(10, 0, 2.75, 3.25, 16, 18, 20)
    ),
    "narrow gap": scene(20, [0, 0, 20, 20], walkers([[5, 6]], [[15, 1]]), obstacles=wall(10, 0, 2.75, 3.25, 20)),
    "runner round corners": scene(
        30, [0, 0, 30, 12], walkers([[2, 2]], [[28, 10]], speed=5), obstacles=wall(10, 0, 10) + wall(20, 2, 12)
    ),
    "runner to a point exit": scene(
        15,
        [0, 0, 30, 12],
        {"spawn": {"points": [[2, 2]]}, "speed": 6, "goals": [{"points": [[25, 2]], "then": "leave"}]},
        obstacles=wall(20, 0, 6),
    ),
}

CROWDS = {
    "runners": scene(
        120,
        [0, 0, 40, 20],
        leaving(150, [1, 2, 12, 18], [38, 0, 40, 20], speed=5),
        obstacles=wall(20, 0, 9.5, 10.5, 20),
    ),
    "charge": scene(40, [0, 0, 110, 30], leaving(200, [1, 5, 11, 25], [105, 0, 110, 30], speed={"mean": 5, "sd": 0.4})),
    "doorway": doorway(40, 1.2, 100),
    "doorway, 0.8 m": doorway(20, 0.8, 100),
    "doorway, 2 m": doorway(80, 2, 120),
    "0.5 m gap": scene(
        120, [0, 0, 14, 8], leaving(50, [1, 1, 7, 7], [13, 0, 14, 8]), obstacles=wall(8, 0, 3.75, 4.25, 8, width=1)
    ),
    "opposed in a tunnel": scene(
        150,
        [0, 0, 20, 8],
        leaving(12, [1, 1, 6, 7], [19, 0, 20, 8]),
        leaving(12, [14, 1, 19, 7], [0, 0, 1, 8]),
        obstacles=wall(10, 0, 3.65, 4.35, 8, width=3),
    ),
    "door of exactly two bodies": scene(
        90, [0, 0, 14, 8], leaving(40, [1, 1, 6, 7], [13, 0, 14, 8], radius=0.3), obstacles=wall(8, 0, 3.4, 4.6, 8)
    ),
    "dead end": scene(
        60,
        {"polygon": [[0, 0], [6, 0], [6, 2.7], [16, 2.7], [16, 3.3], [6, 3.3], [6, 6], [0, 6]]},
        gathering(12, [1, 0, 5, 6], [7, 2, 16, 4]),
    ),
    "far from the origin": far_away(500_000, 5_600_000),
    "full goal": scene(60, [0, 0, 40, 20], gathering(270, [1, 1, 12, 19], [25, 5, 35, 15])),
    "full room": scene(
        130, [0, 0, 26, 6], gathering(100, [1, 0, 15, 6], [20, 0, 26, 6]), obstacles=wall(19.9, 0, 2.4, 3.6, 6)
    ),
    "goal round a wall": scene(
        70, [0, 0, 30, 20], gathering(150, [1, 1, 8, 19], [14, 6, 24, 14]), obstacles=wall(19, 4, 15, width=0.3)
    ),
    "one goal from two sides": scene(
        50,
        [0, 0, 40, 20],
        gathering(100, [1, 1, 8, 19], {"circle": [20, 10, 5]}),
        gathering(100, [32, 1, 39, 19], {"circle": [20, 10, 5]}),
    ),
    "trading ends": scene(
        70, [0, 0, 30, 10], gathering(80, [1, 1, 7, 9], [23, 1, 29, 9]), gathering(80, [23, 1, 29, 9], [1, 1, 7, 9])
    ),
    "crossing streams": scene(
        70,
        [0, 0, 30, 30],
        leaving(120, [0, 11, 10, 19], [29, 11, 30, 19]),
        leaving(120, [11, 0, 19, 10], [11, 29, 19, 30]),
    ),
    "mixed sizes": scene(
        100,
        [0, 0, 30, 12],
        gathering(50, [1, 1, 10, 11], [21, 2, 29, 10]),
        gathering(25, [1, 1, 10, 11], [21, 2, 29, 10], radius=0.13, speed=1.0),
        gathering(6, [1, 1, 10, 11], [21, 2, 29, 10], radius=0.45, speed=1.1),
        obstacles=wall(15, 0, 5.2, 6.8, 12),
    ),
    "through bystanders": scene(
        60, [0, 0, 24, 4], walkers([[1, 2]], [[23, 2]]), gathering(55, [9, 0, 14, 4], [9, 0, 14, 4])
    ),
    "ranks reversed": scene(80, [0, 0, 24, 12], walkers(ranks(7, 7, 2, 3, 0.7), ranks(7, 7, 15, 3, 0.7)[::-1])),
    "tight ranks": forming_up(50, 8, 8, 0.5),
    "points that touch": forming_up(60, 12, 1, 0.4),
    "shoulder to shoulder": forming_up(120, 6, 6, 0.45),
    "cart through bystanders": scene(
        100,
        [0, 0, 30, 6],
        gathering(45, [12, 0, 18, 6], [12, 0, 18, 6]),
        walkers([[2, 3]], [[27, 3]], radius=1, speed=0.8),
    ),
    "opposing runners": scene(
        40,
        [0, 0, 60, 12],
        leaving(40, [0, 1, 8, 11], [59, 0, 60, 12], speed=5),
        leaving(40, [52, 1, 60, 11], [0, 0, 1, 12], speed=5),
    ),
    "pillars": scene(
        70,
        [0, 0, 36, 14],
        leaving(70, [0, 0, 7, 14], [35, 0, 36, 14]),
        leaving(70, [29, 0, 36, 14], [0, 0, 1, 14]),
        obstacles=[{"circle": [x + y % 2, y, 0.5]} for x, y in ranks(6, 5, 10, 1, 3)],
    ),
    "hairpin": scene(
        90,
        [0, 0, 20, 6],
        leaving(100, [0, 0, 14, 2.9], [0, 3.1, 1, 6]),
        obstacles=[{"line": [[0, 3], [17, 3]], "width": 0.02}],
    ),
}
