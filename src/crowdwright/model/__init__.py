"""A scene compiled to arrays: the constant `Model`, and the `State` that a checkpoint holds."""

from crowdwright.model.build import Model, build_model

__all__ = ["Model", "build_model"]
