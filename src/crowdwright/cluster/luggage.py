"""A scene on its way to a worker. It holds its own files, so it needs only the names of its behaviours besides."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from crowdwright.scene import Behaviour, Scene, register_behaviour


@dataclass(frozen=True)
class Packed:
    """It is unpickled as the scene itself."""

    scene: Scene

    def __reduce__(self) -> tuple[Any, ...]:
        names = {type(each): each.type for group in self.scene.groups for each in group.behaviours}
        return _unpack, (self.scene, names)


def _unpack(scene: Scene, names: Mapping[type[Behaviour], str]) -> Scene:
    """Importing a class does not name it if an entry point or a script did, and a take records the name."""
    for kind, name in names.items():
        if kind._type_name() != name:
            register_behaviour(name)(kind)
    return scene
