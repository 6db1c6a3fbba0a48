"""Which figures of a plan a shape means. A refusal reads on from the file's name, and lists what there is."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from crowdwright.importers.plans import conventions
from crowdwright.importers.plans.conventions import Role
from crowdwright.importers.plans.drawing import Drawing, Figure, layers_of
from crowdwright.scene.faults import SceneError, nearest, shown

MOST_LISTED = 30
MOST_COMPARED = 2_000  # Names, in looking for the nearest.

_ANY, _NONE = ("yes", "true", "any", "*"), ("no", "false", "")


def chosen(
    drawing: Drawing,
    role: Role,
    layers: Sequence[str] | None,
    ids: Sequence[str] | None,
    where: Mapping[str, Sequence[str]] | None,
) -> list[list[Figure]]:
    """The figures that meet all that is given, layer by layer: an outline is a hole only in its own layer."""
    groups = [_on_layer(drawing, name) for name in layers] if layers else [list(drawing.figures)]
    if layers and not ids:
        groups = [_belonging(group, name, role) or group for group, name in zip(groups, layers, strict=True)]
    if ids:
        named = set(_with_ids(drawing, ids))
        groups = [[figure for figure in group if figure in named] for group in groups]
    for key, values in (where or {}).items():
        matching = set(_with_property(drawing, key, values))
        groups = [[figure for figure in group if figure in matching] for group in groups]
    if not any(groups):
        raise SceneError("has nothing that meets all of these choices at once", "Remove one, or make it a second shape")
    return [[figure for figure in group if not figure.is_hidden] or group for group in groups if group]


def usual(drawing: Drawing, role: Role) -> list[list[Figure]] | None:
    """What a plan has for a role by convention, if anything."""
    if layers := conventions.layers_serving(role, drawing.shown):
        return chosen(drawing, role, layers, None, None)
    built = conventions.built(drawing.shown) if role == "obstacle" else []
    return [built] if built else None


def everything(drawing: Drawing, role: Role) -> list[list[Figure]]:
    """All that shows, unless that is a medley."""
    layers = layers_of(drawing.shown)
    if len(layers) > 1 and (drawing.mixes_layers or any(map(conventions.role_of, layers))):
        raise SceneError(
            f"has several layers, and no name says which is the {role}",
            f"Add layer, with one or a list of {listed(layers)}"
            + ". If none is the floor, add use: extent for the rectangle round it all" * (role == "ground"),
        )
    if conventions.built(drawing.shown):
        raise SceneError(
            f"is a street map, and nothing in it says which part is the {role}",
            f"Add id, or where with one of the properties {listed(_keys(drawing))}",
        )
    return [drawing.shown]


def listed(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(map(shown, names[:MOST_LISTED])) + f" and {len(names) - MOST_LISTED} more" * (
        len(names) > MOST_LISTED
    )


def _on_layer(drawing: Drawing, name: str) -> list[Figure]:
    """In a map, a property such as building also serves as a layer."""
    layers, wanted = layers_of(drawing.figures), name.casefold()
    spellings = {name} if name in layers else {layer for layer in layers if layer.casefold() == wanted}
    if spellings:
        return [figure for figure in drawing.figures if not spellings.isdisjoint(figure.layers)]
    if wanted in (keys := _keys(drawing)):
        return _with_property(drawing, name, _ANY)
    if kinds := next((kinds for layer, kinds in drawing.unread.items() if layer.casefold() == wanted), None):
        cause = f"has no outlines on the layer {shown(name)}, only {', '.join(sorted(kinds))}"
        raise SceneError(cause, f"Explode them into lines, or use one of {listed(layers)}", ("layer",))
    if name in drawing.by_id:
        raise SceneError(f"has an id {shown(name)}, but no such layer", "Write id in place of layer", ("layer",))
    raise unknown("layer", name, [*layers, *keys], "layer")


def _belonging(figures: list[Figure], name: str, role: Role) -> list[Figure]:
    layer = next((layer for layer in layers_of(figures) if layer.casefold() == name.casefold()), name)
    return [figure for figure in figures if conventions.belongs(figure, layer, role)]


def _with_ids(drawing: Drawing, names: Sequence[str]) -> list[Figure]:
    known, figures = drawing.by_id, []
    for name in names:
        if not (found := [name] if name in known else [each for each in known if each.casefold() == name.casefold()]):
            if name in layers_of(drawing.figures):
                raise SceneError(f"has a layer {shown(name)}, but no such id", "Write layer in place of id", ("id",))
            raise unknown("id", name, list(known), "id")
        figures += [figure for each in found for figure in known[each]]
    return figures


def _with_property(drawing: Drawing, key: str, values: Sequence[str]) -> list[Figure]:
    if key.casefold() not in (keys := _keys(drawing)):
        raise unknown("property", key, keys, "where")
    given = [figure.properties.get(key.casefold(), "") for figure in drawing.figures]
    known = Counter(value.casefold() for value in given)
    wanted = set()
    for value in values:
        word = value.casefold()
        if word not in (*known, *_ANY, *_NONE):
            raise unknown(f"value of {shown(key)}", value, [each for each, _ in known.most_common() if each], "where")
        wanted |= known.keys() - _NONE if word in _ANY else {*_NONE} if word in _NONE else {word}
    return [figure for figure, value in zip(drawing.figures, given, strict=True) if value.casefold() in wanted]


def _keys(drawing: Drawing) -> list[str]:
    """The commonest first."""
    return [key for key, _ in Counter(key for figure in drawing.figures for key in figure.properties).most_common()]


def unknown(kind: str, name: str, known: list[str], key: str) -> SceneError:
    known = list(dict.fromkeys(known))
    within = [each for each in known if name.casefold() in each.casefold()]
    guess = nearest(name, (each[:100] for each in known[:MOST_COMPARED])) or next(iter(within), None)
    remedy = f"It has {listed(known)}" if known else f"It has none at all, so remove {key}"
    return SceneError(
        f"has no {kind} called {shown(name)}", f"Did you mean {shown(guess)}? " * bool(guess) + remedy, (key,)
    )
