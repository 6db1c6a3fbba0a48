/** Where the scene's things are at the playhead, and which of them is under the pointer. */

import type { Point } from "../../data/manifest";
import { keysOf, markerOf, pathOf, valueAt } from "../document/keys";
import { area, contains, distance, handles, nearestSide, numbers, outline } from "../document/shapes";
import { groupOf, isCurve, isShape, type Thing } from "../document/things";
import type { Studio } from "../studio";
import type { Viewport } from "./viewport";

/** CSS pixels within which the pointer is on something. */
const REACH = 8;
const MOST_HANDLES = 400;

/** A corner of a shape, or a key of a curve. */
export interface Handle {
  thing: Thing;
  index: number;
  spot: number[];
}

export interface Hit {
  thing: Thing;
  handle?: Handle;
  /** Whether it is only the inside of an area, which anybody who stands there hides. */
  isInside?: boolean;
}

export class Layout {
  constructor(
    private readonly studio: Studio,
    private readonly viewport: Viewport,
  ) {}

  /** From a shape's own coordinates to the scene's, and back. They differ if it follows a marker. */
  frameOf(thing: Thing): { out: (point: Point) => Point; back: (point: Point) => Point } {
    const marker = markerOf(this.studio.things, thing);
    const { isCurrent, results, clock } = this.studio;
    const { tracks, manifest } = results.newest?.take ?? {};
    const pose = marker && tracks?.poses[manifest?.aids.curves.findIndex(({ name }) => name === marker.label) ?? -1];
    const { origin } = this.viewport;
    const [x, y] =
      pose && isCurrent
        ? [pose.x + origin.x, pose.y + origin.y]
        : ((marker && valueAt(marker, clock.seconds)) ?? [0, 0]);
    const { heading = 0, scaleX = 1, scaleY = 1 } = pose ?? {};
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((heading * Math.PI) / 180));
    return {
      out: ([a, b]) => [x + cos * scaleX * a - sin * scaleY * b, y + sin * scaleX * a + cos * scaleY * b],
      back: ([a, b]) => [(cos * (a - x) + sin * (b - y)) / scaleX, (cos * (b - y) - sin * (a - x)) / scaleY],
    };
  }

  /** A shape's rings, each closed, or a curve's path. Seats are their stand, and a group is its start. */
  linesOf(thing: Thing): number[][][] {
    if (isCurve(thing)) return [pathOf(thing)];
    const { things } = this.studio;
    const stand =
      thing.value.seats && things.find(({ kind, label }) => kind === "stand" && label === thing.value.seats);
    const shape = stand || this.shapeOf(thing);
    if (!shape) return [];
    const { out } = this.frameOf(shape);
    return outline(shape.value).map((ring) => [...ring, ring[0]].map(out));
  }

  /** A group's start stands for it. */
  shapeOf(thing?: Thing): Thing | undefined {
    const { things } = this.studio;
    if (thing?.kind === "group") return things.find((each) => each.kind === "spawn" && groupOf(things, each) === thing);
    return thing && isShape(thing) ? thing : undefined;
  }

  /** Those of the selected shape, and the keys of the curves that are shown. */
  handles(): Handle[] {
    const { selected, things, shows } = this.studio;
    const shape = this.shapeOf(selected);
    const out = shape && this.frameOf(shape).out;
    const corners =
      shape && out ? handles(shape.value).map((point, index) => ({ thing: shape, index, spot: out(point) })) : [];
    const isShown = (curve: Thing) => curve === selected || (shows.aids && curve.kind !== "camera");
    const keys = things
      .filter((thing) => isCurve(thing) && isShown(thing))
      .flatMap((thing) =>
        keysOf(thing)
          .map((key, index) => ({ thing, index, spot: numbers(key.position) }))
          .slice(0, MOST_HANDLES),
      );
    return [...corners.slice(0, MOST_HANDLES), ...keys.filter(({ spot }) => spot.length >= 2)];
  }

  hit(pixel: Point): Hit | undefined {
    const { studio, viewport } = this;
    const onScreen = (line: number[][]) => line.map((spot) => viewport.project(spot));
    const shape = this.shapeOf(studio.selected);
    const own = shape && markerOf(studio.things, shape);
    const spot = viewport.unproject(pixel);
    const holds = (thing: Thing) => spot !== undefined && contains(this.linesOf(thing) as Point[][], spot);
    // Its marker's keys lie in the middle of a moving shape, which is where one takes hold of it.
    const isInOwn = (handle: Handle) => handle.thing === own && shape !== undefined && holds(shape);
    const handle = this.handles().find(
      (each) => distance(viewport.project(each.spot), pixel) < REACH && !isInOwn(each),
    );
    if (handle) return { thing: handle.thing, handle };
    if (shape && own && holds(shape)) return { thing: shape, isInside: true };
    const all = studio.things.filter(
      (thing) => thing.kind !== "group" && thing.kind !== "camera" && !thing.value.seats,
    );
    const things = [...all.filter((each) => each === shape), ...all.filter((each) => each.kind !== "ground"), ...all];
    const edged = [...new Set(things)].find((thing) =>
      this.linesOf(thing).some((line) => nearestSide(onScreen(line), pixel)[1] < REACH / 1.5),
    );
    if (edged) return { thing: edged };
    const [thing] = all.filter((each) => isShape(each) && holds(each)).sort((a, b) => area(a.value) - area(b.value));
    return thing && { thing, isInside: true };
  }

  /** Where an agent is in the scene, if it is in the picture's frame. */
  spotOf(agent: number): number[] | undefined {
    const { snapshot, origin } = this.viewport;
    const n = snapshot.id.subarray(0, snapshot.count).indexOf(agent);
    return n < 0 ? undefined : [snapshot.x[n] + origin.x, snapshot.y[n] + origin.y, snapshot.z[n]];
  }

  agentAt(pixel: Point): number | undefined {
    const { snapshot, origin } = this.viewport;
    const flying = this.studio.results.shown?.take.manifest.states.indexOf("fly");
    let [found, least]: [number | undefined, number] = [undefined, REACH];
    for (let n = 0; n < snapshot.count; n++) {
      const heights = snapshot.state[n] === flying ? [0, 0] : [0.01, 1.7];
      const body = heights.map((up) =>
        this.viewport.project([snapshot.x[n] + origin.x, snapshot.y[n] + origin.y, snapshot.z[n] + up]),
      );
      const gap = nearestSide(body, pixel)[1];
      if (gap < least) [found, least] = [snapshot.id[n], gap];
    }
    return found;
  }
}
