"""Which joints of a skeleton are the hips, the head and the limbs of somebody who stands on two legs."""

from crowdwright.characters.anatomy.biped import Biped, recognise
from crowdwright.characters.anatomy.body import Body, flesh_of

__all__ = ["Biped", "Body", "flesh_of", "recognise"]
