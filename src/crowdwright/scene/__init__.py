"""The scene: what the user asks for, checked field by field, from a file or from Python."""

from crowdwright.scene.faults import SceneError
from crowdwright.scene.groups import Goal, Group, Spawn, Speed
from crowdwright.scene.loading import load_scene
from crowdwright.scene.scene import Scene, scene_from_dict, scene_schema
from crowdwright.scene.shapes import Obstacle, Shape

__all__ = [
    "Goal",
    "Group",
    "Obstacle",
    "Scene",
    "SceneError",
    "Shape",
    "Spawn",
    "Speed",
    "load_scene",
    "scene_from_dict",
    "scene_schema",
]
