"""Carries out a scene's cues."""

from functools import cached_property

import numpy as np

from crowdwright.motion.cast import Cast
from crowdwright.motion.playbook import Playbook
from crowdwright.motion.stretch import Stretch, eased
from crowdwright.scene import Scene
from crowdwright.scene.cues import Cue
from crowdwright.take import Take

FADE = 0.55  # seconds in which an action takes over, or lets go
SPRINGING_UP = 0.8  # seconds from a seat to the feet
GESTURE = 2.0  # seconds. A longer clip, such as a bow, is played from its beginning; a shorter one from anywhere.
RAGGED = 0.2  # seconds by which someone may be late


class Cueing:
    def __init__(self, take: Take, scene: Scene, cast: Cast) -> None:
        self._take, self._scene, self._cast = take, scene, cast

    def act(self, stretch: Stretch, playbook: Playbook, controls: np.ndarray) -> np.ndarray:
        """Set the `action`, its phase and its weight. Returns how far each is to be out of its seat, from 0 to 1."""
        risen = np.zeros(controls.shape, np.float32)
        for cue, starts in zip(self._scene.cues, self._starts, strict=True):
            clip, starts = playbook.action(cue.action), starts[stretch.ids]
            over = np.inf if cue.every else starts + cue.duration + FADE
            (rows,) = np.nonzero((starts - FADE < stretch.times[-1]) & (over > stretch.times[0]))
            if clip is None or len(rows) == 0:
                continue
            since = _since_nearest(cue, stretch.times - starts[rows, None])
            within = np.minimum(since, cue.duration - since)
            own = controls[rows]
            # There is room for one action, so an earlier cue's is out before this one's comes in.
            own["acting"] *= eased(-within / FADE)
            is_on = within > 0
            ids, seconds = stretch.ids[rows, None], playbook.tables.durations[clip]
            rounds = since * self._cast.tempo[ids] / seconds + self._cast.luck[ids] * (seconds < GESTURE)
            own["action"][is_on], own["action_phase"][is_on] = clip, (rounds % 1)[is_on]
            own["acting"][is_on] = eased(within / FADE)[is_on]
            controls[rows] = own
            if cue.rise:
                risen[rows] = np.maximum(risen[rows], np.clip(within / SPRINGING_UP, 0, 1))
        return risen

    @cached_property
    def _starts(self) -> list[np.ndarray]:
        """For each cue, when each id begins; infinity for those whom it does not reach."""
        names, found = [group.name for group in self._take.groups], []
        for cue in self._scene.cues:
            is_cued = np.isin(names, cue.groups or names)[self._take.agents["group"]]
            start = cue.t + self._delays(cue) + RAGGED * (self._cast.luck * 31 % 1)
            found.append(np.where(is_cued, start, np.inf))
        return found

    def _delays(self, cue: Cue) -> np.ndarray:
        """A wave reaches those who are there when it starts, by where they are then."""
        take = self._take
        if cue.origin is None:
            return np.zeros(len(take.agents))
        frame = take.frame(take.start_frame + int(np.clip(round(cue.t * take.fps), 0, len(take) - 1)))
        at, origin = frame.positions[:, 0] + 1j * frame.positions[:, 1], complex(*cue.origin)
        if cue.around is None:
            distances = np.abs(at - origin)
        else:
            middle = complex(*cue.around)
            distances = -np.angle((at - middle) / (origin - middle)) % (2 * np.pi) * abs(origin - middle)
        delays = np.full(len(take.agents), np.inf)
        delays[frame.ids] = distances / cue.speed
        return delays


def _since_nearest(cue: Cue, since_first: np.ndarray) -> np.ndarray:
    """Seconds from the start of the nearest of the cue's repeats."""
    if cue.every is None:
        return since_first
    return since_first - cue.every * np.maximum(np.rint((since_first - cue.duration / 2) / cue.every), 0)
