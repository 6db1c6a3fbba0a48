"""Skeletons, skinned meshes and clips, in the one form that every character takes.

A character's own frame is in metres, with +X ahead, +Y to its left and +Z up, and its origin on the floor.
A transform is seven numbers: a quaternion x, y, z, w, then a translation. Nothing inside a character is scaled.
"""

from crowdwright.rig.clip import Clip
from crowdwright.rig.mesh import Material, Mesh
from crowdwright.rig.skeleton import Skeleton

__all__ = ["Clip", "Material", "Mesh", "Skeleton"]
