"""Reads the model space of a DXF drawing, seen from above. External references are never opened."""

import io
import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely
from ezdxf import path as paths
from ezdxf import recover
from ezdxf.document import Drawing as Document
from ezdxf.entities import DXFTagStorage
from ezdxf.lldxf.const import BOUNDARY_PATH_TEXTBOX
from ezdxf.lldxf.tagger import binary_tags_loader

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.filling import filled
from crowdwright.importers.plans.drawing import EXTERNAL, FARTHEST, SIMPLIFY, Drawing, Figure, check_size, pieces_of
from crowdwright.importers.plans.tangles import refuse_if_tangled

DEEPEST = 32  # Blocks within blocks.
SAG = 2e-4  # Share of a curve's size by which its chords may leave it.
HIGHEST_DEGREE = 11  # Of a spline: the most that CAD programs write.
MOST_CROSSINGS = 2_000  # Of the edge of one hatch with itself.
INHERITED = "0"  # What is on this layer in a block takes the layer of the block's insert.

# In metres, by the header's $INSUNITS.
_UNITS = {1: 0.0254, 2: 0.3048, 4: 0.001, 5: 0.01, 6: 1.0, 7: 1000.0, 10: 0.9144, 14: 0.1, 15: 10.0, 21: 1200 / 3937}
_LINES = ("LINE", "LWPOLYLINE", "POLYLINE", "ARC", "CIRCLE", "ELLIPSE", "SPLINE")
_FACES = ("SOLID", "TRACE", "3DFACE")
_BODIES = re.compile(r"REGION|3DSOLID|BODY|\w*SURFACE|ACAD_PROXY_ENTITY|AEC_(WALL|CURTAIN_WALL\w*|SLAB|MASS_ELEM)")
_AGAIN = "Save it again as DXF from a CAD program"

logging.getLogger("ezdxf").setLevel(logging.ERROR)  # It tells of every repair that it makes.


class _Piece(NamedTuple):
    geometry: shapely.Geometry
    layer: str
    width: float = 0.0
    blocks: tuple[str, ...] = ()


def read(data: bytes) -> Drawing:
    if data.startswith(b"AC10"):
        raise UnreadableError("is a DWG drawing", "Save it as DXF")
    try:
        with np.errstate(all="ignore"):
            return _Tracer(_load(data)).drawing()
    except UnreadableError:
        raise
    except Exception as error:  # A damaged file makes ezdxf raise errors of every kind.
        raise UnreadableError(f"is not readable DXF ({str(error).strip()[:100]!r})", _AGAIN) from None


def _load(data: bytes) -> Document:
    if data.startswith(b"AutoCAD Binary DXF"):
        return Document.load(binary_tags_loader(data))
    if b"EOF" not in data[-4096:].upper():
        raise UnreadableError("is not DXF, or is cut short: it does not end with EOF", _AGAIN)
    lines = data.removeprefix(b"\xef\xbb\xbf").lstrip().splitlines()
    return recover.read(io.BytesIO(b"\n".join(line.strip() for line in lines)))[0]


class _Tracer:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._blocks: dict[str, list[_Piece]] = {}
        self._unread: dict[str, set[str]] = defaultdict(set)
        self._figures = self._corners = 0

    def drawing(self) -> Drawing:
        layers = self._document.layers
        hidden = {layer.dxf.name.casefold() for layer in layers if layer.is_off() or layer.is_frozen()} | {"defpoints"}
        spelling = {layer.dxf.name.casefold(): layer.dxf.name for layer in layers}
        figures = []
        for entity in self._document.modelspace():
            for geometry, layer, width, blocks in self._pieces(entity, 0):
                is_hidden = not hidden.isdisjoint((layer.casefold(), entity.dxf.layer.casefold()))
                layer = spelling.setdefault(layer.casefold(), layer)
                figures.append(Figure(geometry, (layer,), (*blocks, entity.dxf.handle), {}, width, is_hidden))
        if not figures and any(
            layout.query(" ".join(_LINES)) for layout in self._document.layouts if layout.is_any_paperspace
        ):
            raise UnreadableError("has outlines only in paper space", "Move the plan to model space")
        # R12 has no units, and ezdxf would fill in its own.
        unit = _UNITS.get(self._document.header.get("$INSUNITS", 0)) if self._document.dxfversion > "AC1009" else None
        missed = {
            layer: bodies
            for layer, kinds in self._unread.items()
            if layer.casefold() not in hidden
            and (bodies := {kind for kind in kinds if kind == EXTERNAL or _BODIES.fullmatch(kind)})
        }
        return Drawing(tuple(figures), unit, is_drafted=True, mixes_layers=True, unread=self._unread, missed=missed)

    def _pieces(self, entity: Any, depth: int) -> list[_Piece]:
        kind = entity.dxftype()
        if isinstance(entity, DXFTagStorage):  # An application's own kind, such as AutoCAD Architecture's walls.
            self._unread[entity.graphic_properties().get("layer", INHERITED)].add(kind)
            return []
        if not entity.dxf.is_supported("layer") or entity.dxf.get("invisible", 0):
            return []
        if kind == "INSERT":
            return self._inserted(entity, depth)
        pieces = [_Piece(part, entity.dxf.layer, _width(entity)) for part in _outlines(entity) if not part.is_empty]
        if not pieces:
            self._unread[entity.dxf.layer].add(kind)
        self._count(pieces, 1)
        return pieces

    def _inserted(self, insert: Any, depth: int) -> list[_Piece]:
        if depth > DEEPEST:
            raise UnreadableError(f"has blocks nested over {DEEPEST} deep, or one that holds itself", SIMPLIFY)
        name = insert.dxf.name
        if name not in self._blocks:
            entities = self._document.blocks.get(name) or ()
            self._blocks[name] = [piece for entity in entities for piece in self._pieces(entity, depth + 1)]
        if not (block := self._blocks[name]):
            source = self._document.blocks.get(name)
            is_external = source is not None and source.block_record.is_xref
            self._unread[insert.dxf.layer].add(EXTERNAL if is_external else "blocks with no outlines")
            return []
        rows, columns = max(insert.dxf.row_count, 1), max(insert.dxf.column_count, 1)
        self._count(block, rows * columns)
        matrix = np.array(list(insert.matrix44().rows()))
        linear, scale = matrix[:2, :2], float(np.sqrt(abs(np.linalg.det(matrix[:2, :2]))))
        # An array turns and mirrors with its block, but is not scaled with it.
        steps = np.diag([insert.dxf.column_spacing / insert.dxf.xscale, insert.dxf.row_spacing / insert.dxf.yscale])
        places = np.indices((columns, rows)).reshape(2, -1).T @ steps @ linear + matrix[3, :2]
        pieces = []
        for geometry, layer, width, blocks in block:
            copies = _copies(geometry, linear, places)
            own = insert.dxf.layer if layer == INHERITED else layer
            pieces += [_Piece(copy, own, width * scale, (name, *blocks)) for copy in copies]
        return pieces

    def _count(self, pieces: list[_Piece], copies: int) -> None:
        """Before the copies are made."""
        self._figures += copies * len(pieces)
        self._corners += copies * int(shapely.get_num_coordinates([piece.geometry for piece in pieces]).sum())
        check_size(self._figures, self._corners)


def _copies(geometry: shapely.Geometry, linear: np.ndarray, places: np.ndarray) -> np.ndarray:
    corners = shapely.get_coordinates(geometry) @ linear + places[:, None]
    return shapely.set_coordinates(np.full(len(places), geometry), corners.reshape(-1, 2))


def _outlines(entity: Any) -> Iterator[shapely.Geometry]:
    kind = entity.dxftype()
    if kind == "MLINE" or (kind == "POLYLINE" and (entity.is_poly_face_mesh or entity.is_polygon_mesh)):
        for part in entity.virtual_entities():
            yield from _outlines(part)
    elif kind == "POINT":
        yield shapely.points(entity.dxf.location.x, entity.dxf.location.y)
    elif kind == "SPLINE" and entity.dxf.degree > HIGHEST_DEGREE:
        raise UnreadableError(f"has a spline of degree {entity.dxf.degree}", "Convert it to a polyline")
    elif kind in _LINES:
        yield from map(shapely.linestrings, _chords([paths.make_path(entity)]))
    elif kind in _FACES:
        yield from pieces_of(filled(_chords([paths.make_path(entity)])))
    elif kind == "MESH":
        corners = np.array(list(entity.vertices), float).reshape(-1, 3)[:, :2]
        check_size(len(entity.faces), 0)
        for face in entity.faces:
            yield from pieces_of(filled([corners[list(face)]]))
    elif kind in ("HATCH", "MPOLYGON"):
        # CAD programs leave a gap round a room's name, which is no hole in the floor.
        entity.paths.paths = [loop for loop in entity.paths if not loop.path_type_flags & BOUNDARY_PATH_TEXTBOX]
        loops = _chords(paths.from_hatch(entity))
        refuse_if_tangled(np.array([shapely.linestrings(loop) for loop in loops], object), MOST_CROSSINGS)
        yield from pieces_of(filled(loops, even_odd=True))


def _chords(curves: Iterable[paths.Path]) -> list[np.ndarray]:
    runs = []
    for curve in (part for whole in curves for part in whole.sub_paths() if len(part)):
        corners = np.array([point.xyz[:2] for point in curve.control_vertices()])
        if not (np.abs(corners) < FARTHEST).all():
            raise ValueError("a coordinate is not a finite number")
        if (size := np.ptp(corners, axis=0).max()) == 0:
            continue
        if curve.has_curves:
            check_size(0, 4 * len(corners))
            corners = np.array([point.xyz[:2] for point in curve.flattening(SAG * size, segments=4)])
        runs.append(corners)
    return runs


def _width(entity: Any) -> float:
    """A polyline that tapers counts as its widest."""
    if entity.dxftype() == "LWPOLYLINE":
        return float(max([entity.dxf.const_width, *(max(widths) for widths in entity.get_points("se"))]))
    if entity.dxftype() == "POLYLINE":
        return float(max([entity.dxf.default_start_width, *(vertex.dxf.start_width for vertex in entity.vertices)]))
    return 0.0
