/** What buttons and shortcuts do to the selection. */

import type { Point } from "../data/manifest";
import { add, at, remove, set } from "./document/changes";
import { canFollow, keyed, keysOf, markerOf, milliseconds, mobilised, shifted, valueAt } from "./document/keys";
import { deleted } from "./document/references";
import { moved, tidy } from "./document/shapes";
import { isCurve, isShape, type Thing, unusedName } from "./document/things";
import type { Change } from "./link/commands";
import type { Studio } from "./studio";
import type { Viewport } from "./view/viewport";

/** Metres by which a copy is set off. */
const ASIDE: Point = [2, -2];

export function deleteSelection(studio: Studio): void {
  const { selected, key, data, things, schemas } = studio;
  if (!selected || selected.kind === "scene") return;
  if (key !== undefined && keysOf(selected).length > (selected.kind === "guide" ? 2 : 1)) {
    studio.edit([remove([...selected.path, "keys", key])]);
    studio.select(selected.path);
    return;
  }
  // A group is nothing without its start.
  const thing = (selected.kind === "spawn" && things[things.indexOf(selected) - 1]) || selected;
  studio.edit(deleted(schemas, data, things, thing));
  studio.select();
}

/** The changes that carry a thing a distance. One that follows a marker gets a key at that time. */
export function carried(things: Thing[], thing: Thing, by: Point, t: number): Change[] {
  const marker = markerOf(things, thing);
  if (marker) return [keyed(marker, t, { position: shifted(valueAt(marker, t) ?? [0, 0], by) })];
  if (!isCurve(thing))
    return Object.entries(moved(thing.value, by)).map(([key, value]) => set([...thing.path, key], value));
  const keys = keysOf(thing).map((key) => (key.position ? { ...key, position: shifted(key.position, by) } : key));
  return [set([...thing.path, "keys"], keys)];
}

export function duplicateSelection(studio: Studio): void {
  const { selected, things, data } = studio;
  if (!selected || ["scene", "ground", "camera", "spawn"].includes(selected.kind)) return;
  const [home, step] = [selected.path.slice(0, -1), selected.path.at(-1)];
  const name = unusedName(things, selected.label.replace(/ \d+$/, ""));
  const value = { ...selected.value, ...(isShape(selected) && moved(selected.value, ASIDE)) };
  if (selected.kind === "group")
    Object.assign(value, { name }, value.spawn && { spawn: { ...value.spawn, ...moved(value.spawn, ASIDE) } });
  if (typeof step !== "number" && !["stands", "markers", "guides"].includes(String(home[0]))) return;
  const path = [...home, typeof step === "number" ? at(data, home).length : name];
  studio.edit([typeof step === "number" ? add(home, value) : set(path, value)]);
  studio.select(path);
}

/** Keys the selection where it is at a time. A shape that stood still gets a marker. */
export function setKey(
  studio: Studio,
  viewport: Viewport,
  t = studio.clock.seconds,
  thing = studio.selected,
  fromView = true,
): void {
  const curve = thing && (isCurve(thing) ? thing : markerOf(studio.things, thing));
  if (curve?.kind === "camera" && fromView) keyCamera(studio, viewport);
  else if (curve) {
    const known = ["position", "target"].flatMap((channel) => {
      const value = valueAt(curve, t, channel);
      return value ? [[channel, tidy(value)]] : [];
    });
    studio.edit([keyed(curve, t, Object.fromEntries(known))]);
  } else if (thing && canFollow(thing)) {
    studio.edit(mobilised(studio.things, thing, t));
    studio.tell("Keyed. Go to another time and drag it, and it will move between the two.");
  } else studio.tell("Select a goal, a start, an obstacle, a marker or a guide to key it.");
}

/** The camera is keyed to see what the viewport sees. */
export function keyCamera(studio: Studio, viewport: Viewport): void {
  const [camera, t] = [studio.things.find(({ kind }) => kind === "camera"), studio.clock.seconds];
  const view = viewport.viewpoint();
  const first = set(["camera"], { interpolation: "smooth", keys: [{ t: milliseconds(t), ...view }] });
  studio.edit([camera ? keyed(camera, t, view) : first]);
  studio.select(["camera"]);
}
