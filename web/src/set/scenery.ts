import { type Camera, Group, type Object3D, type WebGLRenderer } from "three";
import { Aids } from "../aids/aids";
import type { Snapshot } from "../data/snapshot";
import type { PackedTake } from "../data/take";
import { Coat } from "./coat";
import { Drape } from "./drape";
import { Seats } from "./seats";
import { buildFloors, buildSet } from "./set";

/** All of a take but its crowd: the set and the directing aids. */
export class Scenery extends Group {
  readonly aids: Aids;
  readonly floors: Object3D[];
  readonly coat?: Coat;
  private readonly seats: Seats;
  private readonly drape: Drape;

  constructor(
    private readonly take: PackedTake,
    labelLayer: HTMLElement,
  ) {
    super();
    const { manifest, tracks, relief } = take;
    this.seats = new Seats(take.seats);
    this.drape = new Drape(relief);
    this.coat = relief.flat ? undefined : new Coat(relief);
    this.aids = new Aids(manifest, tracks, this.drape, labelLayer);
    this.floors = buildFloors(take, this.coat);
    this.add(...this.floors, buildSet(manifest, tracks, this.drape), this.seats, this.aids);
  }

  /** Gets ready for the renderer's next picture. */
  show(playhead: number, crowd: Snapshot, camera: Camera, renderer: WebGLRenderer): void {
    const { tracks } = this.take;
    tracks.seek(playhead);
    this.aids.show(camera);
    this.drape.update();
    this.coat?.paint(renderer, this.aids, JSON.stringify([this.aids.visible, tracks.poses]));
    this.seats.show(crowd);
  }

  release(): void {
    this.coat?.picture.dispose();
  }
}
