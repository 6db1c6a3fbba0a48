import type { Point } from "../../data/manifest";
import { find } from "../../ui/dom";
import { carried } from "../actions";
import { set } from "../document/changes";
import { keyed, keysOf, markerOf, shifted } from "../document/keys";
import { distance, isFixed, nearestSide, numbers, recornered, reshaped, tidy } from "../document/shapes";
import { groupOf, isCurve, type Thing } from "../document/things";
import type { Change, Data } from "../link/commands";
import type { Studio } from "../studio";
import type { Drawing } from "./drawing";
import type { Hit, Layout } from "./layout";
import type { Overlay } from "./overlay";
import type { Viewport } from "./viewport";

/** CSS pixels that a click may slip. */
const SLIP = 4;
/** Metres to which Ctrl snaps. */
const GRID = 1;

interface Grip {
  hit?: Hit;
  pixel: Point;
  height: number;
  /** From where the pointer began and is now, to the changes. Undefined where a drag moves the view. */
  pull?: (from: Point, to: Point) => Change[];
  gesture?: string;
  hasMoved?: boolean;
}

const setEach = ({ path }: Thing, values: Data) =>
  Object.entries(values ?? {}).map(([key, value]) => set([...path, key], value));

/** The mouse in the viewport. What it leaves alone goes on to the camera's controls. */
export class Pointer {
  private grip?: Grip;
  private readonly surface = find("view");

  constructor(
    private readonly studio: Studio,
    private readonly viewport: Viewport,
    private readonly layout: Layout,
    private readonly overlay: Overlay,
    private readonly drawing: Drawing,
  ) {
    this.surface.addEventListener("pointerdown", (event) => this.press(event), { capture: true });
    this.surface.addEventListener("dblclick", (event) => this.doubleClick(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => event.button === 0 && this.release());
    addEventListener("pointercancel", () => this.release());
  }

  /** Puts back what is being dragged. Returns whether anything was. */
  abandon(): boolean {
    const { grip } = this;
    this.grip = undefined;
    if (grip?.gesture) this.studio.link.send({ do: "undo" });
    return grip?.gesture !== undefined;
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private spotOf(event: MouseEvent, height = 0): Point | undefined {
    const spot = this.viewport.unproject(this.pixelOf(event), height);
    return event.ctrlKey || event.metaKey ? (spot?.map((value) => GRID * Math.round(value / GRID)) as Point) : spot;
  }

  private press(event: PointerEvent): void {
    if (event.target !== this.viewport.renderer.domElement || event.button !== 0 || event.altKey) return;
    const { studio, layout, viewport } = this;
    const [pixel, spot] = [this.pixelOf(event), this.spotOf(event)];
    if (studio.tool !== "select") {
      const beside = viewport.unproject([pixel[0] + 1, pixel[1]]);
      if (spot && beside) this.drawing.press(spot, distance(viewport.unproject(pixel) ?? spot, beside));
      event.stopPropagation();
      return;
    }
    const hit = layout.hit(pixel);
    const isBackdrop =
      hit?.isInside && (hit.thing.kind === "ground" || (hit.thing.kind === "terrain" && hit.thing !== studio.selected));
    this.grip = {
      hit,
      pixel,
      height: hit?.handle?.spot[2] ?? 0,
      pull: hit && !isBackdrop && !isFixed(hit.thing.value) ? this.pullOf(hit) : undefined,
    };
    if (this.grip.pull) event.stopPropagation();
  }

  private pullOf({ thing, handle }: Hit): Grip["pull"] {
    const { things, clock } = this.studio;
    const [t, { back }] = [Math.floor(clock.playhead) / this.studio.fps, this.layout.frameOf(thing)];
    const by = (from: Point, to: Point) => tidy([to[0] - from[0], to[1] - from[1]]) as Point;
    if (!handle) return (from, to) => carried(things, thing, by(from, to), t);
    if (!isCurve(thing)) return (_, to) => setEach(thing, reshaped(thing.value, handle.index, back(to)));
    return (_, to) => [
      set([...thing.path, "keys", handle.index, "position"], shifted(handle.spot, by(handle.spot as Point, to))),
    ];
  }

  private move(event: PointerEvent): void {
    const { studio, grip, drawing, overlay } = this;
    const [pixel, spot] = [this.pixelOf(event), this.spotOf(event, grip?.height)];
    if (drawing.isUnderWay && spot) {
      drawing.move(spot);
      studio.changed();
    } else if (grip) {
      grip.hasMoved ||= distance(pixel, grip.pixel) > SLIP;
      const from = this.viewport.unproject(grip.pixel, grip.height);
      if (!(grip.hasMoved && grip.hit && grip.pull && from && spot)) return;
      if (!grip.gesture) this.choose(grip.hit);
      if (markerOf(studio.things, grip.hit.thing)) studio.clock.pause();
      grip.gesture ??= crypto.randomUUID();
      const start = event.ctrlKey || event.metaKey ? (from.map(Math.round) as Point) : from;
      studio.edit(grip.pull(start, spot), grip.gesture);
    } else if (event.buttons === 0) {
      const isOver = event.target === this.viewport.renderer.domElement && studio.tool === "select";
      const hit = isOver ? this.layout.hit(pixel) : undefined;
      this.surface.dataset.over = hit?.handle
        ? "handle"
        : hit && !(hit.isInside && hit.thing.kind === "ground")
          ? "thing"
          : "";
      if (hit?.thing !== overlay.hovered) studio.changed();
      overlay.hovered = hit?.thing;
    }
  }

  private release(): void {
    const { grip, studio } = this;
    this.grip = this.overlay.hovered = undefined;
    this.drawing.release();
    if (!grip || grip.hasMoved) return;
    const agent = (grip.hit?.isInside ?? true) ? this.layout.agentAt(grip.pixel) : undefined;
    if (agent !== undefined) studio.selectAgent(agent);
    else if (grip.hit && !(grip.hit.isInside && grip.hit.thing.kind === "ground")) this.choose(grip.hit);
    else studio.select();
  }

  private choose({ thing, handle }: Hit): void {
    const { studio } = this;
    const isGroups = thing.kind === "spawn" && studio.selected !== thing;
    studio.select((isGroups ? groupOf(studio.things, thing) : thing)?.path, isCurve(thing) ? handle?.index : undefined);
  }

  /** On a side or a path it adds a corner or a key, and on a corner it takes that away. */
  private doubleClick(event: MouseEvent): void {
    const [hit, spot] = [this.layout.hit(this.pixelOf(event)), this.spotOf(event)];
    if (!hit || !spot || hit.isInside || event.target !== this.viewport.renderer.domElement) return;
    const { thing, handle } = hit;
    if (!isCurve(thing)) {
      // The click that ends a wall is often a double one, and lands on its last corner.
      if (handle && !this.drawing.hasJustFinished)
        this.studio.edit(setEach(thing, recornered(thing.value, handle.index)));
      if (!handle) this.studio.edit(setEach(thing, recornered(thing.value, this.layout.frameOf(thing).back(spot))));
      return;
    }
    const keys = keysOf(thing).filter((key) => key.position);
    if (handle || keys.length < 2) return;
    const [side] = nearestSide(
      keys.map((key) => numbers(key.position)),
      spot,
    );
    const [a, b] = keys.slice(side);
    const [before, after] = [a, b].map((key) => distance(numbers(key.position), spot));
    const t = Number(a.t) + ((b.t - a.t) * before) / (before + after);
    this.studio.edit([keyed(thing, t, { position: [...tidy(spot), ...numbers(a.position).slice(2)] })]);
  }
}
