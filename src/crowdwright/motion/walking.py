"""Which gait an agent shows, and how much of it; and how a bird beats its wings."""

import numpy as np

from crowdwright.motion.phases import FLY
from crowdwright.motion.playbook import Playbook
from crowdwright.motion.stretch import Stretch, eased

GAIT_SMOOTHING = 0.4  # seconds each way
STEP_SPAN, STEP_SMOOTHING = 0.55, 0.25  # seconds each way: a step makes up for what the body does in half a stride
REACH = max(STEP_SPAN + STEP_SMOOTHING, 2 * GAIT_SMOOTHING)
FULL_STEP = 0.07  # m/s. At less the feet hardly move, and are hardly lifted.
FOOT_ARM = 0.15  # metres from the body's axis, at which turning moves a foot
LANDING = 0.25  # seconds each way, between flight and the ground
# Bursts of beats alternate with glides. A climb is all beats, and a dive none.
BURSTS = 1.6  # radians a second, at least
CLIMB_URGE = 4.0  # for each radian of pitch
GLIDE_BELOW, FLAP_ABOVE = -0.8, 0.0


def walk(stretch: Stretch, playbook: Playbook, path: np.ndarray, scale: np.ndarray, controls: np.ndarray) -> None:
    """Set `gait` and `stepping`, for bodies that follow `path`."""
    velocity = stretch.rate(path).astype(np.complex64)
    speed, heading = np.abs(velocity), stretch.heading.astype(np.float32)
    effort = (speed / scale + FOOT_ARM * np.abs(stretch.rate(stretch.heading))).astype(np.float32)
    if len(playbook.tables.legs):  # Sideways and backwards it steps as if on the spot, and its footprints carry it.
        speed = np.maximum(velocity.real * np.cos(heading) + velocity.imag * np.sin(heading), 0)
    grounded = stretch.samples["state"] != FLY
    place = playbook.ladder.place(stretch.smoothed(speed * grounded, GAIT_SMOOTHING) / np.sqrt(scale))
    controls["gait"] = stretch.smoothed(place, GAIT_SMOOTHING)
    stepping = eased(stretch.averaged(effort * grounded, STEP_SPAN) / FULL_STEP)
    controls["stepping"] = np.minimum(stretch.smoothed(stepping, STEP_SMOOTHING), 1)


def fly(stretch: Stretch, luck: np.ndarray, controls: np.ndarray) -> None:
    """Set `aloft` and `flapping`."""
    flying = stretch.samples["state"] == FLY
    controls["aloft"] = 1 if flying.all() else np.minimum(stretch.smoothed(flying.astype(np.float32), LANDING), 1)
    urge = np.sin(stretch.times * (BURSTS + luck) + 97 * luck) + CLIMB_URGE * np.radians(stretch.samples["pitch"])
    flapping = eased((urge - GLIDE_BELOW) / (FLAP_ABOVE - GLIDE_BELOW)).astype(np.float32)
    controls["flapping"] = np.minimum(stretch.smoothed(flapping, LANDING / 2), 1) * (controls["aloft"] > 0)
