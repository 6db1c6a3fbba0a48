"""Short ways to write prims and properties. The schema classes would recompose a stage after every edit."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from pxr import Sdf, Vt
from scipy.spatial.transform import Rotation

Prim: TypeAlias = Sdf.PrimSpec
Types = Sdf.ValueTypeNames


def define(parent: Prim, name: str, kind: str, *schemas: str, like: Prim | None = None) -> Prim:
    """A prim, with applied API schemas, and with a reference to another of the same layer."""
    prim = Sdf.PrimSpec(parent, name, Sdf.SpecifierDef, kind)
    if schemas:
        prim.SetInfo("apiSchemas", Sdf.TokenListOp.Create(prependedItems=schemas))
    if like is not None:
        prim.referenceList.Prepend(Sdf.Reference(primPath=like.path))
    return prim


def classes_of(top: Prim) -> Prim:
    """The parent of what is only referred to. Importers and renderers pass over it."""
    return top.nameChildren.get("classes") or Sdf.PrimSpec(top, "classes", Sdf.SpecifierClass, "Scope")


def attribute(prim: Prim, name: str, kind: Any, value: Any = None, *, uniform: bool = False, **metadata: Any) -> Any:
    variability = Sdf.VariabilityUniform if uniform else Sdf.VariabilityVarying
    spec = Sdf.AttributeSpec(prim, name, kind, variability, name.startswith("userProperties:"))
    if value is not None:
        spec.default = array(kind, value) if isinstance(value, np.ndarray) else value
    for key, entry in metadata.items():
        spec.SetInfo(key, entry)
    return spec


def array(kind: Any, values: np.ndarray) -> Any:
    return kind.type.pythonClass.FromNumpy(np.ascontiguousarray(values))


def animate(spec: Any, frames: Iterable[float], values: Iterable[Any]) -> None:
    add, path = spec.layer.SetTimeSample, spec.path
    for frame, value in zip(frames, values, strict=True):
        add(path, frame, value)


def relate(prim: Prim, name: str, *targets: Prim) -> None:
    spec = Sdf.RelationshipSpec(prim, name, custom=False)
    spec.targetPathList.explicitItems = [target.path for target in targets]


def extent_of(points: np.ndarray, margin: float = 0.0) -> Vt.Vec3fArray:
    return Vt.Vec3fArray.FromNumpy(np.array([points.min(axis=0) - margin, points.max(axis=0) + margin]))


def matrices(transforms: np.ndarray) -> np.ndarray:
    """(n, 4, 4) from (n, 7). USD's vectors are rows."""
    rows = np.tile(np.eye(4), (len(transforms), 1, 1))
    rows[:, :3, :3] = Rotation.from_quat(transforms[:, :4]).as_matrix().swapaxes(1, 2)
    rows[:, 3, :3] = transforms[:, 4:]
    return rows
