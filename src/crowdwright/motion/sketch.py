"""Rough controls from one frame alone, for a first glimpse, or for a crowd so large that each is a speck."""

import numpy as np

from crowdwright.motion.animation import Animation
from crowdwright.motion.controls import CONTROLS, Performance
from crowdwright.motion.phases import FLY
from crowdwright.motion.playbook import FLAP
from crowdwright.motion.seating import SIT
from crowdwright.motion.stretch import eased
from crowdwright.take import Frame

STRIDING = 0.4  # m/s from which a gait shows in full


def sketched(animation: Animation, frame: Frame, strides: np.ndarray | None = None) -> Performance:
    """With no count of `strides`, each steps at the cadence of its preferred speed, and slides at any other."""
    take, cast = animation.take, animation.cast
    seconds, controls = float((frame.number - take.start_frame) / take.fps), np.zeros(len(frame.ids), CONTROLS)
    flies, cadences = frame.states == FLY, np.zeros(len(frame.ids))
    for index, playbook in enumerate(animation.playbooks):
        own = cast.character[frame.ids] == index
        walking = playbook.ladder.cadence(take.agents["speed"][frame.ids[own]])
        cadences[own] = np.where(flies[own], 1 / playbook.tables.durations[FLAP], walking)
        controls["gait"][own] = playbook.ladder.place(frame.speeds[own])
    controls["clock"] = cast.clock(frame.ids, seconds)
    controls["phase"] = (cast.luck[frame.ids] + cadences * seconds if strides is None else strides) % 1
    controls["stepping"], controls["sitting"] = eased(frame.speeds / STRIDING), frame.states == SIT
    controls["aloft"] = controls["flapping"] = flies
    return Performance(frame, controls)
