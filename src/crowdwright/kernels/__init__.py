"""What every Numba kernel is built from: decorators, a launcher, vector maths and keyed random numbers."""

from crowdwright.kernels.compiling import engine_digest, on_compile

__all__ = ["engine_digest", "on_compile"]
