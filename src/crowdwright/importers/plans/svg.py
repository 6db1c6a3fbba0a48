"""Reads an SVG drawing as a plan: the outlines of its figures, on the same page as its ink. Words are left out."""

from crowdwright.importers.plans.drawing import Drawing
from crowdwright.importers.svg import making_sense
from crowdwright.importers.svg.document import Document
from crowdwright.importers.svg.tracer import Tracer


def read(data: bytes) -> Drawing:
    with making_sense():
        return Tracer(Document(data)).drawing()
