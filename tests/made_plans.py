"""Plans written as editors write them, and the shapes that they give."""

import json
import math

import ezdxf
import numpy as np
import pytest
import shapely

from crowdwright.scene import SceneError, scene_from_dict

HALL = [(0, 0), (20, 0), (20, 10), (0, 10)]
PILLAR = [(4, 4), (6, 4), (6, 5), (4, 5)]
OSLO = (10.75, 59.91)


def write_dxf(path, draw, units=6, version="R2010", **saving):
    drawing = ezdxf.new(version, units=units)
    draw(drawing.modelspace())
    drawing.saveas(path, **saving)
    return path


def on(layer):
    return {"dxfattribs": {"layer": layer}}


def outline(space, corners, layer="0", scale=1, offset=(0, 0)):
    return space.add_polyline2d((scale * np.add(corners, offset)).tolist(), close=True, **on(layer))


def hall(space, **placing):
    outline(space, HALL, "Floor", **placing)
    outline(space, PILLAR, "A-WALL", **placing)
    outline(space, [(1, 1), (3, 1), (3, 9), (1, 9)], "start", **placing)
    outline(space, [(18, 0), (20, 0), (20, 3), (18, 3)], "Exits", **placing)
    outline(space, [(-5, -5), (25, -5), (25, 15), (-5, 15)], "Frame", **placing)


def in_degrees(corners, origin=OSLO):
    """Metres east and north of a place, by the ellipsoid's radii there."""
    latitude = math.radians(origin[1])
    bulge = 1 - 0.00669438 * math.sin(latitude) ** 2
    radii = 6378137 * np.array([math.cos(latitude) / bulge**0.5, (1 - 0.00669438) / bulge**1.5])
    return (np.degrees(np.divide(corners, radii)) + origin).tolist()


def feature(kind, coordinates, **properties):
    return {"type": "Feature", "properties": properties, "geometry": {"type": kind, "coordinates": coordinates}}


def write_geojson(path, *features, **more):
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features, **more}))
    return path


def staged(ground, *obstacles, **group):
    group = {"name": "a", "count": 1, "spawn": {"rect": [0, 0, 1, 1]}} | group
    return scene_from_dict({"duration": 1, "ground": ground, "obstacles": obstacles, "groups": [group]})


def assert_same(area, expected, within=0.005):
    assert area.is_valid
    assert area.buffer(within, join_style="mitre").covers(expected), area.wkt[:500]
    assert expected.buffer(within, join_style="mitre").covers(area), area.wkt[:500]


def refusal(make, *arguments, **keys):
    with pytest.raises(SceneError) as caught:
        make(*arguments, **keys)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def holed():
    return shapely.Polygon(HALL, [PILLAR])
