import { Group, MathUtils, type PerspectiveCamera, type Vector3, type WebGLRenderer } from "three";
import type { Cast } from "../data/cast";
import type { Relief } from "../data/relief";
import type { Snapshot } from "../data/snapshot";
import { Table } from "../posing/table";
import { gradeOf, thriftFor } from "./detail";
import { Placing } from "./placing";
import { Shadows } from "./shadows";
import { Sight } from "./sight";
import { Troupe } from "./troupe";

/** A far flier is drawn larger than life, or it would vanish: so many CSS pixels, for a span of so many metres. */
const LEAST_PIXELS = 9;
const USUAL_SPAN = 0.6;
/** Up to this many times that for a wider one. A hawk must still stand out from its prey. */
const GREATEST_RANK = 3;
const UNSEEN = 255;

/** How an agent was last drawn. */
export interface Figure {
  id: number;
  level: number;
  joints: Vector3[];
}

/** Draws snapshots of a crowd, in a number of draw calls that depends only on its characters. */
export class Crowd extends Group {
  /** The picture's height, in CSS pixels. */
  pictureHeight = 1;
  /** Settles once every texture is shown. */
  readonly dressed: Promise<unknown>;
  private readonly troupes: Troupe[];
  private readonly shadows: Shadows;
  private readonly sight = new Sight();
  private readonly placing = new Placing();
  /** For each agent of the snapshot: the scale that it is drawn at, its size in the picture, and what that gets it. */
  private readonly scales: Float32Array;
  private readonly pixels: Float32Array;
  private readonly grades: Uint8Array;
  private readonly levels: Uint8Array;
  private readonly slots: Uint16Array;

  constructor(
    private readonly cast: Cast,
    states: string[],
    relief: Relief,
  ) {
    super();
    const colours = Table.of(cast.colours);
    const headCounts = cast.characters.map(() => 0);
    for (const look of cast.look) headCounts[cast.looks[look].character]++;
    this.troupes = cast.characters.map((character, index) => new Troupe(character, headCounts[index], colours));
    this.dressed = Promise.all(this.troupes.map(({ dressed }) => dressed));
    this.shadows = new Shadows(cast, relief, states.indexOf("fly"), this.sight);
    this.add(...this.troupes, this.shadows);
    this.scales = new Float32Array(cast.look.length);
    this.pixels = new Float32Array(cast.look.length);
    this.grades = new Uint8Array(cast.look.length);
    this.levels = new Uint8Array(cast.look.length);
    this.slots = new Uint16Array(cast.look.length);
  }

  /** Gets ready for the renderer's next picture through the camera. */
  show(snapshot: Snapshot, camera: PerspectiveCamera, renderer: WebGLRenderer): void {
    this.sight.aim(camera, this.pictureHeight);
    for (const { census } of this.troupes) census.counts.fill(0);
    for (let n = 0; n < snapshot.count; n++) this.measure(snapshot, n, renderer.getPixelRatio());
    const thrift = thriftFor(this.troupes.map(({ census }) => census));
    for (const troupe of this.troupes) troupe.begin(snapshot.controls);
    for (let n = 0; n < snapshot.count; n++) if (this.grades[n] !== UNSEEN) this.enter(snapshot, n, thrift);
    for (const troupe of this.troupes) troupe.finish(renderer);
    this.shadows.commit();
  }

  /** Reads back an agent of the snapshot that was last shown, unless it was out of view. This waits for the GPU. */
  figure(snapshot: Snapshot, n: number, renderer: WebGLRenderer): Figure | undefined {
    if (this.grades[n] === UNSEEN) return undefined;
    const id = snapshot.id[n];
    const { poser } = this.troupes[this.cast.looks[this.cast.look[id]].character];
    const placing = this.placing.of(snapshot, n, this.scales[n]);
    const joints = poser.joints(renderer, this.slots[n]).map((joint) => placing.carry(joint));
    return { id, level: this.levels[n], joints };
  }

  private measure(snapshot: Snapshot, n: number, pixelRatio: number): void {
    const { id, x, y, z } = snapshot;
    const { cast, sight } = this;
    const { character, census } = this.troupes[cast.looks[cast.look[id[n]]].character];
    const size = character.size * cast.scale[id[n]];
    const pixels = size * sight.pixelsAMetre(x[n], y[n], z[n]);
    let grown = 1;
    if (character.flies) {
      grown = Math.max((LEAST_PIXELS * MathUtils.clamp(size / USUAL_SPAN, 1, GREATEST_RANK)) / pixels, 1);
      this.shadows.underFlier(snapshot, n, size * grown, grown);
    } else this.shadows.underWalker(snapshot, n);
    this.scales[n] = cast.scale[id[n]] * grown;
    this.pixels[n] = pixels * grown;
    const seen = sight.sees(x[n], y[n], z[n], character.reach * this.scales[n]);
    this.grades[n] = seen ? gradeOf(this.pixels[n] * pixelRatio) : UNSEEN;
    if (seen) census.counts[this.grades[n]]++;
  }

  private enter(snapshot: Snapshot, n: number, thrift: number): void {
    const look = this.cast.looks[this.cast.look[snapshot.id[n]]];
    const troupe = this.troupes[look.character];
    const placing = this.placing.of(snapshot, n, this.scales[n]);
    this.levels[n] = troupe.census.level(look.body, this.grades[n], thrift);
    this.slots[n] = troupe.pose(snapshot.controls, n, this.grades[n], placing);
    troupe.enter(look, this.levels[n], this.slots[n], placing, this.pixels[n]);
  }
}
