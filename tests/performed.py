"""Takes in which agents follow given paths, and their skins and joints through time."""

from fractions import Fraction

import numpy as np
from made_takes import make_rows, make_take

from crowdwright.motion.animation import Animation
from crowdwright.rig import turns
from crowdwright.scene import scene_from_dict
from crowdwright.take import AGENT


def animate(folder, positions, *, headings=0.0, states=0, fps=24, radius=0.2, group_of=0, pitch=0.0, **scene):
    """`positions` is (frames, agents, 2 or 3), with NaN where an agent is absent. `scene` adds to a bare one."""
    positions = np.asarray(positions, float)
    frames, count = positions.shape[:2]
    group = {"name": "crowd", "count": count, "spawn": {"rect": [0, 0, 1, 1]}, "radius": radius}
    groups = [group | each for each in scene.pop("groups", [{}])]
    bare = {"duration": frames / fps, "fps": fps, "ground": {"rect": [-100, -100, 100, 100]}, "groups": groups}
    agents = np.zeros(count, AGENT)
    agents["group"], agents["radius"], agents["speed"] = group_of, radius, 1.34
    speeds = np.nan_to_num(np.linalg.norm(np.diff(positions, axis=0, append=positions[-1:]), axis=-1)) * fps
    speeds[speeds > 60] = 0  # A keyed jump has no speed.
    headings, states = (np.broadcast_to(each, (frames, count)) for each in (headings, states))
    rows = [
        make_rows(at[there], ids=np.flatnonzero(there), heading=facing[there], speed=speed[there], state=state[there])
        for at, facing, speed, state in zip(positions, (headings + 180) % 360 - 180, speeds, states, strict=True)
        for there in [np.isfinite(at[:, 0])]
    ]
    for frame in rows:
        frame["pitch"] = pitch
    named = [(each["name"], "#3366cc") for each in groups]
    data = scene_from_dict(bare | scene).to_dict()
    folder.mkdir(exist_ok=True)
    return Animation(make_take(folder / "shot.take", rows, scene=data, groups=named, agents=agents, fps=Fraction(fps)))


class Performed:
    """One agent in every frame that it is in."""

    def __init__(self, animation, agent=0, frames=None):
        shown = [(each, each.frame.ids == agent) for each in frames or animation.frames() if agent in each.frame.ids]
        cast, self.fps = animation.cast, float(animation.take.fps)
        self.character, self.scale = cast.characters[cast.character[agent]], cast.scale[agent]
        self.mesh = self.character.bodies[cast.looks[cast.look[agent]].body][0]
        self.controls = np.concatenate([each.controls[own] for each, own in shown])
        self.roots = np.concatenate([each.roots[own] for each, own in shown])[:, None]
        self.placed = animation.poses(cast.character[agent], self.controls, placed=True).astype(float)
        self.joints = self._in_world(self.placed[..., 4:])

    def joint(self, name):
        return self.joints[:, self.character.skeleton.names.index(name)]

    def skin(self, which=slice(None), frames=slice(None)):
        return self._in_world(self.mesh.skinned(self.character.skeleton, self.placed[frames], which), frames)

    def soles(self, frames=slice(None)):
        """(frames, 2, vertices, 3)"""
        low = np.flatnonzero(self.mesh.vertices[:, 2] < self.mesh.vertices[:, 2].min() + 0.012)
        sides = [low[self.mesh.vertices[low, 1] * sign > 0] for sign in (1, -1)]
        some = [side[np.linspace(0, len(side) - 1, 24).astype(int)] for side in sides]
        return np.stack([self.skin(side, frames) for side in some], axis=1)

    def planted_speeds(self, floor=lambda x, y: 0.0, within=0.01):
        """Of each foot's lowest point, from each frame to the next in which that point is on the floor."""
        soles = self.soles()
        above = soles[..., 2] - floor(soles[..., 0], soles[..., 1])
        above = np.maximum(above[1:], above[:-1])
        lowest = above.argmin(axis=-1)[..., None]
        speeds = np.take_along_axis(np.linalg.norm(np.diff(soles[..., :2], axis=0), axis=-1), lowest, -1) * self.fps
        return speeds[np.take_along_axis(above, lowest, -1) < within]

    def jolts(self):
        """(frames, joints): accelerations in m/s²."""
        return np.linalg.norm(np.diff(self.joints, 2, axis=0), axis=-1) * self.fps**2

    def _in_world(self, points, frames=slice(None)):
        return self.roots[frames, :, 4:] + turns.turned(self.roots[frames, :, :4], points * self.scale)


def clock(seconds, fps=24):
    return np.arange(round(seconds * fps)) / fps


def travelled(times, moments, speeds):
    """The distance covered at speeds that change steadily between some moments."""
    speed = np.interp(times, moments, speeds)
    return np.r_[0, np.cumsum((speed[1:] + speed[:-1]) / 2 * np.diff(times))]


def along_x(distances, heights=0.0):
    """(frames, agents, 3) from (frames,) or (frames, agents), with the agents 2 m apart."""
    x = np.reshape(distances, (len(distances), -1))
    return np.stack(np.broadcast_arrays(x, 2.0 * np.arange(x.shape[1]), np.reshape(heights, (-1, 1))), axis=-1)
