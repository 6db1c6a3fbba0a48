"""Keys, and their values at any time."""

import math
from dataclasses import dataclass

import numpy as np

from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import damaged
from crowdwright.importers.gltf.nodes import unit_turns
from crowdwright.importers.gltf.storage import Storage

LEAST_RATE = 30  # samples a second
MOST_RATE = 240  # samples a second; keys that are closer than this mark a jump, not a frame rate
UNEVEN_RATE = 60  # samples a second, for keys that lie on no grid
SLACK_S = 2e-4  # Times are single precision, and some exporters round them to four decimals.
_FRAME_RATES = (24, 25, 30, 48, 50, 60, 24000 / 1001, 30000 / 1001, 60000 / 1001, 100, 120)
_TYPES = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3"}


@dataclass(frozen=True, eq=False)
class Track:
    times: np.ndarray  # (keys,)
    stored: np.ndarray  # (keys, 3 or 4), or for a cubic (keys * 3, 3 or 4): slope in, value, slope out
    interpolation: str

    @property
    def values(self) -> np.ndarray:
        return self.stored[1::3] if self.interpolation == "CUBICSPLINE" else self.stored

    def at(self, moments: np.ndarray) -> np.ndarray:
        times, values = self.times.astype(float), self.values.astype(float)
        is_turn = values.shape[1] == 4
        before = np.maximum(np.searchsorted(times, moments + SLACK_S, side="right") - 1, 0)
        after = np.minimum(before + 1, len(times) - 1)
        span = (times[after] - times[before])[:, None]
        share = np.where(span > 0, (moments - times[before])[:, None] / np.maximum(span, 1e-9), 0).clip(0, 1)
        first, second = values[before], values[after]
        if self.interpolation == "STEP":
            mixed = first
        elif self.interpolation == "CUBICSPLINE":
            leaving, arriving = span * self.stored[3 * before + 2], span * self.stored[3 * after]
            mixed = first + (second - first) * share**2 * (3 - 2 * share)
            mixed += share * (1 - share) * ((1 - share) * leaving - share * arriving)
        elif is_turn:
            mixed = _along_arc(unit_turns(first), unit_turns(second), share)
        else:
            mixed = first + (second - first) * share
        return unit_turns(mixed) if is_turn else mixed


def _along_arc(first: np.ndarray, second: np.ndarray, share: np.ndarray) -> np.ndarray:
    cosine = (first * second).sum(axis=1, keepdims=True)
    angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), 1e-6)
    return (np.sin((1 - share) * angle) * first + np.copysign(np.sin(share * angle), cosine) * second) / np.sin(angle)


def tracks_of(storage: Storage, animation: schema.Animation, name: str) -> dict[tuple[int, str], Track]:
    """By node and by what they change: its translation, rotation or scale."""
    tracks, role = {}, f"clip {name!r}"
    for channel in animation.channels:
        node, path = channel.target.node, channel.target.path
        if node is None or path == "weights":  # Extensions animate other things than nodes.
            continue
        if path not in _TYPES:
            raise damaged(f"{role} animates {path[:40]!r}, where {', '.join(_TYPES)} or weights is expected")
        schema.item(storage.root.nodes, node, "node")
        keys = schema.item(animation.samplers, channel.sampler, "animation sampler")
        times, stored = storage.array(keys.input, role, "SCALAR")[:, 0], storage.array(keys.output, role, _TYPES[path])
        if len(stored) != len(times) * (3 if keys.interpolation == "CUBICSPLINE" else 1):
            raise damaged(f"{role} has {len(times)} times and {len(stored)} values for the {path} of node {node}")
        if (times[1:] < times[:-1]).any():
            raise damaged(f"{role} has times that run backwards, for the {path} of node {node}")
        if len(times):
            tracks[node, path] = Track(times, stored, keys.interpolation)
    return tracks


def sampling(tracks: list[Track]) -> tuple[float, float, int]:
    """The first moment, the seconds to the last, and how many even steps it takes to land on every key."""
    # A lone key holds for all time, so it says nothing of when the clip starts.
    keyed = [track.times for track in tracks if len(track.times) > 1] or [tracks[0].times]
    times = np.unique(np.concatenate(keyed)).astype(float)
    start, duration = times[0], times[-1] - times[0]
    if duration < 1 / MOST_RATE:
        return start, 1 / LEAST_RATE, 1
    gaps = np.diff(times)
    closest = gaps[gaps > 2 * SLACK_S].min(initial=duration)
    own = round(duration / gaps[(gaps >= closest) & (gaps < 1.5 * closest)].mean()) if closest < duration else 1
    for steps in (own, *(round(duration * rate) for rate in _FRAME_RATES)):
        if 0 < steps <= duration * MOST_RATE + 0.5:
            places = (times - start) / duration * steps
            if np.abs(places - places.round()).max() * duration / steps <= SLACK_S:
                # The allowance lets 29.97 pass for 30.
                return start, duration, steps * math.ceil(LEAST_RATE * duration / steps - 0.002)
    return start, duration, math.ceil(duration * min(max(UNEVEN_RATE, len(gaps) / duration), MOST_RATE))
