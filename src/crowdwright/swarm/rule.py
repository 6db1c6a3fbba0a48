"""The particle swarm's update rule, for one coordinate of any number of particles."""

from typing import Any

from crowdwright.kernels.compiling import helper


@helper
def next_stride(stride: Any, at: Any, own_best: Any, attractor: Any, inertia: Any, own_pull: Any, pull: Any) -> Any:
    """U <- w U + e1 r1 (Qi - Y) + e2 r2 (Q - Y). `own_pull` is e1 r1 and `pull` is e2 r2."""
    return inertia * stride + own_pull * (own_best - at) + pull * (attractor - at)
