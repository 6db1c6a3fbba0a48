import json

import pytest
import shapely
from made_plans import assert_same, hall, holed, write_dxf


def keep(served, name, data):
    return json.loads(served.request(f"/api/files?name={name}", data)[1])


def trace(served, *shapes):
    asked = [{"kind": kind, "path": path, "value": value} for kind, path, value in shapes]
    return json.loads(served.request("/api/tracings", json.dumps({"shapes": asked}))[1])


def test_a_file_from_the_page_replaces_nothing(served):
    assert keep(served, "kept.wkt", b"POINT (1 1)") == {"name": "kept.wkt", "hasObstacles": False}
    assert keep(served, "kept.wkt", b"POINT (1 1)")["name"] == "kept.wkt"
    assert keep(served, "kept.wkt", b"POINT (2 2)")["name"] == "kept-2.wkt"
    assert (served.folder / "kept.wkt").read_bytes() == b"POINT (1 1)"


@pytest.mark.parametrize("name", ["../out.wkt", ".hidden.wkt", "run.py", "a%00.wkt"])
def test_only_a_plan_or_a_picture_with_a_plain_name_is_kept(served, name):
    assert "cannot be a shape" in keep(served, name, b"POINT (1 1)")["message"]
    assert not (served.folder.parent / "out.wkt").exists()


def test_shapes_are_traced_in_one_frame_or_say_what_is_wrong(served, tmp_path):
    write_dxf(served.folder / "traced.dxf", lambda space: hall(space, scale=1000), units=0)
    write_dxf(served.folder / "other.dxf", hall)
    ground, goal, wrong, outside = trace(
        served,
        ("ground", ["ground"], {"file": "traced.dxf", "units": "mm"}),
        ("goal", ["groups", 0, "goals", 0], {"file": "traced.dxf"}),
        ("obstacle", ["obstacles", 0], {"file": "other.dxf", "layer": "x"}),
        ("obstacle", ["obstacles", 1], {"file": str(write_dxf(tmp_path / "far.dxf", hall))}),
    )
    assert_same(shapely.Polygon(ground["rings"][0], ground["rings"][1:]), holed())
    assert shapely.Polygon(*goal["rings"]).bounds == (18, 0, 20, 3)
    assert wrong["layers"] == ["Floor", "A-WALL", "start", "Exits", "Frame"]
    assert wrong["fault"]["path"] == ["obstacles", 0]
    assert list(outside) == ["fault"]
    assert "outside the scene's folder" in outside["fault"]["message"]
