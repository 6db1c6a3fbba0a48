"""Carry a clip from one biped to another, by way of postures that belong to no skeleton."""

from crowdwright.characters.retarget.postures import Postures, captured_postures, postures_of
from crowdwright.characters.retarget.wearing import worn

__all__ = ["Postures", "captured_postures", "postures_of", "worn"]
