import {
  BoxGeometry,
  BufferGeometry,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Snapshot } from "../data/snapshot";
import { COLOURS, SUN } from "../theme";
import fragmentShader from "./seat.frag?raw";
import vertexShader from "./seat.vert?raw";

/** Numbers to a seat: x, y, z, facing, width. */
const STRIDE = 5;
/** With more seats than this, each is only a back and a pan. */
const DETAILED_MOST = 5000;
/** Metres: the side of the cells in which seats are looked up, and the furthest that a sitter is from its seat. */
const CELL = 0.5;
const REACH = 0.25;
/** Mirrored in seat.vert. */
const PART = { back: 0, pan: 1, frame: 2 };

function tagged(geometry: BufferGeometry, part: number): BufferGeometry {
  const tags = new Array(geometry.attributes.position.count).fill(part);
  return geometry.deleteAttribute("uv").setAttribute("part", new Float32BufferAttribute(tags, 1));
}

/** A bent sheet through stations of x, z and half its width. */
function sheet(part: number, profile: [x: number, z: number, half: number][]): BufferGeometry {
  const corners = profile.flatMap(([x, z, half]) => [x, -half, z, x, half, z]);
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(corners, 3));
  geometry.setIndex(profile.slice(1).flatMap((_, i) => [0, 1, 3, 0, 3, 2].map((corner) => 2 * i + corner)));
  geometry.computeVertexNormals();
  return tagged(geometry, part);
}

/** A tip-up seat about the origin, facing +X, and one unit wide. */
// biome-ignore format: a profile reads best on one line
function seat(detailed: boolean): BufferGeometry {
  const pan = sheet(PART.pan, detailed ? [[-0.15, 0.41, 0.4], [0.14, 0.42, 0.42], [0.2, 0.39, 0.36]] : [[-0.15, 0.41, 0.4], [0.2, 0.41, 0.4]]);
  const back = sheet(PART.back, [[-0.16, 0.36, 0.4], [-0.19, 0.76, 0.44], [-0.22, 0.85, 0.34]]);
  const legs = [-0.43, 0.43].map((y) => tagged(new BoxGeometry(0.07, 0.05, 0.56).translate(-0.17, y, 0.28), PART.frame));
  return mergeGeometries([back, pan, ...(detailed ? legs : [])]);
}

const cellOf = (x: number, y: number) => Math.floor(x / CELL) * 65536 + Math.floor(y / CELL);

/** Every seat, in one draw call. A pan is up, out of the way of those who pass, until someone sits on it. */
export class Seats extends Mesh {
  private readonly lowered: InstancedBufferAttribute;
  private readonly cells = new Map<number, number[]>();

  constructor(private readonly seats: Float32Array) {
    const count = seats.length / STRIDE;
    const shape = seat(count <= DETAILED_MOST);
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    const uniforms = { sun: { value: SUN }, colour: { value: new Color(COLOURS.seat) } };
    super(geometry, new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide }));
    const buffer = new InstancedInterleavedBuffer(seats, STRIDE);
    this.lowered = new InstancedBufferAttribute(new Float32Array(count), 1).setUsage(DynamicDrawUsage);
    geometry.setAttribute("place", new InterleavedBufferAttribute(buffer, 4, 0));
    geometry.setAttribute("width", new InterleavedBufferAttribute(buffer, 1, 4));
    geometry.setAttribute("lowered", this.lowered);
    geometry.instanceCount = count;
    this.frustumCulled = false;
    this.visible = count > 0;
    for (let index = 0; index < count; index++) this.file(index);
  }

  show({ count, x, y, controls: { sitting } }: Snapshot): void {
    if (!this.visible) return;
    const lowered = this.lowered.array.fill(0);
    for (let n = 0; n < count; n++) {
      const index = sitting[n] > 0 ? this.nearest(x[n], y[n]) : -1;
      if (index >= 0) lowered[index] = sitting[n];
    }
    this.lowered.needsUpdate = true;
  }

  private nearest(x: number, y: number): number {
    let [found, least] = [-1, REACH ** 2];
    for (const index of this.cells.get(cellOf(x, y)) ?? []) {
      const squared = (this.seats[STRIDE * index] - x) ** 2 + (this.seats[STRIDE * index + 1] - y) ** 2;
      if (squared < least) [found, least] = [index, squared];
    }
    return found;
  }

  private file(index: number): void {
    const [x, y] = this.seats.subarray(STRIDE * index);
    for (const cell of [-REACH, REACH].flatMap((dx) => [-REACH, REACH].map((dy) => cellOf(x + dx, y + dy)))) {
      this.cells.set(cell, [...(this.cells.get(cell) ?? []), index]);
    }
  }
}
