"""The numbers that shape how people move. One set serves every scene."""

from typing import NamedTuple

TICK_RATE = 24
TICK = 1 / TICK_RATE  # s, whatever the frame rate.
TICKS_PER_DECISION = 3
DECISION = TICKS_PER_DECISION * TICK  # s
WALKING_SPEED = 1.75  # m/s up to which any corner can be taken, and any crowd entered.


class Tuning(NamedTuple):
    """Fitted together on the bundled scenes and the hard ones in the tests: change one, and run them all."""

    # Finding the way
    braking: float = 1.2  # m/s² planned for stops and corners; below `acceleration`, to leave a reserve.
    elbow_room: float = 0.3  # m, on average, that people like between themselves and a wall.
    throng: float = 0.7  # m: with ten others this near, people brush along walls.
    door_speed: float = 1.0  # m/s at which runners take a narrow gap, for each metre within which there are ten others.
    band_area: float = 3.5  # Ground per person in a band that rounds a corner, in squares of a body's width.
    band_share: float = 0.66  # Of the way to the middle of a passage that such a band may fill.

    # Manners
    keep_right: float = 1.05  # rad of turn away from dense opposing traffic.
    opposing_full: float = 0.8  # Opposing people, close and dead ahead, who cause the whole turn.
    passing_room: float = 0.15  # m between bodies beyond which someone who passes on the left counts less and less.
    veer_following: float = 0.94  # Share of that turn copied from those ahead.
    queue_gap: float = 0.02  # m between bodies in a standing queue.
    queue_time: float = 0.2  # s in which the rest of the gap to someone who goes first may be closed.
    queue_cone: float = 0.5  # Cosine of the angle within which such a person counts as ahead.
    shoulder_room: float = 0.25  # m between bodies below which walkers lean apart,
    shoulder_lean: float = 0.38  # by this many rad when they touch.
    wall_gap: float = 0.1  # m from a wall at which keeping right and leaning apart end,
    wall_time: float = 0.8  # and s in which they may use up the rest.

    # Crowding
    uncrowded: float = 0.78  # People a m² ahead who do not yet slow the pace,
    crowded: float = 1.72  # and who halve it.
    slowest_share: float = 0.2  # Of the pace, that no crowding takes away.
    foresight: float = 0.27  # Share of the crowding taken from those ahead, and so from further on.
    wall_crowding: float = 0.41  # Share of the ground ahead that a wall at one's side is taken to hide.
    relief: float = 0.38  # Share of the density that does not count at a door or in the open. It sets a gate's flow.
    door_reach: float = 0.98  # m from a door within which that fades, and as many more for each m of its width.
    wide_door: float = 1.6  # m of width below which a door gives less of that relief.
    fanning: float = 0.31  # rad by which the edges of a dense stream turn outwards beyond a door.

    # Right of way
    claim_time: float = 0.25  # s of its intended way that someone with right of way claims.
    claim_margin: float = 0.045  # m kept clear round that claim.
    patience: float = 3.0  # s of being held up after which someone is wholly impatient,
    impatient_margin: float = 0.12  # and claims this many m more.
    persistence: float = 7.0  # s of being held up after which someone waives right of way, for about as long.
    yield_time: float = 0.38  # s in which to get out of a claim.
    yield_speed: float = 0.45  # m/s at most when stepping aside or back.

    # The swarm
    generations: int = 5
    inertia: float = 0.4
    pull: float = 1.4  # Towards a particle's own best, and towards the swarm's.
    kept_inertia: float = 0.729  # The same two for a swarm that is kept between decisions, and must not collapse.
    kept_pull: float = 1.494
    steadiness: float = 0.65  # Cost of leaving the last choice, beside 1 for leaving the wanted velocity.
    caution: float = 1.65  # Cost of a collision course.
    precedence: float = 0.3  # Share of that cost towards someone who has to give way.
    urgency_time: float = 0.25  # s added to the time to a near miss, which bounds its cost.
    personal_space: float = 0.16  # m between bodies below which a pass counts as a near miss,
    running_space: float = 0.08  # and m more for each m/s above walking.

    # Braking
    time_gap: float = 0.19  # s kept behind someone who goes the same way,
    running_gap: float = 0.45  # and s kept for the part of a speed that is above walking.
    creep: float = 0.22  # m/s that the time gap always leaves, so that bodies in contact can slide apart.

    # The body
    acceleration: float = 1.9  # m/s², by choice.
    emergency: float = 2.8  # m/s², to avoid a bump.
    response_time: float = 0.13  # s in which the velocity follows the choice.
    closing_time: float = 0.18  # s: a gap is not closed faster than in this time.
    swing: float = 0.05  # m of that gap kept in hand for each m/s of walking.
    turn_rate: float = 5.2  # rad/s, about 300 degrees a second.
    sidestep_speed: float = 0.45  # m/s that anyone chooses to go backwards or sideways.
