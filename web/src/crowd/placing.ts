import { MathUtils, Quaternion, Vector3 } from "three";
import type { Snapshot } from "../data/snapshot";

const HALF = MathUtils.DEG2RAD / 2;

/** A character's frame in the world: `Performance.roots` in motion/controls.py, and the scale within it. */
export class Placing {
  readonly spot = new Vector3();
  readonly turn = new Quaternion();
  scale = 1;

  of({ x, y, z, heading, pitch, bank }: Snapshot, n: number, scale: number): this {
    this.spot.set(x[n], y[n], z[n]);
    this.scale = scale;
    const sz = Math.sin(HALF * heading[n]);
    const cz = Math.cos(HALF * heading[n]);
    if (pitch[n] === 0 && bank[n] === 0) {
      this.turn.set(0, 0, sz, cz);
      return this;
    }
    const sy = -Math.sin(HALF * pitch[n]);
    const cy = Math.cos(HALF * pitch[n]);
    const sx = Math.sin(HALF * bank[n]);
    const cx = Math.cos(HALF * bank[n]);
    this.turn.set(
      cz * cy * sx - sz * sy * cx,
      cz * sy * cx + sz * cy * sx,
      sz * cy * cx - cz * sy * sx,
      cz * cy * cx + sz * sy * sx,
    );
    return this;
  }

  /** Takes a point from the character's frame to the world, in place. */
  carry(point: Vector3): Vector3 {
    return point.multiplyScalar(this.scale).applyQuaternion(this.turn).add(this.spot);
  }
}
