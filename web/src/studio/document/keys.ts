/** The keys of markers, guides and the camera. The true curve comes from the server; this one is for editing. */

import { CatmullRomCurve3, Vector3 } from "three";
import type { Point } from "../../data/manifest";
import type { Change, Data } from "../link/commands";
import { at, isRecord, set } from "./changes";
import { isFixed, middle, moved, numbers, tidy } from "./shapes";
import { isCurve, type Thing, unusedName } from "./things";

/** Seconds within which a key is at the playhead. */
const SAME_MOMENT = 0.01;

export const keysOf = ({ value }: Thing): Data[] => (Array.isArray(value.keys) ? value.keys.filter(isRecord) : []);
export const milliseconds = (seconds: number) => Math.round(seconds * 1000) / 1000;
export const keyAt = (curve: Thing, t: number) => keysOf(curve).findIndex((key) => Math.abs(key.t - t) < SAME_MOMENT);

function placed(curve: Thing, channel = "position"): Data[] {
  return keysOf(curve)
    .filter((key) => numbers(key[channel]).length >= 2)
    .sort((a, b) => a.t - b.t);
}

/** Between the keys in a straight line. */
export function valueAt(curve: Thing, t: number, channel = "position"): number[] | undefined {
  const keys = placed(curve, channel);
  const next = keys.findIndex((key) => key.t > t);
  if (next <= 0) return keys.length > 0 ? numbers(keys.at(next)[channel]) : undefined;
  const [a, b] = [keys[next - 1], keys[next]];
  const share = (t - a.t) / (b.t - a.t);
  return numbers(a[channel]).map((value, axis) => value + share * (Number(b[channel][axis] ?? 0) - value));
}

export function pathOf(curve: Thing): number[][] {
  const spots = placed(curve).map((key) => numbers(key.position));
  if (curve.value.interpolation !== "smooth" || spots.length < 3 || spots.length > 200) return spots;
  const smooth = new CatmullRomCurve3(spots.map(([x, y, z]) => new Vector3(x, y, z ?? 0)));
  return smooth.getPoints(12 * spots.length).map((spot) => spot.toArray().slice(0, spots[0].length));
}

/** Sets what a key at that time says, and makes one if there is none. */
export function keyed(curve: Thing, t: number, values: Data): Change {
  const [keys, index] = [[...keysOf(curve)], keyAt(curve, t)];
  if (index >= 0) keys[index] = { ...keys[index], ...values };
  else keys.splice(keys.filter((key) => key.t < t).length, 0, { t: milliseconds(t), ...values });
  return set([...curve.path, "keys"], keys);
}

export function shifted(position: Data, [dx, dy]: Point): number[] {
  const [x, y, ...rest] = numbers(position);
  return [...tidy([x + dx, y + dy]), ...rest];
}

export function markerOf(things: Thing[], { value }: Thing): Thing | undefined {
  return things.find(({ kind, label }) => kind === "marker" && label === value.follow);
}

export const canFollow = ({ kind, value }: Thing) => ["goal", "spawn", "obstacle"].includes(kind) && !value.seats;
export const canBeKeyed = (thing?: Thing) => thing !== undefined && (isCurve(thing) || canFollow(thing));

/** Puts a shape that stands still on a marker of its own, which holds it where it is until that time. */
export function mobilised(things: Thing[], shape: Thing, t: number): Change[] {
  const [name, position] = [
    unusedName(things, `${shape.kind} path`),
    isFixed(shape.value) ? [0, 0] : tidy(middle(shape.value)),
  ];
  const keys = [...new Set([0, milliseconds(t)])].map((each) => ({ t: each, position }));
  const about = moved(shape.value, [-position[0], -position[1]]);
  return [set(["markers", name], { keys }), set(shape.path, { ...shape.value, ...about, follow: name })];
}

/** Leaves a shape where its marker begins. */
export function parked(data: Data, shape: Thing, marker: Thing): Change {
  const { follow: _, ...rest } = at(data, shape.path);
  return set(shape.path, { ...rest, ...moved(rest, tidy(valueAt(marker, 0) ?? [0, 0]) as Point) });
}
