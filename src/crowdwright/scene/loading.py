"""Read a scene from a file, or from a take."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from crowdwright.scene import limits
from crowdwright.scene.attachments import files_beside
from crowdwright.scene.behaviour import StoredBehaviour
from crowdwright.scene.camera import Camera
from crowdwright.scene.faults import SceneError, Source
from crowdwright.scene.json_text import read_json
from crowdwright.scene.salvage import salvaged
from crowdwright.scene.scene import Scene, scene_from_dict, scene_from_source
from crowdwright.scene.yaml_text import read_yaml

_NEEDS = "A scene needs duration, ground and groups"


def load_scene(path: str | os.PathLike[str]) -> Scene:
    """Read and check a scene: JSON if the name ends in .json, otherwise YAML. Raises SceneError."""
    file = Path(path)
    data, source = _read(file, _NEEDS)
    with files_beside(file.parent):
        return scene_from_source(data, source)


def salvage_scene(path: str | os.PathLike[str]) -> Scene | None:
    """What can be drawn of a scene that `load_scene` refuses, if anything."""
    try:
        with files_beside(Path(path).parent):
            return salvaged(read_scene_data(path)[0])
    except SceneError:
        return None


def read_scene_data(path: str | os.PathLike[str]) -> tuple[object, Source]:
    """What a scene file says, unchecked."""
    return _read(Path(path), _NEEDS)


def load_camera(path: str | os.PathLike[str]) -> Camera:
    """The `camera` of a scene file. The rest of the file is not checked, and need not be there."""
    remedy = "Add, for example, camera: {keys: [{t: 0, position: [10, -20, 8], target: [10, 10, 1]}]}"
    data, source = _read(Path(path), remedy)
    if not isinstance(data, Mapping) or data.get("camera") is None:
        raise SceneError("the file has no camera", remedy, file=source.name)
    try:
        return Camera._from_data(data["camera"])
    except SceneError as fault:
        raise fault.under("camera").placed(source, None) from None


def stored_scene(data: Mapping[str, Any]) -> Scene:
    """The scene that a take records. No behaviour's class is loaded, so it can be judged and drawn but not run."""
    if isinstance(data, Mapping) and isinstance(groups := data.get("groups"), list | tuple):
        data = {**data, "groups": [_with_stored_behaviours(group) for group in groups]}
    with files_beside(None):
        return scene_from_dict(data)


def _with_stored_behaviours(group: object) -> object:
    if isinstance(group, Mapping) and isinstance(records := group.get("behaviours"), list | tuple):
        return {**group, "behaviours": [StoredBehaviour.of(record) for record in records]}
    return group


def read_data(text: str, name: str, if_empty: str = _NEEDS) -> tuple[object, Source]:
    """What the text of a file with this name says, unchecked."""
    data, source = (read_json if _is_json(name) else read_yaml)(text, name) if text.strip() else (None, None)
    if data is None or source is None:
        raise SceneError("the file is empty", if_empty, file=name)
    return data, source


def _is_json(name: str) -> bool:
    return Path(name).suffix.lower() == ".json"


def _read(file: Path, if_empty: str) -> tuple[object, Source]:
    megabytes = limits.JSON_MEGABYTES if _is_json(file.name) else limits.YAML_MEGABYTES
    return read_data(_read_text(file, megabytes), str(file), if_empty)


def _read_text(file: Path, megabytes: int) -> str:
    most = megabytes * 1_000_000
    try:
        with file.open(encoding="utf-8-sig") as stream:
            text = stream.read(most + 1)
    except UnicodeDecodeError:
        raise SceneError("this is not UTF-8 text", "Save the scene as UTF-8", file=str(file)) from None
    except OSError as error:
        cause = "this is a folder" if file.is_dir() else f"the file cannot be read ({error.strerror})"
        raise SceneError(cause, "Give the path of a YAML or JSON scene", file=str(file)) from None
    if len(text) > most:
        raise SceneError(
            f"the file is over the limit of {megabytes} MB",
            f"Keep YAML within {limits.YAML_MEGABYTES} MB and JSON within {limits.JSON_MEGABYTES} MB, "
            "or build the scene in Python",
            file=str(file),
        )
    return text
