"""The numbers that shape how people move. One set serves every scene."""

from typing import NamedTuple

TICK_RATE = 24
TICK = 1 / TICK_RATE  # s, whatever the frame rate.
TICKS_PER_DECISION = 3
WALKING_SPEED = 1.75  # m/s up to which any corner can be taken, and any crowd entered.


class Tuning(NamedTuple):
    # Routing
    braking: float = 1.2  # m/s² planned for stopping and for corners; below `acceleration`, to leave a reserve.
    elbow_room: float = 0.3  # m, on average, that people like between themselves and a wall.
    door_speed: float = 1.0  # m/s through a narrow gap for each metre within which there are ten others.
    throng: float = 1.0  # m: with ten others this near, people brush along walls.
    band_share: float = 0.8
    band_area: float = 3.5  # Ground per person in a band that rounds a corner, in squares of a body's width.

    # Steering
    veer_following: float = 0.88  # Share of that turn copied from those ahead.
    running_gap: float = 0.45  # s kept instead for the part of a speed that is above walking.
    running_space: float = 0.08  # m more for each m/s above walking.
    keep_right: float = 0.9  # rad of turn away from dense opposing traffic.
    opposing_full: float = 1.5  # Opposing people close ahead that cause the whole turn.
    time_gap: float = 0.2  # s kept behind someone who goes the same way.
    closest_following: float = 0.0  # m between bodies at which a follower stands still.
    queue_gap: float = 0.04
    queue_time: float = 0.4
    queue_cone: float = 0.2
    queue_follow: float = 0.9
    creep: float = 0.25
    claim_time: float = 0.35  # s of its intended way that someone with right of way claims.
    claim_margin: float = 0.06  # m kept clear round that claim.
    yield_time: float = 0.3  # s in which to get out of a claim.
    yield_speed: float = 0.45  # m/s at most when stepping aside or back.

    # The swarm
    generations: int = 5
    inertia: float = 0.4
    pull: float = 1.4  # Towards a particle's own best, and towards the swarm's.
    patience: float = 1.0  # Cost of going slower, beside 1 for going another way.
    steadiness: float = 0.5  # Cost of leaving the last choice, beside 1 for leaving the wanted velocity.
    caution: float = 1.5  # Cost of a collision course.
    personal_space: float = 0.15  # m between bodies below which a pass counts as a near miss.
    urgency_time: float = 0.3  # s added to the time to a near miss, which bounds its cost.
    precedence: float = 0.5  # Share of that cost towards someone who has to give way.

    # The body
    acceleration: float = 1.9  # m/s², by choice.
    emergency: float = 2.8  # m/s², to avoid a bump.
    response_time: float = 0.12  # s in which the velocity follows the choice.
    closing_time: float = 0.25  # s: a gap is not closed faster than in this time.
    turn_rate: float = 5.2  # rad/s, about 300 degrees a second.
    sidestep_speed: float = 0.45  # m/s at most in a direction that the body does not face.
