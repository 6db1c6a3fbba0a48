"""Goals whose places make a pattern."""

import cmath
import math
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
import shapely
from pydantic import BeforeValidator, WithJsonSchema, model_validator

from crowdwright.importers.plans.conventions import Role
from crowdwright.scene.faults import SceneError, shown
from crowdwright.scene.shapes import ShapeOrPoints
from crowdwright.scene.values import Range, plain_word, truth, whole

ROWS = Range(1, 10_000)
TO_THE_READER = -90.0  # Degrees: towards the foot of the letters.
BOXLIKE = 0.98  # Share of the least rectangle round it from which a shape counts as one.


def _rows(value: object) -> int | str:
    if plain_word(value) == "auto" or truth(value):
        return "auto"
    try:
        count = whole(value)
    except SceneError:
        raise SceneError(
            f"expected how many there are, found {shown(value)}",
            "Write a whole number or auto, beside the shape that they fill: {rect: [0, 0, 20, 6], ranks: 4} "
            "or {circle: [0, 0, 9], rings: 3}",
        ) from None
    return int(ROWS.check(count))


Rows = Annotated[
    int | Literal["auto"],
    BeforeValidator(_rows),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": ROWS.low, "maximum": ROWS.high}, {"const": "auto"}]}),
]


class Formation(ShapeOrPoints):
    """The part of a goal that says where its places are."""

    _role: ClassVar[Role] = "goal"

    ranks: Rows | None = None
    """People fill the shape in this many straight rows, one behind another. With auto, the grid is about square."""
    rings: Rows | None = None
    """People fill the circle in this many rings, the outermost on its edge. With auto, they are evenly spread."""

    @property
    def is_formation(self) -> bool:
        return self.is_artwork or self.ranks is not None or self.rings is not None

    def front(self, face: float | None = None) -> float:
        """The heading of a formation's front, in degrees. A rectangle's ranks keep to its sides."""
        wanted = TO_THE_READER if face is None else face
        box = None if self.ranks is None else shapely.oriented_envelope(self.geometry())
        if box is None or self.geometry().area < BOXLIKE * box.area:
            return wanted
        sides = np.diff(shapely.get_coordinates(box) @ (1, 1j))
        if face is None:
            sides = sides[np.abs(sides) > 0.999 * np.abs(sides).max()]
        normals = 1j * sides / np.abs(sides)
        # The slight turn settles ties, so that ranks which run along Y face +X.
        nearest = normals[(normals * cmath.rect(1, -math.radians(wanted + 0.01))).real.argmax()]
        return round(math.degrees(cmath.phase(nearest)), 9)

    @model_validator(mode="before")
    @classmethod
    def _check_pattern_has_shape(cls, data: object) -> object:
        for key, example in {"ranks": "rect: [x0, y0, x1, y1]", "rings": "circle: [x, y, radius]"}.items():
            if isinstance(data, dict) and data.get(key) is not None and not data.keys() & {*cls._kinds}:
                raise SceneError(f"{key} need a shape to fill", f"Write {example} and {key}: 3 side by side", (key,))
        return data

    @model_validator(mode="after")
    def _check_pattern(self) -> Self:
        if self.ranks is not None and self.rings is not None:
            raise SceneError("both ranks and rings are given", "Keep one", ("rings",))
        if self.rings is not None and self.circle is None:
            raise SceneError("rings need a circle to fill", "Give the goal as circle: [x, y, radius]", ("rings",))
        if self.ranks is not None and (self.points is not None or getattr(self, "seats", None) is not None):
            raise SceneError("ranks need an area to fill", "Give the goal as rect: [x0, y0, x1, y1]", ("ranks",))
        return self
