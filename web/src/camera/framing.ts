import { MathUtils, Matrix4, type PerspectiveCamera, Vector3 } from "three";
import type { Bounds } from "../data/manifest";

/** Metres kept in view around the action, and above it. */
const SURROUND = 1.5;
const HEADROOM = 2;
/** The share of the picture that the action may fill. */
const FILL = 0.94;

/** Where to look, and from how far along `backwards`, so that the action is centred and fills the picture. */
export function frameAction(
  [x0, y0, x1, y1]: Bounds,
  backwards: Vector3,
  camera: PerspectiveCamera,
): { target: Vector3; distance: number } {
  const toWorld = new Matrix4().lookAt(backwards, new Vector3(), camera.up);
  const toView = toWorld.clone().invert();
  const corners = [x0 - SURROUND, x1 + SURROUND].flatMap((x) =>
    [y0 - SURROUND, y1 + SURROUND].flatMap((y) => [0, HEADROOM].map((z) => new Vector3(x, y, z).applyMatrix4(toView))),
  );

  /** Slides two opposite sides of the view pyramid in until each touches a corner; the eye is where they meet. */
  function squeeze(axis: "x" | "y", slope: number): { middle: number; depth: number } {
    const high = Math.max(...corners.map((corner) => corner[axis] + slope * corner.z));
    const low = Math.min(...corners.map((corner) => corner[axis] - slope * corner.z));
    return { middle: (high + low) / 2, depth: (high - low) / (2 * slope) };
  }

  const slope = FILL * Math.tan(MathUtils.degToRad(camera.fov / 2));
  const across = squeeze("x", slope * camera.aspect);
  const up = squeeze("y", slope);
  const eye = new Vector3(across.middle, up.middle, Math.max(across.depth, up.depth)).applyMatrix4(toWorld);
  const distance = eye.z / backwards.z;
  return { target: eye.addScaledVector(backwards, -distance), distance };
}
