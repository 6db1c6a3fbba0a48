"""One picture: what is seen, what shades it, their poses, and then the pixels."""

from typing import Any

import numpy as np

from crowdwright.decor import optics
from crowdwright.decor.camera import CameraPath
from crowdwright.kernels.launcher import Launcher
from crowdwright.motion.animation import Animation
from crowdwright.motion.controls import Performance
from crowdwright.render import sheets
from crowdwright.render.crowd import Crowd
from crowdwright.render.records import SETTING, Lighting
from crowdwright.render.samples import TILE, new_tile
from crowdwright.render.scenery import Scenery
from crowdwright.render.shadows import Plan, Shadows
from crowdwright.render.skinning import skinning_room
from crowdwright.render.stock import Stockist
from crowdwright.render.things import bounds, draws_within
from crowdwright.render.tiles import draw_tiles
from crowdwright.take import STATES

NEAR = 0.05  # metres: nothing nearer the lens is drawn
SUN_HEIGHT = 36.0  # degrees above the horizon
SUN_SIDE = 62.0  # degrees round from behind the camera, to its left: faces are lit, and shadows show beside people
FINEST_SKY_TEXEL = 1 / 16  # metres: the shade round a body then reaches half a metre
HAZY = (220.0, 4.0)  # The distance at which haze hides half: at least these metres, and this many times the set.


class Renderer:
    """`ahead` is the way that the camera mostly looks. The sun is set by it, and then stays where it is."""

    def __init__(self, animation: Animation, size: tuple[int, int], ahead: np.ndarray, threads: int | None) -> None:
        stockist = Stockist()
        self._take, self._size, self._launch = animation.take, size, Launcher(threads)
        self._crowd, self._scenery = Crowd(animation, stockist), Scenery(animation.scene, stockist)
        self._stock = stockist.stock()
        self._shadows = Shadows(self._stock, self._launch)
        behind = np.degrees(np.arctan2(ahead[1], ahead[0])) + 180
        self._sun = optics.axes_towards(behind - SUN_SIDE, -SUN_HEIGHT) * np.array([[-1], [1], [1]])
        corners = np.mgrid[: size[0] : TILE, : size[1] : TILE].reshape(2, -1).T
        self._tiles = np.ascontiguousarray(corners, np.int64)

    def picture(self, performance: Performance, camera: CameraPath) -> np.ndarray:
        """(height, width, 3) sRGB bytes, through a camera of one row."""
        frame, eye, setting = performance.frame, camera.position[0], self._setting(camera)
        flies = frame.states == STATES.index("fly")
        time = (frame.number - self._take.start_frame) / float(self._take.fps)
        agents = self._crowd.things(performance, eye, setting["focal"], flies)
        things = np.concatenate([agents, self._scenery.things(time, eye)])
        casts = np.r_[np.ones(len(flies), bool), self._scenery.casts]
        # The agents are the first things, and only those that may be seen or may shade what is seen are posed.
        is_low = casts & ~np.r_[flies, np.zeros(len(self._scenery.casts), bool)]
        lights = [(self._sun, casts, sheets.FINEST_TEXEL), (np.eye(3), is_low, FINEST_SKY_TEXEL)]
        seen = self._slices(things[casts], setting, eye)
        fitted = [self._fitted(things, seen, setting, *light) for light in lights]
        wanted = np.zeros(len(things), bool)
        for draws in [self._in_view(things, setting), *(draws for plans in fitted for _, draws in plans)]:
            wanted[draws["thing"]] = True
        poses = self._crowd.pose(performance, things, wanted[: len(flies)])
        sun, sky = ([self._cast(plan, things, frame.ids) for plan in plans] for plans in fitted)
        lighting = self._shadows.draw(sun, sky, things, poses, self._scenery.low[2] - eye[2])
        draws = self._in_view(things, setting)
        draws = self._detailed(draws[wanted[draws["thing"]]], things, frame.ids, setting)
        return self._pixels(setting, lighting, draws, things, poses)

    def _setting(self, camera: CameraPath) -> Any:
        setting, eye, scenery = np.zeros(1, SETTING)[0], camera.position[0], self._scenery
        setting["axes"], setting["sun"], setting["eye"] = camera.axes[0], self._sun, eye - scenery.middle
        setting["focal"], setting["near"] = camera.lens[0] / optics.SENSOR * self._size[0], NEAR
        setting["first_level"] = sheets.FINEST_TEXEL * setting["focal"]  # There a texel is a pixel.
        setting["clear"] = np.linalg.norm(eye - np.clip(eye, scenery.low, scenery.high))
        setting["hazy"] = max(HAZY[0], HAZY[1] * np.linalg.norm(scenery.high - scenery.low))
        return setting

    def _in_view(self, things: np.ndarray, setting: Any) -> np.ndarray:
        low, high = bounds(things, setting["axes"] * np.array([[1], [-1], [1]]))
        nearest, furthest = np.maximum(low[2], NEAR), np.maximum(high[2], NEAR)
        least = np.where(high[2] < NEAR, np.inf, low[:2] / np.where(low[:2] < 0, nearest, furthest))
        most = high[:2] / np.where(high[:2] > 0, nearest, furthest)
        middle = np.array(self._size)[:, None] / 2 - 0.5
        return draws_within(least * setting["focal"] + middle, most * setting["focal"] + middle, self._size)

    def _slices(self, casters: np.ndarray, setting: Any, eye: np.ndarray) -> list[np.ndarray]:
        floor = self._scenery.floor - eye[2]
        top = (casters["centre"] + casters["extent"])[:, 2].max(initial=floor)
        longest_shadow = (top - floor) / self._sun[2, 2]
        last = bounds(casters, setting["axes"])[1][2].max(initial=0) + longest_shadow
        slope = np.array(self._size) / 2 / setting["focal"]
        return sheets.slices(setting["axes"], slope, setting["first_level"], last, np.array([floor, top]))

    def _fitted(
        self,
        things: np.ndarray,
        seen: list[np.ndarray],
        setting: Any,
        axes: np.ndarray,
        casts: np.ndarray,
        finest: float,
    ) -> list[Plan]:
        low, high = (side[:2] for side in bounds(things, axes))
        low, high = np.where(casts, low, np.inf), np.where(casts, high, -np.inf)
        casters, plans = np.array([low.min(axis=1), high.max(axis=1)]), []
        for level, corners in enumerate(seen):
            texel = finest * 2 ** max(level - round(np.log2(finest / sheets.FINEST_TEXEL) / 2), 0)
            sheet = sheets.fitted(corners, casters, axes, setting["eye"], texel)
            count, shift = len(things) * (sheet.size[0] > 0), sheet.view[:2, 3:]
            least, most = (side[:, :count] / sheet.texel + shift for side in (low, high))
            plans.append((sheet, draws_within(least, most, sheet.size)))
        return plans

    def _cast(self, plan: Plan, things: np.ndarray, ids: np.ndarray) -> Plan:
        sheet, draws = plan
        self._choose_meshes(draws, things, ids, np.full(len(draws), sheet.texel))
        return plan

    def _detailed(self, draws: np.ndarray, things: np.ndarray, ids: np.ndarray, setting: Any) -> np.ndarray:
        """With meshes, and the nearest first, so that little is coloured only to be hidden."""
        distances = np.linalg.norm(things["centre"][draws["thing"]], axis=1)
        finer, samples = self._choose_meshes(draws, things, ids, np.maximum(distances, NEAR) / setting["focal"])
        fading = np.flatnonzero(samples)
        extra = draws[fading]
        extra["mesh"], extra["stop_sample"], draws["first_sample"][fading] = finer[fading], *[samples[fading]] * 2
        draws, distances = np.r_[draws, extra], np.r_[distances, distances[fading]]
        is_backdrop = np.r_[np.zeros(len(ids), bool), self._scenery.is_backdrop][draws["thing"]]
        return draws[np.lexsort((distances, is_backdrop))]

    def _choose_meshes(
        self, draws: np.ndarray, things: np.ndarray, ids: np.ndarray, pixel: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """For pixels so many metres long. Gives each agent's finer mesh, and the samples that fall to it."""
        agents, parts = np.split(draws["thing"], [np.searchsorted(draws["thing"], len(ids))])
        scales = np.linalg.norm(things["frame"][agents, :, 0], axis=1)
        meshes, finer, samples = self._crowd.detail(ids[agents], pixel[: len(agents)] / scales)
        draws["mesh"] = np.r_[meshes, self._scenery.meshes[parts - len(ids)]]
        return finer, samples

    def _pixels(
        self, setting: Any, lighting: Lighting, draws: np.ndarray, things: np.ndarray, poses: np.ndarray
    ) -> np.ndarray:
        picture, view = np.empty((*self._size[::-1], 3), np.uint8), np.c_[setting["axes"], np.zeros(3)]

        def tiles(start: int, stop: int) -> None:
            room = *skinning_room(self._stock.meshes), new_tile()
            shot = setting, view, lighting, draws, things, poses, self._stock
            draw_tiles(start, stop, picture, self._tiles, *shot, *room)

        self._launch(tiles, len(self._tiles), least=1)
        return picture
