"""On any set and with any crowd, nobody overlaps or enters a wall."""

import numpy as np
from hard_scenes import leaving, scene
from hypothesis import given, settings
from hypothesis import strategies as st
from judge import shoot

spot = st.floats(7, 13)
obstacle = st.one_of(
    st.builds(lambda x, y, r: {"circle": [x, y, r]}, spot, spot, st.floats(0.02, 1.5)),
    st.builds(lambda x, y, dx: {"line": [[x, y], [x + dx, y + 2]], "width": 0.001}, spot, spot, st.floats(-2, 2)),
)
body = st.fixed_dictionaries({"radius": st.floats(0.05, 0.45), "speed": st.floats(0.5, 20)})


@settings(max_examples=25)
@given(st.lists(obstacle, max_size=6), body, body, st.sampled_from([24, 50]))
def test_bodies_and_walls_are_never_entered(obstacles, east, west, fps):
    groups = (
        leaving(25, [0, 5, 4.5, 15], [19, 8, 20, 12], **east),
        leaving(25, [15.5, 5, 20, 15], [0, 8, 1, 12], **west),
    )
    shot = shoot(scene(10, [0, 0, 20, 20], *groups, obstacles=obstacles), fps=fps)
    figures = shot.figures()
    assert max(figures["overlap"], figures["wall depth"]) <= 0.002
    assert figures["wall crossings"] == 0
    assert figures["turn rate"] <= 360
    assert np.isfinite(shot.at[0]).all()
