"""Crowd animation that a director can steer.

Names load on first use, so that importing the package, or asking the command for help, does not wait for Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crowdwright import swarm
    from crowdwright.baking import bake
    from crowdwright.behaviours import (
        Agents,
        Arrive,
        Evade,
        Flee,
        Flock,
        FollowLeader,
        FollowPath,
        Pursue,
        Seek,
        Wander,
    )
    from crowdwright.curves import Curve
    from crowdwright.errors import CrowdwrightError, InputError
    from crowdwright.export import export_take
    from crowdwright.guides import GuideField, guide_field
    from crowdwright.motion.animation import Animation
    from crowdwright.render import render_take
    from crowdwright.scene import (
        Behaviour,
        Camera,
        CameraKey,
        Chairs,
        Cue,
        Fly,
        Goal,
        Group,
        Guide,
        Key,
        Keyed,
        Marker,
        MarkerName,
        Obstacle,
        OwnCharacter,
        OwnClip,
        Pose,
        Range,
        Scene,
        SceneError,
        Section,
        Shape,
        Spawn,
        Speed,
        Stand,
        Surface,
        TargetName,
        Vehicle,
        load_scene,
        register_behaviour,
    )
    from crowdwright.sim import Simulation
    from crowdwright.take import Take, open_take
    from crowdwright.wedge import run_wedge

__all__ = [
    "Agents",
    "Animation",
    "Arrive",
    "Behaviour",
    "Camera",
    "CameraKey",
    "Chairs",
    "CrowdwrightError",
    "Cue",
    "Curve",
    "Evade",
    "Flee",
    "Flock",
    "Fly",
    "FollowLeader",
    "FollowPath",
    "Goal",
    "Group",
    "Guide",
    "GuideField",
    "InputError",
    "Key",
    "Keyed",
    "Marker",
    "MarkerName",
    "Obstacle",
    "OwnCharacter",
    "OwnClip",
    "Pose",
    "Pursue",
    "Range",
    "Scene",
    "SceneError",
    "Section",
    "Seek",
    "Shape",
    "Simulation",
    "Spawn",
    "Speed",
    "Stand",
    "Surface",
    "Take",
    "TargetName",
    "Vehicle",
    "Wander",
    "bake",
    "export_take",
    "guide_field",
    "load_scene",
    "open_take",
    "register_behaviour",
    "render_take",
    "run_wedge",
    "swarm",
]

_HOMES = {
    **dict.fromkeys(("Agents", "Arrive", "Evade", "Flee", "Flock"), "behaviours"),
    **dict.fromkeys(("FollowLeader", "FollowPath", "Pursue", "Seek", "Wander"), "behaviours"),
    "Animation": "motion.animation",
    "Curve": "curves",
    "GuideField": "guides",
    "guide_field": "guides",
    "CrowdwrightError": "errors",
    "InputError": "errors",
    "Simulation": "sim",
    "Take": "take",
    "bake": "baking",
    "export_take": "export",
    "open_take": "take",
    "render_take": "render",
    "run_wedge": "wedge",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name == "swarm":
        return import_module(f"{__name__}.swarm")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'scene')}"), name)


def __dir__() -> list[str]:
    return list(__all__)
