import {
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from "three";
import { LAYER, SUN } from "../theme";
import figureFragment from "./figure.frag?raw";
import figureVertex from "./figure.vert?raw";
import shadowFragment from "./shadow.frag?raw";
import shadowVertex from "./shadow.vert?raw";

/** The vec4 attributes of one instance, in order. figure.vert says what they hold. */
const ATTRIBUTES = ["place", "gait", "look"];
const STRIDE = 4 * ATTRIBUTES.length;

/** Any number of copies of one figure, with their shadows, in two draw calls. */
export class Batch extends Group {
  readonly values: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly geometries: InstancedBufferGeometry[] = [];
  private filled = 0;

  constructor(figure: BufferGeometry, capacity: number) {
    super();
    this.values = new Float32Array(STRIDE * capacity);
    this.buffer = new InstancedInterleavedBuffer(this.values, STRIDE).setUsage(DynamicDrawUsage);
    this.addMesh(figure, { vertexShader: figureVertex, fragmentShader: figureFragment });
    const shadow = { vertexShader: shadowVertex, fragmentShader: shadowFragment, transparent: true, depthWrite: false };
    this.addMesh(new PlaneGeometry(2, 2), shadow).renderOrder = LAYER.shadows;
  }

  /** Claims the next instance, and returns where it starts in `values`. */
  claim(): number {
    return STRIDE * this.filled++;
  }

  /** Shows the instances claimed since the last commit, and no others. */
  commit(): void {
    for (const geometry of this.geometries) geometry.instanceCount = this.filled;
    this.visible = this.filled > 0;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, STRIDE * this.filled);
    this.buffer.needsUpdate = true;
    this.filled = 0;
  }

  private addMesh(shape: BufferGeometry, shaders: ShaderMaterialParameters): Mesh {
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    for (const [slot, name] of ATTRIBUTES.entries()) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * slot));
    }
    const mesh = new Mesh(geometry, new ShaderMaterial({ ...shaders, uniforms: { sun: { value: SUN } } }));
    mesh.frustumCulled = false; // The geometry's bounds know nothing of where its instances stand.
    this.geometries.push(geometry);
    this.add(mesh);
    return mesh;
  }
}
