"""Draws what hides the sun and the sky."""

from collections.abc import Sequence

import numpy as np

from crowdwright.kernels.lanes import WIDTH
from crowdwright.kernels.launcher import Launcher
from crowdwright.render.heights import BAND, POOL, draw_heights, pool_heights
from crowdwright.render.records import SHEET, Lighting, Stock
from crowdwright.render.sheets import Sheet
from crowdwright.render.skinning import skinning_room

NOTHING = -1e30  # The height where nothing hides the sun.

Plan = tuple[Sheet, np.ndarray]  # With what is drawn in it.


class Shadows:
    """It keeps its memory from frame to frame, since fresh pages cost as much as drawing on them."""

    def __init__(self, stock: Stock, launch: Launcher) -> None:
        self._stock, self._launch = stock, launch
        self._rooms: dict[str, np.ndarray] = {}

    def draw(
        self, sun: Sequence[Plan], sky: Sequence[Plan], things: np.ndarray, poses: np.ndarray, floor: float
    ) -> Lighting:
        sun_sheets, sky_sheets = _table(sun, 1), _table(sky, POOL)
        sun_heights = self._room("sun", (sun_sheets["width"] * sun_sheets["height"]).sum())
        sky_heights = self._room("sky", (sky_sheets["width"] * sky_sheets["height"]).sum())
        for plan, row in zip(sun, sun_sheets, strict=True):
            self._heights(_part(sun_heights, row), plan, NOTHING, things, poses)
        for plan, row in zip(sky, sky_sheets, strict=True):
            cells = _part(sky_heights, row)
            fine = self._room("fine", cells.size * POOL**2).reshape(np.multiply(cells.shape, POOL))
            self._heights(fine, plan, floor, things, poses)
            self._launch(pool_heights, len(cells), cells, fine, least=BAND)
        return Lighting(sun_sheets, sun_heights, sky_sheets, sky_heights)

    def _heights(self, heights: np.ndarray, plan: Plan, empty: float, things: np.ndarray, poses: np.ndarray) -> None:
        (sheet, draws), stock = plan, self._stock

        def bands(start: int, stop: int) -> None:
            room = skinning_room(stock.meshes)
            draw_heights(start, stop, heights, sheet.view, float(empty), draws, things, poses, stock, *room)

        self._launch(bands, -(-len(heights) // BAND), least=1)

    def _room(self, name: str, size: int) -> np.ndarray:
        if name not in self._rooms or len(self._rooms[name]) < size:
            self._rooms[name] = np.empty(size + size // 4, np.float32)
        return self._rooms[name][:size]


def _table(plans: Sequence[Plan], pool: int) -> np.ndarray:
    table = np.zeros(len(plans), SHEET)
    for row, (sheet, draws) in zip(table, plans, strict=True):
        row["scale"] = 1 / (sheet.texel * pool)
        row["u"], row["v"] = (sheet.view[:2, 3] - (pool - 1) / 2) / pool
        if len(draws):
            row["width"], row["height"] = (sheet.size[0] + WIDTH) // pool, sheet.size[1] // pool
    sizes = table["width"] * table["height"]
    table["start"] = np.cumsum(sizes) - sizes
    return table


def _part(heights: np.ndarray, row: np.void) -> np.ndarray:
    return heights[row["start"] :][: row["width"] * row["height"]].reshape(row["height"], row["width"])
