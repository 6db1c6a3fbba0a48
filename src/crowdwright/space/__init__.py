"""Geometry for crowds: walls, routes round them, even scatters and neighbour search."""
