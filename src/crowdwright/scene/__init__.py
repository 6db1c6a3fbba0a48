"""The scene: what the user asks for, checked field by field, from a file or from Python."""

from crowdwright.curves import Curve, Pose
from crowdwright.scene.behaviour import Behaviour
from crowdwright.scene.camera import Camera, CameraKey
from crowdwright.scene.chairs import Chairs
from crowdwright.scene.characters import OwnCharacter, OwnClip
from crowdwright.scene.cues import Cue
from crowdwright.scene.faults import SceneError
from crowdwright.scene.groups import Group
from crowdwright.scene.itinerary import Goal, Spawn
from crowdwright.scene.keys import Keyed, value_at
from crowdwright.scene.loading import load_scene, stored_scene
from crowdwright.scene.markers import Guide, Key, Marker
from crowdwright.scene.movement import Fly, Speed, Vehicle
from crowdwright.scene.names import MarkerName, TargetName
from crowdwright.scene.registry import register_behaviour
from crowdwright.scene.scene import Scene, scene_from_dict
from crowdwright.scene.schema import scene_schema
from crowdwright.scene.shapes import Obstacle, Shape
from crowdwright.scene.stands import Section, Stand
from crowdwright.scene.terrain import Surface
from crowdwright.scene.values import Range

__all__ = [
    "Behaviour",
    "Camera",
    "CameraKey",
    "Chairs",
    "Cue",
    "Curve",
    "Fly",
    "Goal",
    "Group",
    "Guide",
    "Key",
    "Keyed",
    "Marker",
    "MarkerName",
    "Obstacle",
    "OwnCharacter",
    "OwnClip",
    "Pose",
    "Range",
    "Scene",
    "SceneError",
    "Section",
    "Shape",
    "Spawn",
    "Speed",
    "Stand",
    "Surface",
    "TargetName",
    "Vehicle",
    "load_scene",
    "register_behaviour",
    "scene_from_dict",
    "scene_schema",
    "stored_scene",
    "value_at",
]
