import { MathUtils, Object3D } from "three";
import type { ChannelName, Manifest } from "./manifest";
import { Reel, type Row, shortestTurn } from "./reel";
import type { Relief } from "./relief";

/** Where a marker or a guide's particle is at the playhead. */
export class Pose {
  x = 0;
  y = 0;
  z = 0;
  /** Degrees counter-clockwise from +X. */
  heading = 0;
  scaleX = 1;
  scaleY = 1;
  /** A guide's pull; 0 outside its time window. */
  strength = 0;
}

/** The poses that export/html_tracks.py sampled, in the order of the manifest's `aids.curves`. */
export class Tracks {
  readonly poses: Pose[];
  /** Which curves are keyed with no height, and so keep to the ground. */
  readonly grounded: boolean[];
  private readonly reel: Reel;
  private readonly carriers: [Object3D, Pose][] = [];

  constructor(
    { frameCount, tracks, aids }: Manifest,
    private readonly relief: Relief,
    readBlock: (index: number) => ArrayBuffer,
  ) {
    // Even a take with no frames has a pose for time 0.
    this.reel = new Reel(Math.max(frameCount, 1), tracks, readBlock);
    this.poses = aids.curves.map(() => new Pose());
    this.grounded = aids.curves.map(({ path }) => path.every(([, , z]) => z === 0));
  }

  /** A parent that moves, turns and scales what it holds along the floor with a marker, or with none holds it still. */
  carrier(marker: number | null): Object3D {
    const carrier = new Object3D();
    if (marker !== null) this.carriers.push([carrier, this.poses[marker]]);
    return carrier;
  }

  seek(playhead: number): void {
    if (this.poses.length === 0) return;
    const { earlier, later, blend } = this.reel.bracket(playhead);
    this.poses.forEach((pose, column) => {
      const read = (row: Row, name: ChannelName) => this.reel.value(row, name, column);
      // A jump shows with the first frame after it, as in the crowd.
      const share = read(later, "jumped") ? 0 : blend;
      for (const name of ["x", "y", "z", "scaleX", "scaleY"] as const) {
        pose[name] = MathUtils.lerp(read(earlier, name), read(later, name), share);
      }
      if (this.grounded[column]) pose.z += this.relief.under(pose.x, pose.y).z;
      const heading = read(earlier, "heading");
      pose.heading = shortestTurn(heading + share * shortestTurn(read(later, "heading") - heading));
      pose.strength = read(earlier, "strength");
    });
    for (const [carrier, { x, y, heading, scaleX, scaleY }] of this.carriers) {
      carrier.position.set(x, y, 0);
      carrier.rotation.z = heading * MathUtils.DEG2RAD;
      carrier.scale.set(scaleX, scaleY, 1);
    }
  }
}
