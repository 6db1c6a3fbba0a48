"""The keys that say which part of a plan a shape is, and at what scale and place."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, get_args

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from crowdwright.importers.plans.covering import Use
from crowdwright.scene.faults import SceneError, shown
from crowdwright.scene.names import Named
from crowdwright.scene.part import Repeated
from crowdwright.scene.values import Range, choice, coordinates, items, plain_word, real, word

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
DEGREES = "degrees"
MOST_NAMES = 1_000

_UNIT = Range(1e-6, 1e6, "m")
_SPELT_OUT = {"metre": "m", "meter": "m", "inch": "in", "inche": "in", "foot": "ft", "feet": "ft", "degree": DEGREES}
_SPELT_OUT |= {prefix + name: prefix[0] + "m" for prefix in ("centi", "milli") for name in ("metre", "meter")}


def _name(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int | float) or not str(value).strip():
        raise SceneError(f"expected a name, found {shown(value)}", "Write one name, or a list such as [walls, pillars]")
    return str(value).strip()


def _names(value: object) -> tuple[str, ...]:
    given = [value] if isinstance(value, str | int | float | Mapping | None) else items(value, "[walls, pillars]")
    if not 0 < len(given) <= MOST_NAMES:
        raise SceneError(f"the list has {len(given)} names", f"Give 1 to {MOST_NAMES}")
    return tuple(map(_name, given))


def _where(value: object) -> Named:
    if isinstance(value, str):
        key, _, wanted = value.partition("=")
        value = {key: wanted or "yes"}
    if not isinstance(value, Mapping) or not 0 < len(value) <= MOST_NAMES:
        raise SceneError(f"expected properties and values, found {shown(value)}", "Write, for example, {building: yes}")
    if twice := [str(key) for key, wanted in value.items() if isinstance(wanted, Repeated)]:
        raise SceneError("this key is given twice", "List its values in [ ]", twice[:1])
    return Named({_name(key): _names("yes" if wanted is None else wanted) for key, wanted in value.items()})


def _units(value: object) -> str | float:
    if isinstance(value, str) and not re.match(r"\s*[-+.\d]", value):
        return choice(_SPELT_OUT.get(plain_word(value).removesuffix("s"), value), (*UNITS, DEGREES))
    if isinstance(value, str) and re.fullmatch(r"\s*1\s*[:/]\s*\d+\s*", value):
        remedy = "Give the metres in one unit of the file: a page in millimetres at 1:100 has units: 0.1"
        raise SceneError(f"{shown(value)} is a scale on paper", remedy)
    return _UNIT.check(real(value))


def _origin(value: object) -> tuple[float, float] | str:
    if isinstance(value, str) and (code := re.fullmatch(r"\s*EPSG:\s*(\d{4,6})\s*", value, re.IGNORECASE)):
        return f"EPSG:{code[1]}"
    if isinstance(value, str):
        raise SceneError(f"{shown(value)} is not an origin", "Write [longitude, latitude], or a grid as EPSG:25832")
    longitude, latitude = coordinates(value, "longitude", "latitude")
    return Range(-180, 180, "degrees").check(longitude), Range(-90, 90, "degrees").check(latitude)


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


_TEXT: dict[str, Any] = {"type": "string"}
_NAMES = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT, "minItems": 1, "maxItems": MOST_NAMES}]}
_PLACE = {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
_SCALE = {"type": "number", "minimum": _UNIT.low, "maximum": _UNIT.high}

Names = Annotated[tuple[str, ...], PlainValidator(_names), PlainSerializer(_listed), WithJsonSchema(_NAMES)]
Where = Annotated[
    Mapping[str, tuple[str, ...]],
    PlainValidator(_where),
    PlainSerializer(lambda where: {key: list(values) for key, values in where.items()}),
    WithJsonSchema({"anyOf": [_TEXT, {"type": "object", "additionalProperties": _NAMES}]}),
]
PlanUnits = Annotated[
    str | float, PlainValidator(_units), WithJsonSchema({"anyOf": [{"enum": [*UNITS, DEGREES]}, _SCALE]})
]
Origin = Annotated[
    tuple[float, float] | str,
    PlainValidator(_origin),
    PlainSerializer(_listed),
    WithJsonSchema({"anyOf": [_PLACE, {"type": "string", "pattern": "^EPSG:[0-9]+$"}]}),
]
PlanUse = Annotated[Use, word(*get_args(Use))]
