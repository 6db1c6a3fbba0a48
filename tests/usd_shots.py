"""A small shot with one of everything, and a reading of USD files that uses only USD's own libraries."""

from fractions import Fraction

import numpy as np
from made_takes import make_rows, make_take
from pxr import Usd, UsdGeom, UsdSkel, UsdValidation

from crowdwright.scene import scene_from_dict
from crowdwright.take import AGENT

FIRST, COUNT, FPS = 1001, 120, 25
WALKER, LATE, LEAVER, SITTER, BIRD, HERO = range(6)
BORN, GONE, JUMP = 1041, 1041, 1051  # One is born in the very frame that another is first missing from.
RADIUS, LAP = 0.7, 50  # metres and frames
WALK, STAND, SIT, FLY = range(4)


def mixed_take(path, *, origin=(0, 0, 0), names=("walkers", "fans", "birds", "hero"), fps=FPS, **changes):
    """Two laps of a circle, a birth, a death, a spectator who cheers, a bird, and a hero and a gate that jump."""
    x, y, _ = origin
    jump = float((JUMP - FIRST) / Fraction(fps))
    steps = [{"t": 0, "position": [x + 5, y - 5]}, {"t": jump, "position": [x - 5, y - 5]}]
    scene = {
        "duration": float(COUNT / Fraction(fps)),
        "fps": fps,
        "start_frame": FIRST,
        "ground": {"rect": [x - 12, y - 12, x + 12, y + 14]},
        "markers": {"mark": {"interpolation": "step", "keys": steps}},
        "obstacles": [{"rect": [-1, -4, 1, -3], "height": 1, "follow": "mark"}],
        "stands": {"north": {"rect": [x - 4, y + 8, x + 4, y + 11], "facing": 270}},
        "cues": [{"t": 2, "duration": 2, "groups": [names[1]]}],
        "camera": {"keys": [{"t": 0, "position": [x + 9, y - 14, 6], "target": [x, y + 2, 1], "lens": 35}]},
        "groups": [
            {"name": names[0], "count": 3, "spawn": {"rect": [x - 3, y - 3, x + 3, y + 3]}},
            {"name": names[1], "spawn": {"points": [[x, y + 6]]}, "goals": [{"seats": "north"}]},
            {"name": names[2], "spawn": {"points": [[x, y + 5]]}, "fly": {"altitude": [2, 6]}, "character": "bird"},
            {"name": names[3], "keyed": "mark"},
        ],
    }
    frames = [_rows(index, float(Fraction(fps))) for index in range(COUNT)]
    return make_take(
        path,
        frames[: changes.pop("held", COUNT)],
        scene=scene_from_dict(scene | changes).to_dict(),
        groups=list(zip(names, ("#3366cc", "#cc3322", "#444444", "#eebb22"), strict=True)),
        agents=_agents(),
        fps=Fraction(fps),
        start_frame=FIRST,
        origin=origin,
        planned_frames=COUNT,
    )


def _agents():
    return np.array([(group, 0.2, 1.3) for group in (0, 0, 0, 1, 2, 3)], AGENT)


def _rows(index, fps):
    angle, t, number = 2 * np.pi * index / LAP, index / fps, FIRST + index
    rows = make_rows(
        [
            [RADIUS * np.cos(angle), RADIUS * np.sin(angle), 0],
            [1.2 * t - 5, 3, 0],
            [3, 1.3 * t - 2, 0],
            [2, 8.5, 0],
            [4 * np.cos(t), 4 * np.sin(t), 3 + 0.3 * t],
            [5 if number < JUMP else -5, -5, 0],
        ],
        heading=(np.array([np.degrees(angle) + 90, 0, 90, 270, np.degrees(t) + 90, 0]) + 180) % 360 - 180,
        speed=[2 * np.pi * RADIUS * fps / LAP, 1.2, 1.3, 0, 4, 0],
        state=[WALK, WALK, WALK, SIT, FLY, STAND],
        pitch=[0, 0, 0, 0, 10, 0],
        bank=[0, 0, 0, 0, -25, 0],
    )
    return rows[[True, number >= BORN, number < GONE, True, True, True]]


def faults(stage):
    """What every one of USD's validators finds."""
    context = UsdValidation.ValidationContext(UsdValidation.ValidationRegistry().GetOrLoadAllValidators())
    return [error.GetErrorAsString() for error in context.Validate(stage)]


def in_our_world(stage, points):
    points = np.array(points, float) * UsdGeom.GetStageMetersPerUnit(stage)
    return points[..., [0, 2, 1]] * (1, -1, 1) if UsdGeom.GetStageUpAxis(stage) == "Y" else points


def placed(prim, points, frame):
    """Points of a prim's own frame, in world metres."""
    matrix = np.array(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(frame))
    return in_our_world(prim.GetStage(), np.array(points, float) @ matrix[:3, :3] + matrix[3, :3])


def agents_of(stage):
    return {prim.GetAttribute("userProperties:id").Get(): prim for prim in stage.Traverse() if prim.IsA(UsdSkel.Root)}


def queries(root):
    """The queries of an agent's skeleton and of its one skin."""
    cache, through = UsdSkel.Cache(), Usd.TraverseInstanceProxies()
    cache.Populate(UsdSkel.Root(root), through)
    (binding,) = cache.ComputeSkelBindings(UsdSkel.Root(root), through)
    (skin,) = binding.GetSkinningTargets()
    return cache.GetSkelQuery(binding.GetSkeleton()), skin


def joints_at(root, frame):
    skeleton, _ = queries(root)
    # The query of an instance knows only its prototype's place in the world.
    spots = placed(root, np.array(skeleton.ComputeJointSkelTransforms(frame))[:, 3, :3], frame)
    names = [path.split("/")[-1] for path in skeleton.GetJointOrder()]
    return dict(zip(names, spots, strict=True))


def skin_within(root, frame):
    """In the agent's own frame and the file's units."""
    skeleton, skin = queries(root)
    points = UsdGeom.Mesh(skin.GetPrim()).GetPointsAttr().Get()
    assert skin.ComputeSkinnedPoints(skeleton.ComputeSkinningTransforms(frame), points, frame)
    return np.array(points)
