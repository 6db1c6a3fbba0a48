import json

import numpy as np
import pytest
import shapely
from made_plans import HALL, OSLO, PILLAR, assert_same, feature, holed, in_degrees, refusal, staged, write_geojson

from crowdwright.scene import Goal, Obstacle, Scene, Shape, stored_scene

HOUSE = [(100, 50), (120, 50), (120, 60), (100, 60)]
UTM = {"crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32632"}}}


def polygon(corners, **properties):
    return feature("Polygon", [in_degrees(corners)], **properties)


@pytest.fixture
def town(tmp_path):
    return write_geojson(
        tmp_path / "town.geojson",
        polygon(HALL, leisure="park", name="Green"),
        polygon(PILLAR, building="kiosk", layer="1") | {"id": 7},
        polygon(HOUSE, building="yes"),
        polygon(np.add(PILLAR, 20), building="roof"),
        feature("LineString", in_degrees([(50, 0), (50, 10)]), barrier="fence"),
        feature("LineString", in_degrees([(0, 30), (90, 30)]), highway="footway"),
        {"type": "Feature", "properties": None, "geometry": None},
    )


def test_metres_are_true_and_north_is_up(town):
    assert_same(Obstacle(file=town, where={"building": "yes"}, id=7, origin=OSLO).geometry(), shapely.Polygon(PILLAR))


def test_a_bare_street_map_is_its_extent_without_its_buildings_and_fences(town):
    assert Obstacle(file=town).geometry().area == pytest.approx(2 + 200 + 2, abs=0.01)
    for scene in (staged({"file": town}), staged({"file": town}, {"file": town})):
        assert scene.walkable().area == pytest.approx(120 * 60 - 204, abs=0.5)
    assert "is a street map" in refusal(Goal, file=town)


@pytest.mark.parametrize(
    ("keys", "area"),
    [
        ({"where": "building"}, 204),
        ({"layer": "building"}, 204),
        ({"where": "building=Kiosk"}, 2),
        ({"where": {"building": ["kiosk", "roof"]}}, 4),
        ({"where": {"building": True, "layer": False}}, 202),
        ({"where": "highway", "width": 3}, 270),
        ({"id": ["Green"]}, 200),
    ],
)
def test_features_are_chosen(town, keys, area):
    assert Shape(file=town, **keys).geometry().area == pytest.approx(area, abs=0.02)


def test_a_wrong_choice_suggests_the_nearest(town):
    assert 'Did you mean "building"?' in refusal(Shape, file=town, where="bilding")
    assert 'Did you mean "kiosk"?' in refusal(Shape, file=town, where={"building": "kiosks"})
    assert 'Did you mean "Green"?' in refusal(Shape, file=town, id="gren")


def test_several_maps_share_one_frame_which_a_take_keeps(tmp_path):
    park = write_geojson(tmp_path / "park.geojson", polygon(HALL))
    kiosk = write_geojson(tmp_path / "kiosk.json", polygon(PILLAR))
    group = {"name": "a", "count": 1, "spawn": {"file": kiosk}}
    scene = Scene(duration=1, ground=Shape(file=park), obstacles=[Obstacle(file=kiosk)], groups=[group])
    corner = scene.walkable().bounds[:2]
    assert np.abs(corner).max() < 20
    assert_same(shapely.transform(scene.walkable(), lambda at: at - corner), holed())
    assert scene.groups[0].spawn.geometry() == scene.obstacles[0].geometry()
    assert stored_scene(json.loads(json.dumps(scene.to_dict()))) == scene
    assert_same(staged({"file": park}, {"file": kiosk, "origin": OSLO}).walkable(), holed())


def test_a_map_grid_keeps_its_numbers_and_other_maps_join_it(tmp_path):
    """Zone 32 has the equator at 9 degrees east at (500,000, 0), and a scale of 0.9996 there."""
    grid = write_geojson(tmp_path / "a.geojson", feature("Polygon", [np.add(PILLAR, (5e5, 0)).tolist()]), **UTM)
    degrees = write_geojson(tmp_path / "b.geojson", feature("Polygon", [in_degrees(HALL, (9, 0))]))
    walkable = staged({"file": degrees}, {"file": grid}).walkable()
    assert_same(shapely.transform(walkable, lambda at: at - (5e5, 0)), holed(), 0.01)


def test_web_mercator_is_brought_to_true_scale(tmp_path):
    east, north = np.radians(in_degrees(HALL)).T
    corners = (6378137 * np.c_[east, np.log(np.tan(np.pi / 4 + north / 2))]).tolist()
    file = write_geojson(
        tmp_path / "a.geojson", feature("Polygon", [corners]), crs={"properties": {"name": "EPSG:3857"}}
    )
    assert_same(Shape(file=file, origin=OSLO).geometry(), shapely.Polygon(HALL))
    assert Shape(file=file).geometry().area == pytest.approx(200, abs=0.01)


def test_a_map_may_lie_on_the_date_line(tmp_path):
    corners = [((x + 180) % 360 - 180, y) for x, y in in_degrees(HALL, (179.9999, -16.8))]
    file = write_geojson(tmp_path / "a.geojson", feature("Polygon", [corners]))
    assert Shape(file=file).geometry().area == pytest.approx(200, abs=0.01)


def test_numbers_that_are_lengths(tmp_path):
    file = write_geojson(
        tmp_path / "a.geojson", feature("Polygon", [HALL], type="floor"), feature("Polygon", [PILLAR], type="obstacle")
    )
    assert "add units: m" in refusal(staged, {"file": file})
    assert_same(staged({"file": file, "units": "m"}, {"file": file}).walkable(), holed())
    far = write_geojson(tmp_path / "b.geojson", feature("MultiPolygon", [[np.add(HALL, 5e5).tolist()]]))
    assert Shape(file=far).geometry().bounds == (5e5, 5e5, 5e5 + 20, 5e5 + 10)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"type": "Polygon",\n"coordinates": [[}', "line 2"),
        ("[" * 100_000, "not readable JSON"),
        ('{"duration": 3}', "not GeoJSON"),
        ('{"type": "Polygon", "coordinates": [[1, 2, 3]]}', "feature 1"),
        ('{"type": "LineString", "coordinates": [[1, 2], [NaN, 3]]}', "finite"),
        ('{"type": "LineString", "coordinates": [[35.6, 139.7], [35.61, 139.71]]}', "latitude before longitude"),
        ('{"type": "Point", "coordinates": [1, 2], "crs": {"properties": {"href": "my.prj"}}}', "not an EPSG code"),
        ('{"type": "FeatureCollection", "features": []}', "has no outlines"),
    ],
)
def test_what_is_no_map_is_refused(tmp_path, text, words):
    (tmp_path / "a.geojson").write_text(text)
    assert words in refusal(staged, {"file": tmp_path / "a.geojson"})
