/** The parts of a scene that can be selected, in the outliner's order. */

import { COLOURS } from "../../theme";
import type { Data, Path } from "../link/commands";
import { at, isRecord, members, startsWith } from "./changes";

export type Kind = "scene" | "ground" | "obstacle" | "terrain" | "stand" | "group" | "spawn" | "goal" | CurveKind;
type CurveKind = "marker" | "guide" | "camera";

export interface Thing {
  kind: Kind;
  path: Path;
  label: string;
  colour: string;
  value: Data;
}

const CAMERA_COLOUR = "#9fd6c0";

export const isCurve = ({ kind }: Thing) => kind === "marker" || kind === "guide" || kind === "camera";
export const isShape = (thing: Thing) => !isCurve(thing) && thing.kind !== "scene" && thing.kind !== "group";

/** `palette` has the groups' colours in the last result, by name. */
export function thingsOf(data: Data, palette: Map<string, string>): Thing[] {
  const things: Thing[] = [];
  const enter = (kind: Kind, path: Path, label: string, colour: string) => {
    if (isRecord(at(data, path))) things.push({ kind, path, label, colour, value: at(data, path) });
  };
  const named = (kind: Kind, key: string, colour: (value: Data) => string) => {
    for (const [path, value] of members(data, [key], false)) enter(kind, path, String(path[1]), colour(value));
  };
  enter("scene", [], "Scene", COLOURS.edge);
  enter("ground", ["ground"], "Ground", COLOURS.edge);
  for (const [path, group] of members(data, ["groups"], true)) {
    const name = String(group?.name ?? "group");
    const colour = palette.get(name) ?? (CSS.supports("color", String(group?.colour)) ? group.colour : COLOURS.edge);
    enter("group", path, name, colour);
    enter("spawn", [...path, "spawn"], "Start", colour);
    for (const [index, [goal, value]] of members(data, [...path, "goals"], true).entries()) {
      enter("goal", goal, `${value?.seats ? "Seats" : value?.then === "leave" ? "Exit" : "Goal"} ${index + 1}`, colour);
      for (const [order, [choice]] of members(data, [...goal, "any"], true).entries()) {
        enter("goal", choice, `Choice ${order + 1}`, colour);
      }
    }
  }
  named("guide", "guides", (guide) => palette.get(String(guide?.groups)) ?? COLOURS.marker);
  named("marker", "markers", () => COLOURS.marker);
  enter("camera", ["camera"], "Camera", CAMERA_COLOUR);
  named("stand", "stands", () => COLOURS.seat);
  for (const [index, [path]] of members(data, ["terrain"], true).entries()) {
    enter("terrain", path, `Terrain ${index + 1}`, COLOURS.step);
  }
  for (const [index, [path, value]] of members(data, ["obstacles"], true).entries()) {
    enter("obstacle", path, `${value?.line ? "Wall" : "Obstacle"} ${index + 1}`, COLOURS.edge);
  }
  return things;
}

/** The innermost thing that a path lies in. */
export function thingAt(things: Thing[], path: Path): Thing | undefined {
  return things.filter((thing) => startsWith(path, thing.path)).sort((a, b) => b.path.length - a.path.length)[0];
}

export function groupOf(things: Thing[], thing?: Thing): Thing | undefined {
  return thing && things.find(({ kind, path }) => kind === "group" && startsWith(thing.path, path));
}

export function unusedName(things: Thing[], stem: string): string {
  const taken = new Set(things.map(({ label }) => label));
  let number = 1;
  while (taken.has(number > 1 ? `${stem} ${number}` : stem)) number++;
  return number > 1 ? `${stem} ${number}` : stem;
}
