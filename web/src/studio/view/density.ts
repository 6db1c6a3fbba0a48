import { DataTexture, LinearFilter, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import type { Action } from "../../camera/framing";
import type { Snapshot } from "../../data/snapshot";
import { LAYER } from "../../theme";

const CELLS = 192;
/** Metres over which a person is spread, at least. */
const SPREAD = 0.7;
/** Red, green, blue and opacity at each whole number of people a square metre. style.css has the legend. */
const RAMP = [
  [50, 110, 220, 0],
  [50, 150, 220, 130],
  [70, 200, 130, 160],
  [240, 210, 70, 180],
  [240, 120, 50, 190],
  [225, 45, 60, 200],
];

function blurred(grid: Float32Array, width: number, stride: number): Float32Array {
  const reach = Math.ceil(2.5 * width);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, i) => Math.exp(-(((i - reach) / width) ** 2) / 2));
  const [total, result] = [bell.reduce((a, b) => a + b), new Float32Array(grid.length)];
  grid.forEach((value, cell) => {
    const along = Math.floor(cell / stride) % CELLS;
    for (let i = Math.max(-reach, -along); value > 0 && i <= Math.min(reach, CELLS - 1 - along); i++) {
      result[cell + i * stride] += (value * bell[i + reach]) / total;
    }
  });
  return result;
}

/** How many stand on each square metre now, as colour over the ground. */
export class Density extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  private readonly pixels = new Uint8Array(4 * CELLS * CELLS);
  private readonly picture = new DataTexture(this.pixels, CELLS, CELLS);

  constructor() {
    super(new PlaneGeometry(), new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    this.material.map = Object.assign(this.picture, { magFilter: LinearFilter, colorSpace: SRGBColorSpace });
    this.renderOrder = LAYER.air;
  }

  show(snapshot: Snapshot | undefined, { action: [x0, y0, x1, y1], levels }: Action): void {
    this.visible = snapshot !== undefined;
    if (!snapshot) return;
    const [cell, counts] = [Math.max(x1 - x0, y1 - y0) / (CELLS - 1), new Float32Array(CELLS * CELLS)];
    for (let n = 0; n < snapshot.count; n++) {
      counts[Math.round((snapshot.y[n] - y0) / cell) * CELLS + Math.round((snapshot.x[n] - x0) / cell)] += cell ** -2;
    }
    const width = Math.max(SPREAD / cell, 0.5);
    blurred(blurred(counts, width, 1), width, CELLS).forEach((density, index) => {
      const place = Math.min(density, RAMP.length - 1.001);
      const [low, high] = [RAMP[Math.floor(place)], RAMP[Math.floor(place) + 1]];
      for (let part = 0; part < 4; part++)
        this.pixels[4 * index + part] = low[part] + (place % 1) * (high[part] - low[part]);
    });
    this.picture.needsUpdate = true;
    this.material.depthTest = levels[0] === levels[1];
    this.scale.set(cell * CELLS, cell * CELLS, 1);
    this.position.set(x0 + (cell * (CELLS - 1)) / 2, y0 + (cell * (CELLS - 1)) / 2, levels[0] + 0.03);
  }
}
