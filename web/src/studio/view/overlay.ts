import { find, setText } from "../../ui/dom";
import { keysOf, markerOf } from "../document/keys";
import { bounds, outline } from "../document/shapes";
import { isCurve, isShape, type Thing } from "../document/things";
import { askFor } from "../link/link";
import { SPEEDS, type Thoughts } from "../panels/agent";
import { Inquiry } from "../result/inquiry";
import type { Studio } from "../studio";
import type { Drawing } from "./drawing";
import type { Layout } from "./layout";
import { type Ink, Pen } from "./pen";
import type { Viewport } from "./viewport";

const INK = { selected: "#ffffff", hovered: "#8fb8ff", fault: "#ff6b6b", dark: "#14171c", flow: "#dde2ea70" };
/** With more shapes than this, those that are not singled out are left to the three-dimensional picture. */
const MOST_OUTLINES = 2000;

/** Arrows are x, y, their direction's x and y, and their weight. */
type Flow = { spacing: number; arrows: number[][] };

/** What is drawn over the picture, straight from the scene, so that it never waits for the simulation. */
export class Overlay {
  hovered?: Thing;
  private readonly pen = new Pen(find("overlay"));
  private readonly flow: Inquiry<Flow>;

  constructor(
    private readonly studio: Studio,
    private readonly viewport: Viewport,
    private readonly layout: Layout,
    private readonly drawing: Drawing,
  ) {
    this.flow = new Inquiry(askFor<Flow>, () => studio.changed());
  }

  get isWaiting(): boolean {
    return this.flow.isWaiting;
  }

  show(thoughts?: Thoughts): void {
    const { things, selected, fault, isCurrent, shows, results } = this.studio;
    this.pen.clear();
    for (const thing of things.slice(0, MOST_OUTLINES)) {
      const { kind, colour } = thing;
      const isSolid = !results.newest && ["obstacle", "stand", "terrain"].includes(kind);
      if (kind === "spawn" && shows.aids) this.trace(thing, { stroke: colour, dash: [5, 4] });
      else if (isCurrent || kind === "group" || kind === "camera") continue;
      else this.trace(thing, { stroke: colour, fill: isSolid ? colour : undefined, opacity: 0.6 });
    }
    this.showFlow();
    if (this.hovered && this.hovered.kind !== "ground") this.trace(this.hovered, { stroke: INK.hovered, width: 1.5 });
    if (selected) this.trace(selected, { stroke: INK.selected, width: 1.5 });
    if (fault?.thing) this.trace(fault.thing, { stroke: INK.fault, fill: INK.fault, opacity: 0.12, width: 2 });
    this.showHandles();
    this.showSketch();
    this.showAgent(thoughts);
    this.placeCallout();
  }

  private onScreen(lines: number[][][]): number[][][] {
    return lines.map((line) => line.map((spot) => this.viewport.project(spot)));
  }

  private trace(thing: Thing, ink: Ink): void {
    if (thing.kind === "camera" && this.viewport.rig.view === "shot") return;
    this.pen.lines(this.onScreen(this.layout.linesOf(thing)), isCurve(thing) ? { ...ink, fill: undefined } : ink);
  }

  private showHandles(): void {
    const { selected, key, things } = this.studio;
    const curve = selected && (isShape(selected) ? markerOf(things, selected) : selected);
    for (const { thing, index, spot } of this.layout.handles()) {
      const [pixel, isChosen] = [this.viewport.project(spot), thing === selected && index === key];
      const fill = isChosen || !isCurve(thing) ? INK.selected : thing.colour;
      this.pen.dot(pixel, isChosen ? 6 : isCurve(thing) ? 4.5 : 3.5, { fill, stroke: INK.dark }, !isCurve(thing));
      if (thing === curve && keysOf(thing).length < 40)
        this.pen.text(`${keysOf(thing)[index].t} s`, [pixel[0] + 8, pixel[1] - 7], INK.selected);
    }
  }

  private showFlow(): void {
    const { selected, isCurrent, link } = this.studio;
    const isWanted = selected?.kind === "guide" && isCurrent;
    const flow = this.flow.of(
      isWanted ? `runs/${link.state.run.id}/flow?guide=${encodeURIComponent(selected.label)}` : undefined,
    );
    const arrows = flow?.arrows.map(([x, y, dx, dy, weight]) =>
      [-0.4, 0.4].map((share) => [x + share * flow.spacing * weight * dx, y + share * flow.spacing * weight * dy]),
    );
    if (arrows) this.pen.arrows(this.onScreen(arrows), { stroke: INK.flow });
  }

  private showSketch(): void {
    const sketch = this.drawing.sketch();
    if (!sketch) return;
    const lines = this.onScreen(
      sketch.shape ? outline(sketch.shape).map((ring) => [...ring, ring[0]]) : [sketch.points],
    );
    this.pen.lines(lines, { stroke: INK.hovered, width: 2, fill: sketch.shape && INK.hovered, opacity: 0.15 });
    const [x, y] = this.viewport.project(sketch.points[sketch.points.length - 1]);
    this.pen.text(sketch.measure, [x + 12, y + 18], INK.selected);
  }

  private showAgent(thoughts?: Thoughts): void {
    const { agent } = this.studio;
    const spot = agent === undefined ? undefined : this.layout.spotOf(agent);
    if (!spot) return;
    const here = this.viewport.project(spot);
    this.pen.dot(here, 11, { stroke: INK.selected, width: 1.5 });
    if (!thoughts) return;
    const ahead = (velocity: number[]) =>
      this.viewport.project(spot.map((value, axis) => value + 2 * (velocity[axis] ?? 0)));
    this.pen.lines(this.onScreen([thoughts.route]), { stroke: INK.selected, dash: [3, 4], width: 1.5 });
    for (const particle of thoughts.generations.at(-1) ?? [])
      this.pen.dot(ahead(particle), 1.5, { fill: INK.selected });
    for (const [name, stroke] of SPEEDS) this.pen.arrows([[here, ahead(thoughts[name])]], { stroke, width: 2 });
  }

  /** The message sits under the thing at fault, and within the picture. */
  private placeCallout(): void {
    const [{ fault }, callout] = [this.studio, find("callout")];
    callout.hidden = !fault;
    if (!fault) return;
    setText("callout", fault.line && !fault.path?.length ? `Line ${fault.line}: ${fault.message}` : fault.message);
    const lines = this.onScreen(fault.thing ? this.layout.linesOf(fault.thing) : []);
    const { clientWidth, clientHeight } = this.pen.canvas;
    const [x0, top, x1, bottom] = lines.length > 0 ? bounds(lines) : [0, 40, clientWidth, 40];
    const within = (value: number, most: number) => Math.max(Math.min(value || 0, most - 8), 8);
    const y = bottom + callout.offsetHeight + 40 > clientHeight ? top - callout.offsetHeight - 10 : bottom + 10;
    callout.style.left = `${within((x0 + x1 - callout.offsetWidth) / 2, clientWidth - callout.offsetWidth)}px`;
    callout.style.top = `${within(y, clientHeight - callout.offsetHeight)}px`;
  }
}
