"""Reads GeoJSON. Its numbers are longitudes and latitudes, unless it names a `crs` or they cannot be."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans.drawing import LONGITUDE_LATITUDE, Drawing, Figure, check_size

LAYER_KEYS = ("layer", "type", "kind", "role", "class", "category")  # The first that a feature has is its layer.
ID_KEYS = ("id", "@id", "osm_id", "fid", "name")

_AGAIN = "Export it again as GeoJSON"


def read(data: bytes) -> Drawing:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"is not readable JSON ({str(error)[:100]})", _AGAIN) from None
    figures: list[Figure] = []
    for number, feature in enumerate(_features(document), 1):
        try:
            figures += _figures(feature)
        except UnreadableError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError):
            remedy = "It needs a type, such as Polygon, and coordinates that are pairs of numbers, nested to suit it"
            raise UnreadableError(f"has a damaged geometry in feature {number}", remedy) from None
        check_size(len(figures), 0)
    drawing = Drawing(tuple(figures))
    return replace(drawing, crs=_stated_crs(document) or _implied_crs(drawing.bounds))


def _features(document: Any) -> list[Any]:
    kind = document.get("type") if isinstance(document, dict) else None
    if isinstance(document, list):
        return document
    if kind == "FeatureCollection" and isinstance(document.get("features"), list):
        return document["features"]
    if kind == "Topology":
        raise UnreadableError("is TopoJSON", _AGAIN)
    if kind is None:
        raise UnreadableError('is JSON, but not GeoJSON: it has no "type"', _AGAIN)
    return [document]


def _figures(feature: dict[str, Any]) -> list[Figure]:
    given = feature.get("properties") or {}
    given = given | given["tags"] if isinstance(given.get("tags"), dict) else given  # As Overpass nests them.
    properties = {key.casefold(): _word(value) for key, value in given.items() if isinstance(value, str | int | float)}
    # OpenStreetMap's `layer` is a number: how far above the street a thing is.
    layers = [name for key in LAYER_KEYS if (name := properties.get(key)) and not name.lstrip("-").isdigit()]
    ids = [_word(feature["id"])] if feature.get("id") is not None else []
    ids += [properties[key] for key in ID_KEYS if properties.get(key)]
    geometry = feature.get("geometry", feature)
    return [Figure(piece, tuple(layers[:1]), tuple(ids), properties) for piece in _pieces(geometry)]


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _pieces(geometry: dict[str, Any] | None) -> Iterator[shapely.Geometry]:
    if geometry is None:
        return
    if (kind := geometry["type"].strip().lower()) == "geometrycollection":
        for member in geometry["geometries"]:
            yield from _pieces(member)
        return
    members = geometry["coordinates"] if kind.startswith("multi") else [geometry["coordinates"]]
    check_size(len(members), 0)
    makers: dict[str, Callable[[Any], shapely.Geometry]] = {"point": _point, "linestring": _line, "polygon": _polygon}
    make = makers[kind.removeprefix("multi")]
    with np.errstate(all="ignore"):
        yield from [make(member) for member in members if member]


def _corners(positions: list[list[float]]) -> np.ndarray:
    check_size(0, len(positions))
    return np.array([(x, y) for x, y, *_ in positions], float)


def _point(position: list[float]) -> shapely.Geometry:
    return shapely.points(_corners([position])[0])


def _line(positions: list[list[float]]) -> shapely.Geometry:
    return shapely.linestrings(_corners(positions)) if len(positions) > 1 else _point(positions[0])


def _polygon(rings: list[list[list[float]]]) -> shapely.Geometry:
    if len(rings[0]) < 3:
        return _line(rings[0])
    loops = [_corners(ring) for ring in rings if len(ring) > 2]
    if not all(np.isfinite(loop).all() for loop in loops):
        raise ValueError("a coordinate is not a number")
    return shapely.Polygon(loops[0], loops[1:])


def _stated_crs(document: Any) -> str | None:
    """Only ever a code: a definition could name files."""
    if not isinstance(document, dict) or not document.get("crs"):
        return None
    name = json.dumps(document["crs"])[:400]
    if "CRS84" in name.upper():
        return LONGITUDE_LATITUDE
    if not (code := re.search(r"EPSG(?::[\d.]*:|/\d+/|\D*)(\d{4,6})\b", name, re.IGNORECASE)):
        raise UnreadableError("has a crs that is not an EPSG code", "Export it in WGS 84 (EPSG:4326)")
    return f"EPSG:{code[1]}"


def _implied_crs(bounds: np.ndarray) -> str | None:
    farthest = np.abs(bounds).max(axis=0)
    if (farthest <= (180, 90)).all():
        return LONGITUDE_LATITUDE
    if (farthest <= (90, 180)).all() and np.ptp(bounds, axis=0).max() < 1:
        raise UnreadableError("has latitude before longitude", "Swap them: GeoJSON has longitude first")
    return None
