"""What a group's birds can do, and whether their air space is large enough for it."""

import math

import numpy as np
import shapely

from crowdwright.flight.escape import TOP_TURN_RATE, turn_radius
from crowdwright.flight.records import AIRFRAME
from crowdwright.model.sky import TOLERANCE, Sky
from crowdwright.model.stage import SPEED_SPREAD, Stage
from crowdwright.model.tuning import TICK
from crowdwright.scene import Group
from crowdwright.scene.limits import SPEED

AGILITY = 2.0  # m/s² for each m/s of a group's speed: 2 g at 10 m/s, a turn banked at 60 degrees.
LEAST_ACCELERATION = 4.0  # m/s²
# Frames cut the corners of the ticks, which takes up to 1% off the speed in the tightest turn.
STALL_MARGIN = 1.02
HOVER = 0.004  # m/s: too slow to see, and enough to keep a direction.
SLUGGISH_ROOM = 0.15  # m more that a bird keeps from others for each time that its agility is short.
BERTH_TIME = 0.12  # s of flight that a bird likes between itself and a wall.
LOOK_TURNS = 3.4  # Radii of its tightest turn that a bird looks ahead.
ROOM_TURNS = 2.0  # Radii of that turn in the radius of the smallest air space: less would be one endless swerve.


def airframe_of(stage: Stage, sky: Sky, group: int) -> np.record:
    spec = stage.scene.groups[group]
    airframe = _airframe(spec, 1.0)
    widest = 2 * shapely.maximum_inscribed_circle(air_of(sky, airframe), 0.05).length if _has_air(sky, airframe) else 0
    if not widest and stage.scene.relief.surfaces:
        raise stage.scene.fault(
            ("groups", group, "fly", "altitude"),
            "all of the altitude band is in the ground or in obstacles",
            "Raise it. Altitudes count from z = 0, and not from the terrain",
        )
    if widest < (needed := _room(spec, 1.0)):
        shares = [share for share in np.linspace(1, 0.01, 100) if _room(spec, share) <= widest]
        slower = math.floor(shares[0] * spec.pace.mean * 10) / 10 if shares else 0
        raise stage.scene.fault(
            ("groups", group, "fly"),
            f"at {spec.pace.mean:g} m/s these birds need an open space {math.ceil(needed + 0.1)} m across to turn in, "
            f"and the widest is {widest:.3g} m",
            "Widen the ground, or lower the obstacles below the top of the altitude band"
            + f", or use a speed of at most {slower:g} m/s, with min_speed no higher" * bool(slower)
            + ". Altitudes count from z = 0, and not from the terrain" * bool(stage.scene.relief.surfaces),
        )
    return airframe


def air_of(sky: Sky, airframe: np.record) -> shapely.Geometry:
    """The ground, less the fixed obstacles that the birds cannot fly over."""
    return sky.air(airframe.high - airframe.berth)


def _has_air(sky: Sky, airframe: np.record) -> bool:
    return not air_of(sky, airframe).is_empty


def _room(spec: Group, share: float) -> float:
    """The width of the smallest air space, with every speed scaled by a share."""
    airframe = _airframe(spec, share)
    speed = min(share * (spec.pace.mean + SPEED_SPREAD * spec.pace.sd), airframe.fastest)
    return 2 * (ROOM_TURNS * turn_radius(speed, airframe.acceleration) + airframe.margin)


def _airframe(spec: Group, share: float) -> np.record:
    assert spec.fly is not None
    airframe = np.zeros(1, AIRFRAME).view(np.recarray)[0]
    speed, vehicle = share * spec.pace.mean, spec.vehicle
    airframe.radius, (airframe.low, airframe.high) = spec.radius, spec.fly.altitude
    airframe.fastest = SPEED  # A guide may set any pace.
    airframe.acceleration = max(AGILITY * speed, LEAST_ACCELERATION)
    if vehicle is not None and vehicle.max_speed is not None:
        airframe.fastest = vehicle.max_speed
    if vehicle is not None and vehicle.max_force is not None:
        airframe.acceleration = vehicle.max_force / vehicle.mass
    airframe.slowest = max(STALL_MARGIN * share * spec.fly.min_speed, HOVER)
    airframe.fastest = max(airframe.fastest, airframe.slowest)
    speed = min(speed, airframe.fastest)
    # A frame strays from the ticks by less than the acceleration covers in half a tick.
    swerve = min(airframe.acceleration, 3 * TOP_TURN_RATE * speed) * TICK**2 / 2
    airframe.margin = spec.radius + TOLERANCE + swerve
    airframe.berth = airframe.margin + BERTH_TIME * speed
    airframe.bulk = spec.radius + min(SLUGGISH_ROOM * max(AGILITY * speed / airframe.acceleration - 1, 0.0), 2.0)
    airframe.look = max(LOOK_TURNS * turn_radius(speed, airframe.acceleration) / speed, 2.0)
    return airframe
