import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshLambertMaterial } from "three";
import { COLOURS } from "../theme";

/** Numbers to a box, and its paints: see decor/stands.py. */
const STRIDE = 9;
const PAINTS = [COLOURS.tread, COLOURS.step, COLOURS.nosing, COLOURS.kerb, COLOURS.edge].map((each) => new Color(each));

/** The floors, steps, walls and rails of every stand, in one draw call. */
export function buildStands(boxes: Float32Array): InstancedMesh {
  // Pushed back a little, so that shadows on it win.
  const material = new MeshLambertMaterial({ polygonOffset: true, polygonOffsetFactor: 1 });
  const stands = new InstancedMesh(new BoxGeometry(), material, boxes.length / STRIDE);
  const matrix = new Matrix4();
  for (let index = 0; index < stands.count; index++) {
    const [x, y, angle, width, depth, bottom, top, rise, paint] = boxes.subarray(STRIDE * index);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    // biome-ignore format: a matrix reads best in rows
    matrix.set(
      width * cos, -depth * sin, 0, x,
      width * sin, depth * cos, 0, y,
      0, rise, top - bottom, (top + bottom) / 2,
      0, 0, 0, 1,
    );
    stands.setMatrixAt(index, matrix);
    stands.setColorAt(index, PAINTS[paint]);
  }
  stands.visible = stands.count > 0;
  return stands;
}
