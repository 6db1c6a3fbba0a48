import { MathUtils, Vector3 } from "three";
import type { ChannelName, Packing } from "./manifest";
import { Reel } from "./reel";

export interface Viewpoint {
  eye: Vector3;
  target: Vector3;
  /** Millimetres, on a sensor 36 mm wide. */
  lens: number;
}

/** The scene's keyed camera, which export/html_camera.py sampled. */
export class ShotCamera {
  private readonly reel: Reel;

  constructor(frameCount: number, packing: Packing, readBlock: (index: number) => ArrayBuffer) {
    this.reel = new Reel(frameCount, packing, readBlock);
  }

  at(playhead: number): Viewpoint {
    const { earlier, later, blend } = this.reel.bracket(playhead);
    const share = this.reel.value(later, "jumped") ? 0 : blend;
    const read = (name: ChannelName) =>
      MathUtils.lerp(this.reel.value(earlier, name), this.reel.value(later, name), share);
    return {
      eye: new Vector3(read("x"), read("y"), read("z")),
      target: new Vector3(read("targetX"), read("targetY"), read("targetZ")),
      lens: read("lens"),
    };
  }
}
