"""Walks an SVG's elements as a renderer would, and lists the areas that they paint, from the lowest."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
import shapely.affinity
import svgelements
from coloraide import Color

from crowdwright.areas import polygons_of
from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.filling import filled, mended
from crowdwright.importers.svg.document import DEEPEST, MOST_ELEMENTS, SIMPLIFY, Document, Element, too_deep, too_many
from crowdwright.importers.svg.figures import FIGURES, Run, Size, length, numbers, runs_of, stroked
from crowdwright.importers.svg.ink import Colour, Paint, layered
from crowdwright.importers.svg.styles import Style, Styles

MOST_PATH_DATA = 2_000_000  # Characters.
MOST_CORNERS = 1_000_000  # With every copy.
MOST_SCRIBBLE = 300  # Times its own size that a path may be long. It can cross itself the square of this often.

_INHERITED = ("fill", "stroke", "color", "visibility", "clip-rule", "paint-order")
_GROUPS = ("svg", "g", "a", "switch", "use")
_BLACK = (0.0, 0.0, 0.0)
_AS_PLAN = "If it is a floor plan, add layer, id or units, and this is left out"
UNSIZED = (300.0, 150.0)  # The page that a browser assumes.


class _Context(NamedTuple):
    """What an element gets from those above it."""

    style: Style
    size: Size
    depth: int = 0
    clipping: bool = False  # Inside a clip path only outlines count, whatever their paint.


class Painter:
    def __init__(self, document: Document) -> None:
        self._document, self._styles = document, Styles(document)
        self._runs: dict[tuple[Element, Size], list[Run]] = {}
        self._visits = self._corners = 0
        data = (each.attributes.get(name, "") for each in document.elements for name in ("d", "points"))
        if sum(map(len, data)) > MOST_PATH_DATA:
            raise UnreadableError(f"has over {MOST_PATH_DATA:,} characters of path data", SIMPLIFY)

    def page(self) -> tuple[list[Paint], shapely.Geometry | None]:
        """The paints, and the page that crops them if the drawing has one."""
        root = self._document.root
        style = self._styles.of(root)
        page = self._page_box()
        left, top, right, bottom = (0, 0, *UNSIZED) if page is None else page.bounds
        paints = self._paint(root, _Context({}, (right - left, bottom - top)))
        backdrop, opacity = _colour(style.get("background-color") or style.get("background", "none"))
        if page is not None and paints and opacity > 0:
            paints.insert(0, Paint(page, backdrop, opacity))
        return paints, page

    def _page_box(self) -> shapely.Geometry | None:
        style = self._styles.of(self._document.root)
        x, y, width, height = view_box(style) or [0, 0, length(style, "width", 0.0), length(style, "height", 0.0)]
        return shapely.box(x, y, x + width, y + height) if min(width, height) > 0 else None

    def _paint(self, element: Element, outer: _Context, user: Style | None = None) -> list[Paint]:
        """An element's paints in its parent's frame. `user` is the style of the `use` that copies it."""
        self._visits += 1
        if self._visits > MOST_ELEMENTS:
            raise too_many()
        if outer.depth > DEEPEST:
            raise too_deep()
        own = self._styles.of(element)
        opacity = 1.0 if outer.clipping else _share(own, "opacity")
        if own.get("display") == "none" or opacity == 0:
            return []
        inner = outer._replace(style=inherit(outer.style, own), depth=outer.depth + 1)
        if element.tag in FIGURES:
            paints = self._figure(element, own, inner)
        elif element.tag == "use":
            paints = self._copy(element, own, inner)
        elif element.parent and (element.tag == "svg" or (element.tag == "symbol" and user is not None)):
            sized = {name: value for name, value in (user or {}).items() if name in ("width", "height")}
            paints = self._viewport(element, own | sized, inner)
        elif element.tag in _GROUPS:
            paints = self._children(element, inner)
        else:
            _refuse_if_it_shows(element, inner.style)
            return []
        for name in ("clip-path", "mask"):
            if paints and (stencil := self._document.find(own.get(name, ""))):
                paints = _cropped(paints, self._stencil(stencil, paints, inner))
        paints = [paint._replace(opacity=paint.opacity * opacity) for paint in paints]
        return _moved(paints, own.get("transform", ""))

    def _children(self, element: Element, context: _Context) -> list[Paint]:
        children = element.children
        if element.tag == "switch":  # Illustrator puts its own data first, for those who can read it.
            children = [each for each in children if "requiredExtensions" not in each.attributes][:1]
        return [paint for child in children for paint in self._paint(child, context)]

    def _original(self, element: Element, own: Style) -> Element | None:
        reference = own.get("href", "#")
        if not reference.startswith("#"):
            cause = f"uses a part of another file on line {element.line}, which is never read"
            raise UnreadableError(cause, "Embed that part, and export it again")
        return self._document.find(reference)

    def _copy(self, element: Element, own: Style, context: _Context) -> list[Paint]:
        original = self._original(element, own)
        x, y = length(own, "x", context.size[0]), length(own, "y", context.size[1])
        return _moved(self._paint(original, context, own), f"translate({x},{y})") if original else []

    def _viewport(self, element: Element, own: Style, context: _Context) -> list[Paint]:
        (across, down), view = context.size, view_box(own)
        x, y = length(own, "x", across), length(own, "y", down)
        width, height = length(own, "width", across, across), length(own, "height", down, down)
        if min(width, height) <= 0:
            return []
        view = view or [0, 0, width, height]
        transform = svgelements.Viewbox.viewbox_transform(x, y, width, height, *view, own.get("preserveAspectRatio"))
        paints = _moved(self._children(element, context._replace(size=(view[2], view[3]))), transform)
        spills = own.get("overflow") == "visible"
        return paints if spills else _cropped(paints, shapely.box(x, y, x + width, y + height))

    def _runs_of(self, element: Element, own: Style, size: Size) -> list[Run]:
        if (element, size) not in self._runs:
            self._runs[element, size] = _untangled(element, runs_of(element, own, size))
        runs = self._runs[element, size]
        self._corners += sum(len(run.corners) for run in runs)
        if self._corners > MOST_CORNERS:
            raise UnreadableError(f"has over {MOST_CORNERS:,} corners, counting each copy", SIMPLIFY)
        return runs

    def _figure(self, element: Element, own: Style, context: _Context) -> list[Paint]:
        style = context.style
        if style.get("visibility", "visible") != "visible":
            return []
        runs = self._runs_of(element, own, context.size)
        loops = [run.corners for run in runs]
        if context.clipping:
            return [Paint(filled(loops, even_odd=style.get("clip-rule") == "evenodd"), _BLACK, 1.0)]
        paints = []
        (colour, opacity), even_odd = self._pigment("fill", "black", element, style), style.get("fill-rule")
        if opacity > 0:
            paints.append(Paint(filled(loops, even_odd=even_odd == "evenodd"), colour, opacity))
        colour, opacity = self._pigment("stroke", "none", element, style)
        if opacity > 0 and runs:
            is_under = style.get("paint-order", "").replace("markers", "").split()[:1] == ["stroke"]
            paints.insert(0 if is_under else 1, Paint(stroked(runs, style, context.size), colour, opacity))
        return [paint for paint in paints if not paint.area.is_empty]

    def _pigment(self, name: str, default: str, element: Element, style: Style) -> tuple[Colour, float]:
        """The colour and opacity of a fill or a stroke. A gradient counts as the mean of its stops."""
        value, share = style.get(name, default), _share(style, f"{name}-opacity")
        if not value.startswith("url(") or share == 0:
            colour, opacity = _colour(style.get("color", "black") if value.lower() == "currentcolor" else value)
            return colour, opacity * share
        server = self._document.find(value)
        for _ in range(DEEPEST):
            if not server or server.children:
                break
            server = self._document.find(server.attributes.get("href", ""))
        for part in server.children[:2] if server and server.tag == "pattern" else ():
            shown = self._document.find(part.attributes.get("href", "")) or part
            if shown.tag == "image":
                raise _bitmap(element)
        stops = [self._styles.of(each) for each in (server.children[:DEEPEST] if server else ()) if each.tag == "stop"]
        if not stops:
            return _BLACK, share
        colours, opacities = zip(*(_colour(stop.get("stop-color", "black")) for stop in stops), strict=True)
        opacity = np.mean([each * _share(stop, "stop-opacity") for each, stop in zip(opacities, stops, strict=True)])
        return tuple(np.mean(colours, axis=0)), opacity * share

    def _stencil(self, stencil: Element, paints: list[Paint], context: _Context) -> shapely.Geometry:
        """The area that a clip path or a mask lets through."""
        own, is_clip = self._styles.of(stencil), stencil.tag == "clipPath"
        shapes = self._children(stencil, _Context(inherit({}, own), context.size, context.depth, is_clip))
        if own.get("clipPathUnits" if is_clip else "maskContentUnits") == "objectBoundingBox":
            left, top, right, bottom = shapely.total_bounds([paint.area for paint in paints])
            shapes = _moved(shapes, f"matrix({right - left},0,0,{bottom - top},{left},{top})")
        if is_clip or own.get("mask-type") == "alpha":
            shapes = _moved(shapes, own.get("transform", ""))
            return layered([(shape.area, True) for shape in shapes if shape.opacity >= 0.5])
        return layered([(shape.area, sum(shape.colour) >= 1.5) for shape in shapes if shape.opacity >= 0.5])


def inherit(outer: Style, own: Style) -> Style:
    return outer | {name: value for name, value in own.items() if name.startswith(_INHERITED)}


def view_box(style: Style) -> list[float] | None:
    view = numbers(style.get("viewBox", style.get("viewbox", "")))
    return view if len(view) == 4 and min(view[2:]) > 0 else None


def _share(style: Style, name: str) -> float:
    return min(max(length(style, name, 1.0, 1.0), 0.0), 1.0)


@lru_cache(maxsize=256)
def _colour(text: str) -> tuple[Colour, float]:
    """With its opacity. What is not understood, such as a variable, is black."""
    if text.lower() == "none":
        return _BLACK, 0.0
    match = Color.match(text[:100])  # Inkscape may add a printer's colour after it.
    return (tuple(match.color.convert("srgb").coords(nans=False)), match.color.alpha()) if match else (_BLACK, 1.0)


def terms_of(transform: str) -> list[float]:
    """In the order that Shapely takes them."""
    try:
        matrix = svgelements.Matrix(transform)
        terms = [float(term) for term in (matrix.a, matrix.c, matrix.b, matrix.d, matrix.e, matrix.f)]
    except (TypeError, IndexError, AttributeError) as error:
        raise ValueError(transform) from error
    if not np.abs(terms).max() < 1e15:
        raise ValueError(transform)
    return terms


def _moved(paints: list[Paint], transform: str) -> list[Paint]:
    if not (paints and transform):
        return paints
    terms = terms_of(transform)
    areas = (mended(shapely.affinity.affine_transform(paint.area, terms)) for paint in paints)
    return [paint._replace(area=area) for paint, area in zip(paints, areas, strict=True) if not area.is_empty]


def _cropped(paints: list[Paint], window: shapely.Geometry) -> list[Paint]:
    shapely.prepare(window)
    areas = (paint.area if window.covers(paint.area) else polygons_of(paint.area & window) for paint in paints)
    return [paint._replace(area=area) for paint, area in zip(paints, areas, strict=True) if not area.is_empty]


def _untangled(element: Element, runs: list[Run]) -> list[Run]:
    size = np.ptp(np.vstack([run.corners for run in runs]), axis=0).max() if runs else 0.0
    if sum(np.hypot(*np.diff(run.corners, axis=0).T).sum() for run in runs) > MOST_SCRIBBLE * size:
        raise UnreadableError(f"has a {element.tag} on line {element.line} that is too intricate", SIMPLIFY)
    return runs


def _refuse_if_it_shows(element: Element, style: Style) -> None:
    """Leaving out a logo's words in silence would be worse than refusing it."""
    if style.get("visibility", "visible") != "visible":
        return
    if element.tag == "image":
        raise _bitmap(element)
    if element.tag in ("text", "flowRoot") and any("".join(each.text).strip() for each in element.tree()):
        raise UnreadableError(
            f"has text on line {element.line} that is not converted to outlines",
            "Convert it (Inkscape: Object to Path; Illustrator: Create Outlines; Figma: Outline text), or use text:. "
            + _AS_PLAN,
        )


def _bitmap(element: Element) -> UnreadableError:
    return UnreadableError(
        f"shows a bitmap on line {element.line}, which has no outlines",
        f"Remove or trace it, or export all as a PNG. {_AS_PLAN}",
    )
