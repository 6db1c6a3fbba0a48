import { type Camera, Color, Group, MathUtils } from "three";
import type { Cast, Snapshot } from "../data/snapshot";
import { Batch } from "./batch";
import { DETAILED_MOST, Detail, LEVEL } from "./detail";
import { detailedFigure, simpleFigure } from "./figure";

/** The body radius that the figure is modelled for, in metres. */
const MODEL_RADIUS = 0.2;
/** Metres covered by two steps at the usual walking pace, in m/s. */
const STRIDE_LENGTH = 1.42;
const USUAL_PACE = 1.34;

/** A number in [0, 1) that depends only on the id, so a person looks the same in every frame. */
function randomFor(id: number): number {
  const mixed = Math.imul(id + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** Draws snapshots of a crowd. */
export class Crowd extends Group {
  private readonly detailed: Batch;
  private readonly simple: Batch;
  private readonly detail: Detail;
  private readonly colours: Color[];

  constructor(
    private readonly cast: Cast,
    groupColours: string[],
  ) {
    super();
    const size = cast.group.length;
    this.colours = groupColours.map((colour) => new Color(colour));
    this.detail = new Detail(cast);
    this.detailed = new Batch(detailedFigure(), Math.min(size, DETAILED_MOST));
    this.simple = new Batch(simpleFigure(), size > DETAILED_MOST ? size : 0);
    this.add(this.detailed, this.simple);
  }

  show(snapshot: Snapshot, camera: Camera): void {
    const levels = this.detail.choose(snapshot, camera);
    for (let n = 0; n < snapshot.count; n++) {
      if (levels[n] !== LEVEL.unseen)
        this.pose(snapshot, n, levels[n] === LEVEL.detailed ? this.detailed : this.simple);
    }
    this.detailed.commit();
    this.simple.commit();
  }

  private pose(snapshot: Snapshot, n: number, batch: Batch): void {
    const id = snapshot.id[n];
    const random = randomFor(id);
    const colour = this.colours[this.cast.group[id]];
    const across = this.cast.radius[id] / MODEL_RADIUS;
    // A wider body is stouter before it is taller.
    const up = MathUtils.clamp(Math.sqrt(across), across / 1.3, across * 1.15) * (0.94 + 0.1 * random);
    const stride = STRIDE_LENGTH * across * Math.sqrt(Math.max(this.cast.pace[id] / USUAL_PACE, 0.3));
    const values = batch.values;
    let at = batch.claim();
    values[at++] = snapshot.x[n];
    values[at++] = snapshot.y[n];
    values[at++] = snapshot.z[n];
    values[at++] = snapshot.heading[n] * MathUtils.DEG2RAD;
    values[at++] = (snapshot.travelled[n] / stride + 17 * random) % 1;
    values[at++] = snapshot.speed[n];
    values[at++] = across;
    values[at++] = up;
    values[at++] = colour.r;
    values[at++] = colour.g;
    values[at++] = colour.b;
    values[at] = random;
  }
}
