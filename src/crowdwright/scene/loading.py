"""Read a scene from a file."""

import os
from pathlib import Path

from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError
from crowdwright.scene.json_text import read_json
from crowdwright.scene.scene import Scene, scene_from_source
from crowdwright.scene.yaml_text import read_yaml


def load_scene(path: str | os.PathLike[str]) -> Scene:
    """Read and check a scene: JSON if the name ends in .json, otherwise YAML. Raises SceneError."""
    file = Path(path)
    is_json = file.suffix.lower() == ".json"
    text = _read_text(file, limits.JSON_MEGABYTES if is_json else limits.YAML_MEGABYTES)
    data, source = (read_json if is_json else read_yaml)(text, str(file)) if text.strip() else (None, None)
    if data is None or source is None:
        raise SceneError("the file is empty", "A scene needs duration, ground and groups", file=str(file))
    return scene_from_source(data, source)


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
