"""Crowd animation that a director can steer.

Names load on first use, so that importing the package, or asking the command for help, does not wait for Numba.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crowdwright.baking import bake
    from crowdwright.errors import CrowdwrightError, InputError
    from crowdwright.export import export_take
    from crowdwright.scene import Goal, Group, Obstacle, Scene, SceneError, Shape, Spawn, Speed, load_scene
    from crowdwright.sim import Simulation
    from crowdwright.take import Take, open_take

__all__ = [
    "CrowdwrightError",
    "Goal",
    "Group",
    "InputError",
    "Obstacle",
    "Scene",
    "SceneError",
    "Shape",
    "Simulation",
    "Spawn",
    "Speed",
    "Take",
    "bake",
    "export_take",
    "load_scene",
    "open_take",
]

_HOMES = {
    "CrowdwrightError": "errors",
    "InputError": "errors",
    "Simulation": "sim",
    "Take": "take",
    "bake": "baking",
    "export_take": "export",
    "open_take": "take",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'scene')}"), name)


def __dir__() -> list[str]:
    return list(__all__)
