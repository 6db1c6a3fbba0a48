"""The parts of the ground that are not at height 0: platforms, ramps, steps, hills and height maps."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ConfigDict, model_validator

from crowdwright.importers.meshes import MESHES
from crowdwright.importers.plans import READERS
from crowdwright.importers.plans.conventions import Role
from crowdwright.scene.attachments import AnyAttachment
from crowdwright.scene.faults import SceneError
from crowdwright.scene.height_maps import read_height_map
from crowdwright.scene.patches import MAX_SLOPE
from crowdwright.scene.shapes import IN_METRES, Shape
from crowdwright.scene.values import ANGLE, Flag, Range, several, truth, whole

MAX_PITCH = 45.0  # Degrees, of a flight of steps.
RISER = 0.17  # m, where the number of steps is left to us.
MOST_STEPS = 500  # of one flight
HEIGHT = Range(-10_000, 10_000, "m")

ONE_FLOOR = "stacked floors are not supported: each spot of the ground has one height, and nobody walks under a surface"

_STACKING = ("bridge", "tunnel", "deck", "underside", "clearance", "headroom", "storey", "floors", "levels", "over")
_OTHER_WORDS = {
    **dict.fromkeys(("z", "elevation", "level", "top", "platform"), "A platform is a shape with height: 1.2"),
    **dict.fromkeys(
        ("ramp", "slope", "rise", "from", "to", "low", "high", "heights"),
        "A ramp is a shape with height: [0, 1.2] and direction: 90",
    ),
    **dict.fromkeys(("facing", "heading", "uphill", "up", "axis", "along"), 'Did you mean "direction"?'),
    **dict.fromkeys(("stairs", "count", "risers"), 'Did you mean "steps"?'),
    **dict.fromkeys(("image", "map", "png", "grid"), 'Did you mean "heightmap"?'),
    **dict.fromkeys(("scale", "range", "max_height"), "Write the heights of black and white, as height: [0, 6]"),
    **dict.fromkeys(("type", "kind"), "Remove it. The keys height, direction, steps, hill and heightmap tell the kind"),
}


def _steps(value: object) -> object:
    """A number of steps, or yes or no."""
    answer = truth(value)
    return Range(1, MOST_STEPS).check(whole(value)) if answer is None else answer or None


def _shape_or_map(schema: dict[str, Any], surface: type["Surface"]) -> None:
    schema["anyOf"] = [{"required": [key]} for key in (*surface._kinds, "heightmap")]


class Surface(Shape):
    """A part of the ground that is not at height 0. Where two overlap, the smaller lies on the larger."""

    model_config = ConfigDict(json_schema_extra=_shape_or_map)
    _role: ClassVar[Role] = "surface"

    height: Annotated[
        Annotated[float | tuple[float, float], several(HEIGHT, (1, 2), "a number, or [from, to]")] | None, IN_METRES
    ] = None
    """A platform's height. For a ramp or steps, [start, end]; for a height map, [black, white]. There, h is [0, h]."""
    direction: Annotated[float, ANGLE] | None = None
    """The heading in which a ramp or steps run from their first height to their second. A line gives its own."""
    steps: Annotated[Literal[True] | int, BeforeValidator(_steps)] | None = None
    """How many steps make the rise. With true, they are about 0.17 m each."""
    hill: Annotated[float, HEIGHT] | None = None
    """The height of a rounded hill that fills a circle or a rect, over the ground beneath it. Negative for a hollow."""
    heightmap: AnyAttachment | None = None
    """A greyscale picture, or a CSV grid in metres, stretched over the shape. With no shape, over the whole ground."""
    max_slope: Annotated[float, Range(1, 80, "degrees")] | None = None
    """Nobody walks where this surface is steeper. Left out, it is 35 degrees, or 45 for steps."""
    solid: Flag | None = None
    """With true, it may lie far above or below another surface, and replaces it there."""

    @property
    def has_shape(self) -> bool:
        return any(getattr(self, kind) is not None for kind in self._kinds)

    @property
    def is_modelled(self) -> bool:
        """Whether it is the floor of a set, which has heights of its own."""
        return self.mesh_part is not None and self.height is None and self.heightmap is None

    @property
    def span(self) -> tuple[float, float]:
        """The two heights of a ramp, steps or a height map."""
        return self.height if isinstance(self.height, tuple) else (0.0, self.height or 0.0)

    @property
    def heading(self) -> float | None:
        """Degrees from the first height to the second; None unless it is a ramp or steps."""
        if self.direction is None and self._slopes and self.line is not None and len(self.line) == 2:
            (x0, y0), (x1, y1) = self.line
            return math.degrees(math.atan2(y1 - y0, x1 - x0))
        return self.direction

    @property
    def step_count(self) -> int:
        if self.steps is True:
            return min(max(round(abs(self.span[1] - self.span[0]) / RISER), 1), MOST_STEPS)
        return self.steps or 0

    @property
    def steepest(self) -> float:
        """The greatest walkable slope, in degrees."""
        return self.max_slope or (MAX_PITCH if self.steps else MAX_SLOPE)

    @property
    def _slopes(self) -> bool:
        return self.heightmap is None and (isinstance(self.height, tuple) or self.steps is not None)

    @classmethod
    def _as_keys(cls, data: object) -> object:
        data = super()._as_keys(data)
        if isinstance(data, Mapping) and data.get("file") is not None and data.get("heightmap") is None:
            is_outline = "fit" in data or str(data["file"]).lower().endswith((*READERS, *MESHES))
            if not is_outline and isinstance(data["file"], str):
                cause = "here a file is the outline of a surface, not its heights"
                raise SceneError(cause, "For a height map, write heightmap in its place; otherwise add fit", ("file",))
        return data

    @classmethod
    def _unknown(cls, key: str, value: object) -> SceneError:
        if key in _STACKING:
            return SceneError(ONE_FLOOR, "Remove it, or shoot each floor as a scene of its own", (key,))
        if key in _OTHER_WORDS:
            return SceneError("unknown key", _OTHER_WORDS[key], (key,))
        return super()._unknown(key, value)

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        if self.has_shape or self.heightmap is None or self.width is not None or self.fit is not None:
            Shape._check_shape(self)  # type: ignore[operator]
        if self.hill is not None:
            self._check_alone("hill", "height", "direction", "steps", "heightmap")
            if self.rect is None and self.circle is None:
                raise SceneError("a hill fills a circle or a rect", "Use one of those, or a heightmap", ("hill",))
        elif self.heightmap is not None:
            self._check_alone("heightmap", "direction", "steps")
            self._check_map()
        elif self.is_modelled:
            self._check_alone("modelled set", "direction", "steps")
        elif self.height is None:
            remedy = "Add height: 1.2 for a platform, height: [0, 1.2] for a ramp or steps, hill: 3, or a heightmap"
            raise SceneError("the surface has no height", remedy)
        elif self._slopes and self.heading is None:
            cause = "a line that bends runs in no one direction" if self.line else "which way it runs is not given"
            remedy = "Add direction, the heading from the first height to the second: 0 is +X and 90 is +Y"
            remedy += ". For a turn, join two straight ramps with a platform" * bool(self.line)
            raise SceneError(cause, remedy, ("height",))
        return self

    def _check_alone(self, kind: str, *others: str) -> None:
        for key in others:
            if getattr(self, key) is not None:
                raise SceneError(f"a {kind} has no {key}", "Remove it, or start another surface with a dash", (key,))

    def _check_map(self) -> None:
        assert self.heightmap is not None
        try:
            found = read_height_map(self.heightmap)
        except SceneError as fault:
            raise fault.under("heightmap") from None
        if found.shades is not None and self.height is None:
            remedy = "Add the heights of black and of white in metres, for example height: [0, 6]"
            raise SceneError("a picture does not say how high it is", remedy, ("heightmap",))
        if self.height is None and abs(found.values).max() > HEIGHT.high:
            cause = f"a height of {abs(found.values).max():.7g} m is over the limit of {HEIGHT.high:g} m"
            raise SceneError(cause, "Use metres, or rescale them with height: [lowest, highest]", ("heightmap",))
