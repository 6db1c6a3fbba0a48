"""Finds in a set's triangles the floor that people walk on, its heights, and what stands in their way.

soup: how the triangles hang together. decks: those that could be floors. flooding: the decks that can be walked to.
stacks: one deck for each spot. site: the result, as layers of terrain and solids. Metres, with Z up.
"""
