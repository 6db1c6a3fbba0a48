import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  GLSL3,
  Mesh,
  NearestFilter,
  NoBlending,
  Quaternion,
  RawShaderMaterial,
  RGBAIntegerFormat,
  type Texture,
  UnsignedIntType,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Character } from "../data/cast";
import { CONTROLS } from "../data/controls";
import { release } from "../release";
import mixing from "./mixing.glsl?raw";
import pass from "./pass.glsl?raw";
import placeFragment from "./place.frag?raw";
import poseFragment from "./pose.frag?raw";
import { Table } from "./table";
import transforms from "./transforms.glsl?raw";

/** Poses lie side by side, a joint to a row, in bands of so many. Mirrored in transforms.glsl. */
const SLOTS_ACROSS = 512;
/** Mirrored in place.frag. */
const LINKS = 16;
const ROUNDS = [0, 1, 2, 3];
const PRECISION = "precision highp float; precision highp int; precision highp sampler2D;\n";
const COVER = new BufferGeometry().setAttribute(
  "position",
  new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3),
);
const NO_CAMERA = new Camera();

function makePass(source: string, uniforms: RawShaderMaterial["uniforms"]): Mesh {
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: "in vec4 position; void main() { gl_Position = position; }",
    fragmentShader: PRECISION + transforms + pass + source,
    uniforms,
    blending: NoBlending,
    depthTest: false,
  });
  return Object.assign(new Mesh(COVER, material), { frustumCulled: false });
}

/** Each joint's line of ancestors, from its parent to the root. */
function lineages(parents: number[]): number[][] {
  const lines: number[][] = [];
  for (const parent of parents) lines.push(parent < 0 ? [] : [parent, ...lines[parent]]);
  return lines;
}

function poseTable({ poses }: Character): Table {
  const table = new Table((2 * poses.length) / 7);
  for (let i = 0; i < poses.length; i++) table.values[i + Math.floor(i / 7)] = poses[i];
  return table;
}

/** Turns controls into joints on the GPU, for up to `capacity` poses of one character, in a few draw calls. */
export class Poser {
  /** What transforms.glsl needs in order to read the poses. */
  readonly uniforms;
  /** The CONTROLS of each slot in turn. */
  readonly controls: Float32Array;
  private readonly controlTable: Table;
  /** Each pass reads the one and writes the other. The first holds the result. */
  private readonly targets: WebGLRenderTarget[];
  private readonly blend: Mesh;
  private readonly place: Mesh;
  private readonly placing = { value: 0 };
  private readonly rounds: number[];

  constructor(
    private readonly character: Character,
    capacity: number,
  ) {
    const { parents, positions, isUpper, legs, clips, gaits } = character;
    const lines = lineages(parents);
    this.rounds = ROUNDS.filter((round) => lines.some((line) => line.length >= LINKS ** round));
    this.controlTable = new Table((capacity * CONTROLS.length) / 4);
    this.controls = this.controlTable.values;
    const bits = { format: RGBAIntegerFormat, type: UnsignedIntType, count: 2, depthBuffer: false };
    const unfiltered = { minFilter: NearestFilter, magFilter: NearestFilter };
    this.targets = [0, 1].map(() => new WebGLRenderTarget(...this.extent(capacity), { ...bits, ...unfiltered }));
    const skeleton = lines.flatMap((line, joint) => [
      ...positions.subarray(3 * joint, 3 * joint + 3),
      Number(isUpper[joint]),
      ...ROUNDS.map((round) => line[LINKS ** round - 1] ?? -1),
    ]);
    const [turns, spots] = [0, 1].map(() => ({ value: null as Texture | null }));
    this.uniforms = { turns, spots, jointCount: { value: parents.length } };
    const common = { ...this.uniforms, skeleton: { value: Table.of(skeleton) } };
    this.place = makePass(placeFragment, { ...common, placing: this.placing });
    this.blend = makePass(mixing + poseFragment, {
      ...common,
      controls: { value: this.controlTable },
      clips: { value: Table.of(clips.flatMap((clip) => [...clip, 0])) },
      poses: { value: poseTable(character) },
      rowCells: { value: 2 * (parents.length + legs.length) },
      gaits: { value: gaits },
      legs: { value: legs.length > 0 ? legs.flat() : new Array(6).fill(-1) },
    });
  }

  /** Poses the first `count` slots. */
  run(renderer: WebGLRenderer, count: number): void {
    const [before, clears] = [renderer.getRenderTarget(), renderer.autoClear];
    renderer.autoClear = false;
    this.controlTable.needsUpdate = true;
    this.draw(renderer, this.blend, count);
    for (const round of this.rounds) {
      this.placing.value = round;
      this.draw(renderer, this.place, count);
    }
    renderer.autoClear = clears;
    renderer.setRenderTarget(before);
  }

  /** Reads back where a slot's joints are, in the character's frame. This waits for the GPU. */
  joints(renderer: WebGLRenderer, slot: number): Vector3[] {
    const { parents, positions } = this.character;
    const [x, y] = [slot % SLOTS_ACROSS, Math.floor(slot / SLOTS_ACROSS) * parents.length];
    const [turns, spots] = [0, 1].map((texture) => {
      const bits = new Uint32Array(4 * parents.length);
      renderer.readRenderTargetPixels(this.targets[0], x, y, 1, parents.length, bits, undefined, texture);
      return new Float32Array(bits.buffer);
    });
    return parents.map((_, joint) =>
      new Vector3()
        .fromArray(positions, 3 * joint)
        .applyQuaternion(new Quaternion().fromArray(turns, 4 * joint))
        .add(new Vector3().fromArray(spots, 4 * joint)),
    );
  }

  release(): void {
    for (const target of this.targets) target.dispose();
    for (const pass of [this.blend, this.place]) release(pass);
  }

  private extent(slots: number): [width: number, height: number] {
    return [Math.min(slots, SLOTS_ACROSS), Math.ceil(slots / SLOTS_ACROSS) * this.character.parents.length];
  }

  private draw(renderer: WebGLRenderer, pass: Mesh, count: number): void {
    const [target] = this.targets.reverse();
    target.viewport.set(0, 0, ...this.extent(count));
    renderer.setRenderTarget(target);
    renderer.render(pass, NO_CAMERA);
    [this.uniforms.turns.value, this.uniforms.spots.value] = target.textures;
  }
}
