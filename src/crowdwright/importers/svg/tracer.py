"""Walks an SVG's elements for their outlines and names, whatever hides or clips them."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
import svgelements

from crowdwright.importers.filling import filled
from crowdwright.importers.plans.conventions import role_of
from crowdwright.importers.plans.drawing import Drawing, Figure, check_size, pieces_of
from crowdwright.importers.svg.document import Document, Element
from crowdwright.importers.svg.figures import FIGURES, PIXELS_AN_INCH, Size, diagonal, length
from crowdwright.importers.svg.ink import COVERING
from crowdwright.importers.svg.painter import UNSIZED, Painter, inherit, terms_of, view_box
from crowdwright.importers.svg.styles import Style

_LABELS = ("http://www.inkscape.org/namespaces/inkscape label", "data-name", "http://www.serif.com/ id")
_MADE_UP = re.compile(r"(g|layer|svg)\d+")  # An editor's id for a group, which is of no use beside a label.
_ON_PAPER = re.compile(r"[\d.e+]+\s*(mm|cm|in|pt|pc)", re.IGNORECASE)
_WHITE, _DARK = 2.9, 0.75  # Sums of red, green and blue.


class _Place(NamedTuple):
    """What an element gets from those above it."""

    style: Style
    size: Size
    matrix: np.ndarray
    layers: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    is_hidden: bool = False


class Tracer(Painter):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._figures: list[Figure] = []
        self._page = self._page_box()
        # Illustrator writes a layer of one object as that object. Walls that are merely named one by one are no layers.
        self._is_sorted = len({role_of(self._name(each)) for each in document.root.children} - {None}) > 1

    def drawing(self) -> Drawing:
        """In the frame of `read_svg`."""
        root = self._document.root
        left, top, right, bottom = (0, 0, *UNSIZED) if self._page is None else self._page.bounds
        self._trace(root, _Place({}, (right - left, bottom - top), np.eye(3)))
        unread = {"": {each.tag for each in self._document.elements if each.tag in ("text", "image")}}
        as_drawn = Drawing(tuple(self._figures), unread=unread)
        move = (0, as_drawn.bounds[:, 1].sum()) if self._page is None else (-left, bottom)
        upright = shapely.transform([each.geometry for each in self._figures], lambda at: at * (1, -1) + move)
        figures = tuple(replace(each, geometry=at) for each, at in zip(self._figures, upright, strict=True))
        return Drawing(figures, is_drafted=True, printed_unit=self._printed_unit(right - left))

    def _name(self, element: Element) -> str:
        own = self._styles.of(element)
        return next((own[name] for name in (*_LABELS, "id") if name in own), "")

    def _is_layer(self, element: Element) -> bool:
        is_loose = element.parent is self._document.root
        return element.tag == "g" or (is_loose and self._is_sorted and role_of(self._name(element)) is not None)

    def _printed_unit(self, across: float) -> float | None:
        style = self._styles.of(self._document.root)
        if self._page is None or not _ON_PAPER.fullmatch(style.get("width", "")):
            return None
        return float(f"{length(style, 'width', 0.0) / PIXELS_AN_INCH * 0.0254 / across:.4g}")

    def _trace(self, element: Element, outer: _Place, user: Style | None = None) -> None:
        own = self._styles.of(element)
        labels = [own[name] for name in _LABELS if name in own][:1]
        ids = [own["id"]] if "id" in own and element.parent else []
        layers = labels + [name for name in ids if not (labels and _MADE_UP.fullmatch(name))]
        place = _Place(
            inherit(outer.style, own),
            outer.size,
            outer.matrix @ _matrix(own.get("transform", "")),
            (*outer.layers, *(layers if self._is_layer(element) else ())),
            (*outer.ids, *ids, *labels),
            outer.is_hidden or own.get("display") == "none",
        )
        x, y = (length(own, name, whole) for name, whole in zip("xy", place.size, strict=True))
        children = element.children
        if element.tag in FIGURES:
            self._outline(element, own, place)
            return
        if element.tag == "use":
            if original := self._original(element, own):
                self._trace(original, place._replace(matrix=place.matrix @ _matrix(f"translate({x},{y})")), own)
            return
        if element.parent and (element.tag == "svg" or (element.tag == "symbol" and user is not None)):
            sized = own | {name: value for name, value in (user or {}).items() if name in ("width", "height")}
            across, down = place.size
            width, height = length(sized, "width", across, across), length(sized, "height", down, down)
            view = view_box(own) or [0, 0, width, height]
            inner = svgelements.Viewbox.viewbox_transform(x, y, width, height, *view, own.get("preserveAspectRatio"))
            place = place._replace(size=(view[2], view[3]), matrix=place.matrix @ _matrix(inner))
        elif element.tag not in ("svg", "g", "a", "switch"):
            return
        for child in children:
            self._trace(child, place)

    def _outline(self, element: Element, own: Style, place: _Place) -> None:
        """A figure with a coloured fill is an area. Any other is its lines."""
        style, matrix = place.style, place.matrix
        runs = [run.corners @ matrix[:2, :2].T + matrix[:2, 2] for run in self._runs_of(element, own, place.size)]
        colour, opacity = self._pigment("fill", "black", element, style)
        is_stroked = self._pigment("stroke", "none", element, style)[1] > 0
        area = filled(runs, even_odd=style.get("fill-rule") == "evenodd") if opacity > 0 else shapely.Polygon()
        is_hidden = place.is_hidden or style.get("visibility", "visible") != "visible"
        is_white = sum(colour) > _WHITE
        if (is_white or sum(colour) < _DARK) and self._page is not None and area.area >= COVERING * self._page.area:
            is_hidden |= not is_stroked  # The background. In any other colour it is a floor.
        width = 0.0
        if area.is_empty or (is_white and is_stroked):
            pieces = [shapely.linestrings(run) for run in runs]
            scale = np.sqrt(abs(np.linalg.det(matrix[:2, :2])))
            width = float(scale * length(style, "stroke-width", diagonal(place.size), 1.0)) * is_stroked
        else:
            pieces = list(pieces_of(area))
        self._figures += [Figure(piece, place.layers, place.ids, {}, width, is_hidden) for piece in pieces]
        check_size(len(self._figures), 0)


def _matrix(transform: str) -> np.ndarray:
    a, c, b, d, e, f = terms_of(transform) if transform else (1, 0, 0, 1, 0, 0)
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]], float)
