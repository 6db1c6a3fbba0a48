import { find } from "../../ui/dom";
import { groupOf, type Thing } from "../document/things";
import type { Studio } from "../studio";
import { button, element, figure, tinted, whenChanged } from "./element";

const MOST_ROWS = 600;
const HEADINGS: Partial<Record<Thing["kind"], string>> = {
  group: "Crowds",
  guide: "Guides",
  marker: "Markers",
  camera: "Camera",
  stand: "Stands",
  terrain: "Terrain",
  obstacle: "Obstacles",
};

function note({ kind, value }: Thing): string {
  if (kind === "group") return Number(value.count) ? figure(value.count) : "";
  return value.by ? `by ${value.by} s` : value.follow ? "keyed" : "";
}

export function outliner(studio: Studio): () => void {
  const update = whenChanged(find("outliner"), () => studio.changed());
  return () => {
    const { things, selected, fault } = studio;
    const listed = things.filter((thing, index) => index < MOST_ROWS || thing === selected);
    const rows = listed.map((thing) => ({
      kind: thing.kind,
      path: thing.path,
      label: thing.label,
      colour: thing.colour,
      note: note(thing),
      isInner: thing.kind !== "group" && groupOf(listed, thing) !== undefined,
      isSelected: thing === selected,
      fault: thing === fault?.thing ? fault.message : "",
    }));
    update([rows, things.length], () => [
      ...rows.flatMap(({ kind, path, label, colour, note, isInner, isSelected, fault }, index) => {
        const row = button("", fault, () => studio.select(path), `row.${isInner ? "inner" : ""}.${fault && "faulty"}`);
        row.append(tinted(element(`i.${kind}`), colour), element("span", {}, label), element("small", {}, note));
        Object.assign(row, { ariaCurrent: String(isSelected), ariaLabel: label }).dataset.field = path.join("/") || "/";
        const isFirst = HEADINGS[kind] && rows.findIndex((other) => other.kind === kind) === index;
        return [isFirst ? element("h3", {}, HEADINGS[kind]) : undefined, row];
      }),
      things.length > rows.length &&
        element("p.faint", {}, `Pick the other ${figure(things.length - rows.length)} in the viewport.`),
    ]);
  };
}
