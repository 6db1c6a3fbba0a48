"""Puts maps on flat ground. An origin is the longitude and latitude of (0, 0), or a map grid, which has its own."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pyproj

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans.drawing import LONGITUDE_LATITUDE

TRUE_SCALE = 0.005  # How far a grid's metre may be from a real one. Web Mercator's is half as long in Oslo.
DECIMALS = 4  # Of an origin in degrees: about 10 m.

Origin = tuple[float, float] | str


def own_origin(crs: str, bounds: np.ndarray) -> Origin:
    """A map's own grid if that is true to scale, or else its middle."""
    (west, east), (south, north) = _between(_system(crs), _system(LONGITUDE_LATITUDE)).transform(*bounds.T)
    if not (np.abs([west, east]).max() <= 360 and np.abs([south, north]).max() <= 90):
        remedy = "Export it in WGS 84 (EPSG:4326); or if its numbers are lengths, add units: m"
        raise UnreadableError(f"has coordinates that lie nowhere on Earth in {crs}", remedy)
    longitude, latitude = (west + east) / 2 + 180 * (east - west > 180), (south + north) / 2
    if _system(crs).is_projected:
        factors = pyproj.Proj(_system(crs)).get_factors(longitude, latitude)
        if max(abs(factors.meridional_scale - 1), abs(factors.parallel_scale - 1)) < TRUE_SCALE:
            return crs
    return round(float((longitude + 180) % 360 - 180), DECIMALS), round(float(latitude), DECIMALS)


@lru_cache(maxsize=16)
def projection(crs: str, origin: Origin) -> Callable[[np.ndarray], np.ndarray]:
    """From (n, 2) coordinates in a map's system to metres."""
    if isinstance(origin, str):
        if not (flat := _system(origin)).is_projected:
            raise UnreadableError(f"cannot be laid out in {origin}, which is not a grid", "Give [longitude, latitude]")
    else:
        flat = pyproj.CRS(proj="tmerc", lon_0=origin[0], lat_0=origin[1], datum="WGS84")
    transformer, metres = _between(_system(crs), flat), flat.axis_info[0].unit_conversion_factor
    return lambda at: np.column_stack(transformer.transform(*at.T)) * metres


@lru_cache(maxsize=16)
def _system(code: str) -> pyproj.CRS:
    try:
        system = pyproj.CRS(code).to_2d()
    except pyproj.exceptions.CRSError:
        system = None
    if system is None or not (system.is_projected or system.is_geographic):
        raise UnreadableError(f"needs {code}, which is not a known map system", "Use WGS 84 (EPSG:4326)")
    return system


def _between(source: pyproj.CRS, target: pyproj.CRS) -> pyproj.Transformer:
    try:
        return pyproj.Transformer.from_crs(source, target, always_xy=True)
    except pyproj.exceptions.ProjError:
        raise UnreadableError(f"cannot be projected from {source.name}", "Use WGS 84 (EPSG:4326)") from None
