"""Turns a take's trajectories into poses. docs/animation.md gives the method."""
