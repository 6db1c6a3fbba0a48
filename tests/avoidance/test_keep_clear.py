import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from crowdwright.avoidance.keep_clear import LIMIT, nearest_allowed

limit = st.tuples(st.integers(0, 23), st.sampled_from([0, 0.1, 0.5, 1]))


@given(st.lists(limit, max_size=8), st.complex_numbers(max_magnitude=2))
def test_the_projection_is_allowed_and_no_allowed_velocity_is_nearer(planes, wish):
    limits = np.zeros(len(planes), LIMIT).view(np.recarray)
    limits.normal, limits.hard = [np.exp(2j * np.pi * k / 24) for k, _ in planes], [bound for _, bound in planes]
    velocity = nearest_allowed(wish, limits, len(limits), True)
    trials = (np.linspace(-2, 2, 81)[:, None] + 1j * np.linspace(-2, 2, 81)).ravel()
    allowed = trials[((trials[:, None] * limits.normal.conj()).real <= limits.hard).all(axis=1)]
    assert ((velocity * limits.normal.conj()).real <= limits.hard + 1e-7).all()
    assert abs(velocity - wish) <= np.abs(allowed - wish).min() + 1e-7
