"""A shape from a modelled set: its floor, what stands on that, or the outline of some of its objects."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crowdwright.importers.plans import conventions
from crowdwright.importers.plans.conventions import Role
from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError
from crowdwright.scene.mesh_files import UNITS_REMEDY, MeshFile
from crowdwright.scene.patches import KERB, MAX_SLOPE
from crowdwright.scene.plan_choice import listed
from crowdwright.scene.plans import naming

if TYPE_CHECKING:  # The survey needs SciPy, which is slow to load.
    from crowdwright.scene.survey.site import Site
    from crowdwright.scene.survey.solids import Solid

# In metres, each way. Outside these, units that the scene does not confirm are taken to be wrong.
LEAST_SET, MOST_UNITLESS = 1.8, 500.0
FLOORED = 0.25  # The share of a set's box that its floor fills, at least. Less is the top of something.


@dataclass(frozen=True)
class MeshPart:
    """The part of a set that a shape stands for."""

    mesh: MeshFile
    role: Role
    id: tuple[str, ...] | None = None
    without: tuple[str, ...] | None = None
    max_slope: float | None = None

    @property
    def steepest(self) -> float:
        return self.max_slope or MAX_SLOPE

    @property
    def site(self) -> "Site":
        """Of a ground or a surface."""
        with naming(self.mesh.file):
            return _site(self)

    @property
    def solids(self) -> list["Solid"]:
        """Of a ground or an obstacle."""
        with naming(self.mesh.file):
            return _site(self).solids if self.role == "ground" else _props(self)[1]

    def geometry(self) -> shapely.Geometry:
        with naming(self.mesh.file):
            return _area(self)

    def kept(self) -> np.ndarray:
        """By triangle: whether it is part of the set."""
        return self.mesh.named(self.id or (), "id") | ~self.mesh.named(self.without or (), "without")

    def names(self) -> tuple[str, ...]:
        """Of a spawn or a goal."""
        known = self.mesh.model.names
        if names := self.id or conventions.layers_for(self.role, known):
            return names
        remedy = f"Add id, with one or a list of {listed(known)}" if known else "Name its objects, and export it again"
        raise SceneError(f"has no object whose name says that it is the {self.role}", remedy)


@lru_cache(maxsize=1024)
def _area(part: MeshPart) -> shapely.Geometry:
    if part.role == "obstacle":
        area = _props(part)[0]
    elif part.role in ("spawn", "goal"):
        area = _outline(part)
    else:
        area = _site(part).ground
    if area.area < limits.AREA:
        cause = "has nothing in a walker's way" if part.role == "obstacle" else "has no area there, seen from above"
        remedy = "Name other objects with id, or correct its units or up"
        raise SceneError(f"{cause}: it {part.mesh.scale_in_words()}", remedy)
    return area.geoms[0] if len(getattr(area, "geoms", ())) == 1 else area


def _outline(part: MeshPart) -> shapely.Geometry:
    from crowdwright.scene.survey.decks import GAP
    from crowdwright.scene.survey.shadows import SLACK, closed, shadow, simplified

    return closed(simplified(shadow(part.mesh.triangles(_chosen(part, part.names()))), SLACK / 10), GAP)


@lru_cache(maxsize=8)
def _site(part: MeshPart) -> "Site":
    from crowdwright.scene.survey.site import surveyed
    from crowdwright.scene.survey.soup import Soup

    kept, named = part.kept(), _chosen(part, part.id) if part.id else None
    soup = Soup(_to_scale(part.mesh, kept, named, LEAST_SET * (part.role == "ground")))
    site = surveyed(soup, None if named is None else named[kept][soup.source], part.steepest, part.role == "surface")
    if site is None:
        cause = f"has no floor to walk on{f' in {listed(part.id)}' if part.id else ''}"
        remedy = "Export the floor with it. If those are wrong, add units, or up: y or z"
        raise SceneError(f"{cause}: it {part.mesh.scale_in_words()}", remedy)
    return site


@lru_cache(maxsize=256)
def _props(part: MeshPart) -> tuple[shapely.Geometry, list["Solid"]]:
    from crowdwright.scene.survey.props import props
    from crowdwright.scene.survey.soup import Soup

    chosen = _chosen(part, part.id) if part.id else part.kept()
    site = _floored(replace(part, role="ground", id=None))
    if site and not part.id:
        return site.blocked, site.solids
    soup = Soup(_to_scale(part.mesh, chosen, None, 0.0))
    return props(soup, site.floors if site else (), bool(part.id)) if len(soup) else (shapely.Polygon(), [])


@lru_cache(maxsize=8)
def _floored(part: MeshPart) -> "Site | None":
    """None if the set is only walls and furniture, whose tops are no floor."""
    try:
        site = _site(part)
    except SceneError:
        return None
    low, high = site.soup.low.min(axis=1), site.soup.high.max(axis=1)
    is_at_zero = min(deck.box[0, 2] for deck in site.exposed) <= KERB and low[2] >= -KERB
    bears_things = site.blocked.area > 0 and site.ground.area > FLOORED * np.prod((high - low)[:2])
    return site if is_at_zero or bears_things else None


def _chosen(part: MeshPart, names: tuple[str, ...]) -> np.ndarray:
    if not (chosen := part.mesh.named(names, "id")).any():
        raise SceneError(f"has no faces in {listed(names)}", "Name a mesh, such as a plane or a box", ("id",))
    return chosen


def _to_scale(mesh: MeshFile, kept: np.ndarray, measured: np.ndarray | None, least: float) -> np.ndarray:
    """The triangles, unless their size says that the units are wrong."""
    triangles = mesh.triangles(kept)
    if not len(plan := (triangles if measured is None else triangles[measured[kept]])[..., :2]):
        raise SceneError("has nothing left", "Leave out less", ("without",))
    across, deep = np.ptp(plan, axis=(0, 1))
    cause, span = f"{mesh.scale_in_words()}, and so is {across:,.5g} m by {deep:,.5g} m", max(across, deep)
    if span > limits.GROUND_SPAN + 1e-6:
        remedy = f"{UNITS_REMEDY}. Leave out a sky or a backdrop with without"
        raise SceneError(f"{cause}, over the limit of {limits.GROUND_SPAN:g} m", remedy)
    if mesh.units is None and (span < least or (mesh.model.unit is None and span > MOST_UNITLESS)):
        raise SceneError(cause, f"{UNITS_REMEDY}. If it is right, give those units to say so")
    return triangles
