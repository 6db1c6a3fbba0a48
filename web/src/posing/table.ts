import { DataTexture, FloatType, RGBAFormat } from "three";

/** Mirrored in transforms.glsl. */
const WIDTH = 2048;

/** A list of vec4s for shaders to look up with `cell`. After a change to `values`, set `needsUpdate`. */
export class Table extends DataTexture {
  readonly values: Float32Array;

  constructor(cells: number, values: ArrayLike<number> = []) {
    const width = Math.min(Math.max(cells, 1), WIDTH);
    const height = Math.max(Math.ceil(cells / WIDTH), 1);
    const data = new Float32Array(4 * width * height);
    data.set(values);
    super(data, width, height, RGBAFormat, FloatType);
    this.values = data;
    this.needsUpdate = true;
  }

  static of(values: ArrayLike<number>): Table {
    return new Table(values.length / 4, values);
  }
}
