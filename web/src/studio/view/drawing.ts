import type { Point } from "../../data/manifest";
import { Maker, type Making } from "../document/making";
import { distance, simplified, tidy } from "../document/shapes";
import type { Data } from "../link/commands";
import type { Studio } from "../studio";

/** CSS pixels by which a freehand stroke may be straightened, and within which a click is on an earlier one. */
const STRAIGHTENING = { guide: 9, wall: 7, area: 3 };
const NEAR = 8;
/** Keys of a freehand guide are at least this many pixels apart. */
const CLOSEST_KEYS = 24;
/** Milliseconds. */
const DOUBLE_CLICK = 1000;

/** The shape or line that a tool is drawing: by a drag, by clicks, or dropped with one click. */
export class Drawing {
  private points: Point[] = [];
  private cursor?: Point;
  private mode?: "pressed" | "dragged" | "clicked";
  /** Metres in a pixel, where it began. */
  private pixel = 1;
  private finishedAt = -Infinity;

  constructor(private readonly studio: Studio) {
    studio.onNewTool = () => this.cancel();
  }

  get isUnderWay(): boolean {
    return this.mode !== undefined;
  }

  get hasJustFinished(): boolean {
    return performance.now() - this.finishedAt < DOUBLE_CLICK;
  }

  private get form(): string {
    const { tool, forms } = this.studio;
    return tool === "wall" || tool === "guide" ? "line" : (forms[tool] ?? "rect");
  }

  private get hasCorners(): boolean {
    return this.form === "line" || this.form === "polygon";
  }

  press(spot: Point, metresInAPixel: number): void {
    this.cursor = spot;
    if (this.mode !== "clicked") [this.mode, this.points, this.pixel] = ["pressed", [spot], metresInAPixel];
    else if (this.isNear(spot, this.points.length - 1) || (this.form === "polygon" && this.isNear(spot, 0)))
      this.finish();
    else this.points.push(spot);
  }

  move(spot: Point): void {
    this.cursor = spot;
    if (this.mode === "pressed" && !this.isNear(spot, 0)) this.mode = "dragged";
    if (this.mode === "dragged" && this.hasCorners) this.points.push(spot);
  }

  release(): void {
    if (this.mode === "pressed" && this.hasCorners) this.mode = "clicked";
    else if (this.mode && this.mode !== "clicked") this.finish();
  }

  takeBack(): void {
    this.points.pop();
    if (this.points.length === 0) this.cancel();
  }

  cancel(): void {
    this.mode = undefined;
    this.studio.changed();
  }

  finish(): void {
    const making = this.isUnderWay ? this.made() : undefined;
    this.finishedAt = performance.now();
    this.cancel();
    if (typeof making === "string") this.studio.tell(making);
    if (!making || typeof making === "string") return;
    this.studio.edit(making.changes);
    this.studio.select(making.path);
    // Whoever has just directed a crowd wants to see it go.
    if (["goal", "guide"].includes(this.studio.tool) && this.studio.clock.playhead === 0) this.studio.clock.play();
    this.studio.use("select");
  }

  sketch(): { points: Point[]; shape?: Data; measure: string } | undefined {
    if (!this.mode || !this.cursor) return undefined;
    const [points, [x0, y0], [x1, y1]] = [[...this.points, this.cursor], this.points[0], this.cursor];
    const length = points.slice(1).reduce((sum, point, i) => sum + distance(point, points[i]), 0);
    const sides = this.form === "rect" ? [Math.abs(x1 - x0), Math.abs(y1 - y0)] : [length];
    const shape = this.hasCorners
      ? this.form === "polygon" && points.length > 2
        ? { polygon: points }
        : undefined
      : this.shape();
    return { points, shape, measure: `${sides.map((side) => side.toFixed(1)).join(" × ")} m` };
  }

  private isNear(spot: Point, index: number): boolean {
    return distance(spot, this.points[index]) < NEAR * this.pixel;
  }

  private corners(): Point[] {
    if (this.mode !== "dragged") return this.points;
    const { tool } = this.studio;
    const kept = simplified(
      this.points,
      this.pixel * STRAIGHTENING[tool === "guide" || tool === "wall" ? tool : "area"],
    );
    if (this.form === "polygon") return withoutLoop(kept, 2 * NEAR * this.pixel);
    const isApart = (point: Point, i: number) =>
      i === 0 || i === kept.length - 1 || distance(point, kept[i + 1]) > CLOSEST_KEYS * this.pixel;
    return tool === "guide" ? kept.filter(isApart) : kept;
  }

  private shape(): Data {
    const [[x0, y0], [x1, y1]] = [this.points[0], this.cursor ?? this.points[0]];
    if (this.form === "polygon") return { polygon: this.corners().map(tidy) };
    if (this.form === "circle") return { circle: tidy([x0, y0, Math.hypot(x1 - x0, y1 - y0)]) };
    return { rect: tidy([Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)]) };
  }

  private made(): Making | string | undefined {
    const { tool, data, things, selected, clock } = this.studio;
    const maker = new Maker(data, things, selected);
    if (tool === "select") return undefined;
    if (tool === "marker") return maker.marker(this.points[0], clock.seconds);
    if (tool === "wall" || tool === "guide") return this.points.length < 2 ? undefined : maker[tool](this.corners());
    if (this.form === "polygon" && this.corners().length < 3) return "An area needs three corners or more.";
    return maker[tool](this.mode === "pressed" ? maker.dropped(tool, this.points[0]) : this.shape());
  }
}

/** A hand that closes a loop overshoots. The stroke is cut where it first crosses itself, or comes back to its start. */
function withoutLoop(line: Point[], near: number): Point[] {
  const side = (a: Point, b: Point, c: Point) =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const cross = (a: Point, b: Point, c: Point, d: Point) =>
    side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
  for (let end = 3; end < line.length; end++) {
    const start = line.slice(0, end - 2).findIndex((a, i) => cross(a, line[i + 1], line[end - 1], line[end]));
    if (start >= 0) return line.slice(start + 1, end);
    if (distance(line[end], line[0]) < near) return line.slice(0, end);
  }
  return line;
}
