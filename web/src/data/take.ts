import { inflate } from "./block";
import { type Cast, type Read, readCast } from "./cast";
import { Frames } from "./frames";
import type { Manifest } from "./manifest";
import { Relief } from "./relief";
import { ShotCamera } from "./shot-camera";
import { Tracks } from "./tracks";

/** A take that stays packed: its crowd, and the tracks of its markers, guides and camera. */
export class PackedTake {
  readonly cast: Cast;
  readonly frames: Frames;
  readonly tracks: Tracks;
  readonly camera?: ShotCamera;
  readonly relief: Relief;
  /** The stands, as decor/stands.py lists them. */
  readonly boxes: Float32Array;
  readonly seats: Float32Array;

  constructor(
    readonly manifest: Manifest,
    read: Read,
  ) {
    const { frameCount, camera } = manifest;
    this.cast = readCast(manifest, read);
    this.frames = new Frames(manifest, this.cast, (index) => read(`crowd-${index}`));
    this.relief = new Relief(new Float32Array(read("set-vertices")), new Uint32Array(read("set-triangles")));
    this.boxes = new Float32Array(read("set-boxes"));
    this.seats = new Float32Array(read("set-seats"));
    this.tracks = new Tracks(manifest, this.relief, (index) => read(`tracks-${index}`));
    if (camera) this.camera = new ShotCamera(frameCount, camera, (index) => read(`camera-${index}`));
  }
}

/** The take that export/html.py wrote into this page. */
export function embeddedTake(): PackedTake {
  const text = (id: string) => document.getElementById(id)?.textContent ?? "";
  return new PackedTake(JSON.parse(text("manifest")), (id) => inflate(text(id)));
}
