/** A scene's shapes as outlines to draw, and as handles to pull. */

import type { Point } from "../../data/manifest";
import type { Data } from "../link/commands";

export const SHAPE_KEYS = ["rect", "circle", "polygon", "line", "wkt", "text", "file", "points", "seats", "any"];
export const PLAN_KEYS = ["layer", "id", "where", "units", "use", "origin", "up", "without"];
const FILE_KEYS = ["file", "fit", "width", ...PLAN_KEYS];
/** The rings of the shapes that are in files, once the server has read them. Holes run clockwise. */
export const TRACED = new WeakMap<object, Point[][] | undefined>();
const CIRCLE_SIDES = 64;
const PAIR = /(-?[\d.]+(?:e[-+]?\d+)?)\s+(-?[\d.]+(?:e[-+]?\d+)?)((?:\s+-?[\d.]+)*)/gi;

export const isModel = (name: Data) => /\.(obj|glb|gltf)$/i.test(String(name));
/** The keys that say how a shape's file is read. A surface has a `max_slope` of its own, whatever its shape. */
export const fileKeys = (shape: Data) => (isModel(shape.file) ? [...FILE_KEYS, "max_slope"] : FILE_KEYS);
/** Whether a file can only be a plan or a modelled set, which has a size and a place of its own. */
export const isPlan = (name: Data) => isModel(name) || /\.(dxf|wkt|(geo)?json)$/i.test(String(name));
/** Whether it lies where its file puts it. */
export const isFixed = (shape: Data) => Boolean(shape.file && !shape.fit && !shape.follow);
export const centimetres = (metres: number) => Math.round(metres * 100) / 100 + 0;
export const tidy = (point: number[]) => point.map(centimetres);
export const numbers = (value: Data): number[] => (Array.isArray(value) ? value.map(Number) : []);
export const distance = (a: number[], b: number[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const points = (value: Data) => (Array.isArray(value) ? value.map(numbers) : []) as Point[];
const boxKey = (shape: Data) => ["rect", "fit"].find((key) => shape[key]);
const listKey = (shape: Data) => ["polygon", "line", "points"].find((key) => shape[key]);

function corners([x0, y0, x1, y1]: number[]): Point[] {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

export function ring([x, y, radius]: number[], sides = CIRCLE_SIDES): Point[] {
  return Array.from({ length: sides }, (_, i) => (2 * Math.PI * i) / sides).map((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle),
  ]);
}

function strip(line: Point[], width: number): Point[] {
  const heading = (i: number) => Math.atan2(line[i + 1][1] - line[i][1], line[i + 1][0] - line[i][0]);
  const side = (sign: number) =>
    line.map(([x, y], i): Point => {
      const [before, after] = [heading(Math.max(i - 1, 0)), heading(Math.min(i, line.length - 2))];
      const half = Math.atan2(Math.sin(after - before), Math.cos(after - before)) / 2;
      const reach = (sign * width) / 2 / Math.max(Math.cos(half), 0.2);
      return [x - reach * Math.sin(before + half), y + reach * Math.cos(before + half)];
    });
  return line.length < 2 ? [] : [...side(1), ...side(-1).reverse()];
}

function ringsOf(shape: Data): Point[][] {
  const [box, traced] = [boxKey(shape), TRACED.get(shape)];
  if (traced) return traced;
  if (box) return [corners(numbers(shape[box]))];
  if (shape.circle) return [ring(numbers(shape.circle))];
  if (shape.line) return [strip(points(shape.line), Number(shape.width))];
  if (shape.points) return points(shape.points).map(([x, y]) => ring([x, y, 0.3], 8));
  if (typeof shape.wkt !== "string") return [points(shape.polygon)];
  return shape.wkt.split(")").map((part: string) => [...part.matchAll(PAIR)].map(([, x, y]) => [+x, +y]));
}

/** Letters and pictures are shown by their box. What makes no sense has no outline. */
export function outline(shape: Data): Point[][] {
  const isSound = ([x, y]: Point) => Number.isFinite(x) && Number.isFinite(y);
  return ringsOf(shape).filter((each) => each.length > 2 && each.every(isSound));
}

export function bounds(rings: number[][][]): number[] {
  const all = rings.flat();
  const extreme = (axis: number, pick: typeof Math.min) =>
    all.reduce((most, p) => pick(most, p[axis]), all[0]?.[axis] ?? 0);
  return [extreme(0, Math.min), extreme(1, Math.min), extreme(0, Math.max), extreme(1, Math.max)];
}

export function middle(shape: Data): Point {
  const [x0, y0, x1, y1] = bounds(outline(shape));
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

const sides = (each: Point[]) => each.map((a, i) => [a, each[(i + 1) % each.length]]);

const twice = (each: Point[]) => sides(each).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0);

/** Each is an outer ring and its holes. Only a traced shape says which are holes. */
export function polygons(shape: Data): Point[][][] {
  const all: Point[][][] = [];
  for (const each of outline(shape)) {
    if (TRACED.get(shape) && twice(each) < 0) all.at(-1)?.push(each);
    else all.push([each]);
  }
  return all;
}

export function area(shape: Data): number {
  return Math.abs(outline(shape).reduce((sum, each) => sum + twice(each), 0)) / 2;
}

export function contains(rings: Point[][], [x, y]: Point): boolean {
  const crosses = ([a, b]: Point[]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
  return rings.flatMap(sides).filter(crosses).length % 2 === 1;
}

function toSegment(point: number[], a: number[], b: number[]): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = Math.min(Math.max(((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return distance(point, [a[0] + share * dx, a[1] + share * dy]);
}

/** The index of the nearest side of an open line, and how far it is. */
export function nearestSide(line: number[][], point: number[]): [index: number, distance: number] {
  const gaps = line.slice(1).map((end, i) => toSegment(point, line[i], end));
  return gaps.reduce<[number, number]>((best, gap, i) => (gap < best[1] ? [i, gap] : best), [0, Infinity]);
}

/** With only the points that keep it within a distance of where it was. */
export function simplified(line: Point[], within: number): Point[] {
  const gaps = line.map((point) => toSegment(point, line[0], line[line.length - 1]));
  const worst = gaps.indexOf(Math.max(...gaps));
  if (gaps[worst] <= within) return [line[0], line[line.length - 1]];
  return [...simplified(line.slice(0, worst + 1), within).slice(0, -1), ...simplified(line.slice(worst), within)];
}

/** This and `reshaped` give only the keys that change. */
export function moved(shape: Data, [dx, dy]: Point): Data {
  const shifted = (value: number, axis: number) => Number((value + (axis % 2 ? dy : dx)).toFixed(6));
  const [box, list] = [boxKey(shape), listKey(shape)];
  if (box) return { [box]: numbers(shape[box]).map(shifted) };
  if (list) return { [list]: points(shape[list]).map((point) => point.map(shifted)) };
  if (shape.circle) return { circle: numbers(shape.circle).map((value, i) => (i < 2 ? shifted(value, i) : value)) };
  if (typeof shape.wkt !== "string") return {};
  const pair = (_: string, x: string, y: string, rest: string) => `${shifted(+x, 0)} ${shifted(+y, 1)}${rest}`;
  return { wkt: shape.wkt.replace(PAIR, pair) };
}

export function handles(shape: Data): Point[] {
  const [box, list] = [boxKey(shape), listKey(shape)];
  if (box)
    return sides(corners(numbers(shape[box]))).flatMap(([a, b]): Point[] => [
      a,
      [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2],
    ]);
  if (list) return points(shape[list]);
  if (shape.circle) return ring(numbers(shape.circle), 4);
  return typeof shape.wkt === "string" ? [...shape.wkt.matchAll(PAIR)].map(([, x, y]) => [+x, +y]) : [];
}

/** Which of x0, y0, x1 and y1 each of a box's handles moves. */
const BOX_HANDLES = [[0, 1], [1], [2, 1], [2], [2, 3], [3], [0, 3], [0]];

export function reshaped(shape: Data, handle: number, to: Point): Data {
  const [box, list, spot] = [boxKey(shape), listKey(shape), tidy(to)];
  if (box)
    return { [box]: numbers(shape[box]).map((value, i) => (BOX_HANDLES[handle].includes(i) ? spot[i % 2] : value)) };
  if (list) return { [list]: shape[list].map((point: Data, i: number) => (i === handle ? spot : point)) };
  if (shape.circle) {
    const centre = numbers(shape.circle).slice(0, 2);
    return { circle: [...centre, Math.max(centimetres(distance(centre, to)), 0.1)] };
  }
  const was = handles(shape)[handle]; // A ring's first point is also its last.
  const pair = (all: string, x: string, y: string, rest: string) =>
    distance(was, [+x, +y]) ? all : spot.join(" ") + rest;
  return { wkt: shape.wkt.replace(PAIR, pair) };
}

/** With a corner more at a spot, or without one of its handles. Undefined if the shape cannot do that. */
export function recornered(shape: Data, change: Point | number): Data {
  const list = listKey(shape);
  if (!list) return undefined;
  const all = [...shape[list]];
  if (typeof change === "number") all.splice(change, 1);
  else all.splice(nearestSide(points(list === "polygon" ? [...all, all[0]] : all), change)[0] + 1, 0, tidy(change));
  return all.length < { polygon: 3, line: 2, points: 1 }[list as "line"] ? undefined : { [list]: all };
}

/** Another kind of shape in the same place. */
export function converted(shape: Data, key: string): Data {
  const [x0, y0, x1, y1] = outline(shape).length > 0 ? tidy(bounds(outline(shape))) : [0, 0, 5, 5];
  const [x, y] = tidy([(x0 + x1) / 2, (y0 + y1) / 2]);
  const rect = [x0, y0, x1, y1];
  const kinds: Record<string, Data> = {
    rect: { rect },
    circle: { circle: [x, y, centimetres(Math.max(x1 - x0, y1 - y0) / 2)] },
    polygon: { polygon: corners(rect) },
    line: { line: [corners(rect)[0], corners(rect)[2]], width: 0.3 },
    wkt: { wkt: `POLYGON ((${[...corners(rect), [x0, y0]].map((point) => point.join(" ")).join(", ")}))` },
    text: { text: "GO", fit: rect },
    file: { file: "picture.svg", fit: rect },
    points: { points: [[x, y]] },
    any: { any: [{ rect }] },
  };
  const kept = Object.entries(shape).filter(([each]) => ![...SHAPE_KEYS, ...fileKeys(shape)].includes(each));
  return { ...kinds[key], ...Object.fromEntries(kept) };
}
