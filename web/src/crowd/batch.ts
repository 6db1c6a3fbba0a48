import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";

const FIRST_CAPACITY = 64;

/** Any number of copies of one shape, in one draw call. Each copy has a vec4 for each of the attributes. */
export class Batch extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private values: Float32Array;
  private buffer?: InstancedInterleavedBuffer;
  private written = 0;

  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    private readonly attributes: string[],
  ) {
    super(new InstancedBufferGeometry().setIndex(shape.index), material);
    for (const [name, attribute] of Object.entries(shape.attributes)) this.geometry.setAttribute(name, attribute);
    this.frustumCulled = false; // The geometry's bounds know nothing of where its copies stand.
    this.values = new Float32Array(4 * attributes.length * FIRST_CAPACITY);
  }

  /** Writes the next attribute. */
  write(x: number, y: number, z: number, w: number): this {
    if (this.written === this.values.length) {
      const roomier = new Float32Array(2 * this.written);
      roomier.set(this.values);
      this.values = roomier;
    }
    const { values, written } = this;
    values[written] = x;
    values[written + 1] = y;
    values[written + 2] = z;
    values[written + 3] = w;
    this.written += 4;
    return this;
  }

  /** Shows the copies written since the last commit, and no others. */
  commit(): void {
    const buffer = this.buffer?.array === this.values ? this.buffer : this.rebind();
    // With no copies it draws no triangles of one. So its shape is on the GPU before a zoom first needs it.
    this.geometry.instanceCount = Math.max(this.written / buffer.stride, 1);
    this.geometry.setDrawRange(0, this.written > 0 ? Number.POSITIVE_INFINITY : 0);
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.written);
    buffer.needsUpdate = this.written > 0;
    this.written = 0;
  }

  private rebind(): InstancedInterleavedBuffer {
    this.geometry.dispose(); // Frees the smaller buffer, and makes three.js count the copies again.
    const buffer = new InstancedInterleavedBuffer(this.values, 4 * this.attributes.length).setUsage(DynamicDrawUsage);
    for (const [slot, name] of this.attributes.entries()) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, 4 * slot));
    }
    this.buffer = buffer;
    return buffer;
  }
}
