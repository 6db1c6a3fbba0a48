"""The few numbers from which an agent's whole pose follows, whatever came before."""

from dataclasses import dataclass

import numpy as np

from crowdwright.rig import turns
from crowdwright.take import Frame

# Lengths are in the character's own frame, before the agent's scale. Shares and weights are from 0 to 1.
CONTROLS = np.dtype(
    [
        ("clock", "<f4"),  # Seconds that the resting loops have played: Cast.clock.
        ("phase", "<f4"),  # The share of a stride or a wing beat. At 0 the left foot is in the middle of its stance.
        ("gait", "<f4"),  # A place among the character's gaits: 1.25 is a quarter of the way from the second on.
        ("stepping", "<f4"),  # The weight of the gaits against `idle`.
        ("sitting", "<f4"),  # How far it has sat down.
        ("rising", "<f4"),  # The weight of `stand_up` against `sit_down`.
        ("aloft", "<f4"),  # The weight of flight against all the above.
        ("flapping", "<f4"),  # The weight of `flap` against `glide`.
        ("action", "<i4"),  # The index of a cued clip in the character's `Playbook.clips`.
        ("action_phase", "<f4"),
        ("acting", "<f4"),  # Its weight.
        ("shift", "<f4", 3),  # Added to the root joint.
        # For the left and the right: x, y and z added to where the clips put the ankle, then radians about +Z and of
        # toes up. In steady walking on the level they are about 0.
        ("feet", "<f4", (2, 5)),
    ]
)


@dataclass(frozen=True, eq=False)
class Performance:
    """A frame of the take, with the controls of each agent in it."""

    frame: Frame
    controls: np.ndarray  # (n,) CONTROLS, in the order of `frame.ids`

    @property
    def roots(self) -> np.ndarray:
        """(n, 7) float64: each character's frame in the world. The agent's scale applies within it."""
        frame = self.frame
        turn = turns.about(turns.Z, np.radians(frame.headings))
        if frame.pitches.any() or frame.banks.any():
            tilt = turns.about(turns.Y, -np.radians(frame.pitches))
            turn = turns.times(turn, turns.times(tilt, turns.about(turns.X, np.radians(frame.banks))))
        return np.concatenate([turn, frame.positions], axis=1)
