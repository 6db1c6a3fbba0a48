"""A .gltf or .glb file as checked fields and a block of bytes."""

import json
import struct
from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import AGAIN, MOST_BYTES, MOST_CLIPS, MOST_NODES, MOST_OBJECTS, damaged, within
from crowdwright.importers.rigged import unique_names

# Those that are read, and those that change only light and gloss, which are not kept anyway.
_UNDERSTOOD = ("KHR_mesh_quantization", "KHR_texture_transform", "EXT_texture_webp", "KHR_materials_", "KHR_lights_")
_OTHER_KINDS = {
    b"Kaydara FBX": "an FBX file",
    b"; FBX": "an FBX file",
    b"BLENDER": "a Blender file",
    b"PXR-USDC": "a USD file",
    b"#usda": "a USD file",
    b"HIERARCHY": "a BVH file",
}
_PLACEHOLDERS = {
    b"PK\3\4": ("is a ZIP archive", "Unpack it, and name the .gltf or .glb file inside"),
    b"version https://git-lfs": ("is a Git LFS pointer, not the file itself", "Run git lfs pull"),
    b"<": ("is a web page or XML, not glTF", "Download the file itself, or export it as glTF 2.0"),
}
_MOST_LISTED = 12  # names in a message


def open_document(data: bytes, most_nodes: int = MOST_NODES) -> tuple[schema.Root, memoryview | None]:
    """The fields, and a GLB's binary chunk."""
    within(MOST_BYTES, len(data), "bytes")
    text, binary = _chunks(data) if data.startswith(b"glTF") else (data, None)
    return _root(text, most_nodes), binary


def _root(text: bytes, most_nodes: int = MOST_NODES) -> schema.Root:
    fields = _fields(text)
    for key, most, things in (("nodes", most_nodes, "nodes"), ("animations", MOST_CLIPS, "clips")):
        if isinstance(fields.get(key), list):
            within(most, len(fields[key]), things)
    try:
        return schema.Root.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in first["loc"])[1:]
        found = "is missing" if first["type"] == "missing" else f"is {first['input']!r:.40} ({first['msg'].lower()})"
        raise damaged(f"{place} {found}") from None


def check_extensions(root: schema.Root) -> None:
    if unknown := [name for name in root.extensions_required if not name.startswith(_UNDERSTOOD)]:
        cause = f"requires {listed(unknown)}, which cannot be read"
        remedy = "Export it again with no compression of meshes, with PNG or JPEG textures, and with no other extension"
        raise UnreadableError(cause, remedy)


def contents(root: schema.Root) -> str:
    """What the file holds, in words."""
    clips = unique_names((animation.name for animation in root.animations), "clip")
    return ", ".join(
        [
            _counted(len(root.meshes), "mesh", "meshes"),
            _counted(len(root.skins), "skin", "skins"),
            _counted(len(clips), "clip", "clips") + (f" ({listed(clips)})" if clips else ""),
            f"extensions {listed(root.extensions_used)}" if root.extensions_used else "no extensions",
        ]
    )


def listed(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_LISTED
    return ", ".join(repr(name[:60]) for name in names[:_MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def _counted(count: int, one: str, many: str) -> str:
    return f"{count or 'no'} {one if count == 1 else many}"


def _chunks(data: bytes) -> tuple[bytes, memoryview | None]:
    _require(data, 20)
    version, length = struct.unpack_from("<II", data, 4)
    if version != 2:
        raise UnreadableError(f"is GLB version {version}, and only version 2 can be read", AGAIN)
    _require(data, length)
    chunks: dict[bytes, memoryview] = {}
    start = 12
    for _ in range(2):  # The JSON comes first and the bytes second. Any others belong to extensions.
        if start + 8 <= length:
            size, kind = struct.unpack_from("<I4s", data, start)
            start += 8 + size
            _require(data, start)
            chunks[kind] = memoryview(data)[start - size : start]
    if b"JSON" not in chunks:
        raise damaged("it is a GLB with no JSON chunk")
    return bytes(chunks[b"JSON"]).rstrip(b"\0"), chunks.get(b"BIN\0")


def _require(data: bytes, length: int) -> None:
    if len(data) < length:
        cause = f"is cut short: {length:,} bytes are expected, and {len(data):,} are present"
        with suppress(UnreadableError):  # The JSON comes first, and has often survived.
            cause += f". It lists {contents(_root(data[20 : 20 + int.from_bytes(data[12:16], 'little')]))}"
        raise UnreadableError(cause, "Copy, download or export it again")


def _fields(text: bytes) -> dict:
    if not text.strip():
        raise UnreadableError("is empty", AGAIN)
    for start, kind in _OTHER_KINDS.items():
        if text.startswith(start):
            raise UnreadableError(f"is {kind}, not glTF", "Open it in Blender, and export it as glTF 2.0")
    for start, refusal in _PLACEHOLDERS.items():
        if text.startswith(start):
            raise UnreadableError(*refusal)
    within(MOST_OBJECTS, text.count(b"{"), "JSON objects")
    within(10 * MOST_OBJECTS, text.count(b","), "JSON values")
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{") and (
            error.pos >= len(error.doc.rstrip()) or error.doc.rstrip()[-1] != "}"
        ):
            cause = f"is cut short: its JSON breaks off at line {error.lineno}, with {len(text):,} bytes present"
            raise UnreadableError(cause, "Copy, download or export it again") from None
        cause = f"is not valid JSON at line {error.lineno}, column {error.colno} ({error.msg})"
        raise UnreadableError(cause, AGAIN) from None
    except UnicodeDecodeError as error:
        raise UnreadableError(f"is neither GLB nor UTF-8 text, from byte {error.start:,}", AGAIN) from None
    except (RecursionError, ValueError):
        raise damaged("its JSON is nested too deeply, or has an endless number") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("asset"), dict):
        raise UnreadableError("is JSON, but not glTF: it has no asset", AGAIN)
    version = str(fields["asset"].get("version", "1"))
    if version.partition(".")[0] != "2":
        raise UnreadableError(f"is glTF version {version[:20]!r}, and only version 2 can be read", AGAIN)
    return fields
