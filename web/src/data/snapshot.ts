import { type Controls, makeControls } from "./controls";

/** The agents present at one moment, in id order. Only the first `count` entries of each array mean anything. */
export class Snapshot {
  count = 0;
  readonly id: Int32Array;
  /** Metres from the origin. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  /** Degrees counter-clockwise from +X. */
  readonly heading: Float32Array;
  /** Degrees of nose up, and of right wing down. */
  readonly pitch: Float32Array;
  readonly bank: Float32Array;
  readonly speed: Float32Array;
  /** An index into the manifest's states. */
  readonly state: Uint8Array;
  readonly controls: Controls;

  constructor(capacity: number) {
    this.id = new Int32Array(capacity);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.z = new Float64Array(capacity);
    this.heading = new Float32Array(capacity);
    this.pitch = new Float32Array(capacity);
    this.bank = new Float32Array(capacity);
    this.speed = new Float32Array(capacity);
    this.state = new Uint8Array(capacity);
    this.controls = makeControls(capacity);
  }
}
