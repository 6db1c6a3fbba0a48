"""Materials and their textures, each written once."""

from crowdwright.export.glb.container import Container
from crowdwright.export.surfaces import ROUGHNESS, Paint, is_png


class Materials:
    def __init__(self, container: Container) -> None:
        self._container = container
        self._materials: dict[Paint, int] = {}
        self._textures: dict[bytes, int] = {}

    def index(self, paint: Paint) -> int:
        if paint not in self._materials:
            finish = {"baseColorFactor": [*paint.colour, 1], "metallicFactor": 0, "roughnessFactor": ROUGHNESS}
            if paint.texture is not None:
                finish["baseColorTexture"] = {"index": self._texture(paint.texture)}
            entry = {"name": paint.name, "pbrMetallicRoughness": finish, "doubleSided": paint.two_sided or None}
            self._materials[paint] = self._container.add("materials", entry)
        return self._materials[paint]

    def _texture(self, file: bytes) -> int:
        if file not in self._textures:
            image = {"bufferView": self._container.view(file), "mimeType": f"image/{'png' if is_png(file) else 'jpeg'}"}
            self._textures[file] = self._container.add("textures", {"source": self._container.add("images", image)})
        return self._textures[file]
