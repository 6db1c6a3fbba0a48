"""Draws the plan of the `station` example, as a CAD user would: in millimetres, with layers, blocks and arcs."""

from pathlib import Path

import ezdxf

PLAN = Path(__file__).parents[1] / "src" / "crowdwright" / "examples" / "station.dxf"


def main() -> None:
    ezdxf.options.write_fixed_meta_data_for_testing = True  # The same bytes each time.
    drawing = ezdxf.new("R2000", units=ezdxf.units.MM)
    for name, colour in {"FLOOR": 8, "WALLS": 7, "COLUMNS": 4, "KIOSKS": 30, "PLATFORM": 3, "EXITS": 1}.items():
        drawing.layers.add(name, color=colour)
    drawing.blocks.new("COLUMN").add_circle((0, 0), 400)
    drawing.blocks.new("GATE").add_lwpolyline([(-900, -150), (900, -150), (900, 150), (-900, 150)], close=True)
    plan = drawing.modelspace()

    def outline(layer: str, *corners: tuple[float, ...]) -> None:
        plan.add_lwpolyline(corners, format="xyb", close=True, dxfattribs={"layer": layer})

    def box(layer: str, x0: float, y0: float, x1: float, y1: float) -> None:
        outline(layer, (x0, y0), (x1, y0), (x1, y1), (x0, y1))

    hall = [(0, 0), (26000, 0), (26000, -3000), (30000, -3000), (30000, 0), (34000, 0, 0.6), (34000, 18000)]
    outline("FLOOR", *hall, (30000, 18000), (30000, 21000), (26000, 21000), (26000, 18000), (0, 18000))
    for south, north in ((0, 5100), (12900, 18000)):
        plan.add_line((12000, south), (12000, north), dxfattribs={"layer": "WALLS"})
    plan.add_blockref("GATE", (12000, 5250), dxfattribs={"layer": "WALLS"}).grid((6, 1), (1500, 0))
    plan.add_blockref("COLUMN", (18000, 4000), dxfattribs={"layer": "COLUMNS"}).grid((2, 3), (10000, 7000))
    plan.add_ellipse((24000, 9000), (2500, 0), 0.6, dxfattribs={"layer": "KIOSKS"})
    box("PLATFORM", 500, 1000, 8000, 17000)
    box("EXITS", 26000, -3000, 30000, -2000)
    box("EXITS", 26000, 20000, 30000, 21000)
    drawing.saveas(PLAN)


if __name__ == "__main__":
    main()
