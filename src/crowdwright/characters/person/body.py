"""A person's skin and clothes, at each level of detail."""

from crowdwright.characters.person import distant, head, limbs, shoes, trunk
from crowdwright.characters.person.skeleton import SKELETON
from crowdwright.characters.person.wardrobe import Build
from crowdwright.characters.surface import Surface
from crowdwright.rig import Mesh


def levels_of(build: Build) -> tuple[Mesh, ...]:
    return _body(build, fine=True), _body(build, fine=False), distant.body(build)


def _body(build: Build, fine: bool) -> Mesh:
    """The limbs grow from openings in the trunk, so the skin is one sheet."""
    surface = Surface(SKELETON)
    arm_hole, leg_hole = trunk.add_half(surface, build, fine)
    limbs.add_arm(surface, arm_hole, build, fine)
    limbs.add_leg(surface, leg_hole, build, fine)
    shoes.add_shoe(surface, build, fine)
    surface.mirror()
    head.add_head(surface, build, fine)
    return surface.mesh()
