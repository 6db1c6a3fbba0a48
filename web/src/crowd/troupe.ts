import { BufferAttribute, BufferGeometry, Group, ShaderMaterial, Vector3, type WebGLRenderer } from "three";
import type { Character, Look, Skin } from "../data/cast";
import type { Controls } from "../data/controls";
import { Poser } from "../posing/poser";
import { SHARED_SLOTS, Slots } from "../posing/slots";
import type { Table } from "../posing/table";
import transforms from "../posing/transforms.glsl?raw";
import { SUN } from "../theme";
import { Batch } from "./batch";
import { Census } from "./detail";
import fragmentShader from "./figure.frag?raw";
import figureVertex from "./figure.vert?raw";
import type { Placing } from "./placing";
import { loadTextures } from "./textures";

/** So many of a character have a pose of their own, within so many joints in all. The smaller ones share. */
const OWN_POSES = 8192;
const OWN_JOINTS = 2 ** 19;
/** The share of a person's height at which the head begins. */
const NECK = 0.85;
/** A little white keeps a black bird visible against the dark backdrop. */
const FLIER_GLOW = 0.04;

function shapeOf(skin: Skin): BufferGeometry {
  const uvs = skin.uvs.length > 0 ? skin.uvs : new Float32Array(skin.vertices.length).fill(-1);
  return new BufferGeometry()
    .setIndex(new BufferAttribute(skin.triangles, 1))
    .setAttribute("position", new BufferAttribute(skin.vertices, 3))
    .setAttribute("normal", new BufferAttribute(skin.normals, 3, true))
    .setAttribute("joints", new BufferAttribute(new Float32Array(skin.joints), 4))
    .setAttribute("weights", new BufferAttribute(skin.weights, 4, true))
    .setAttribute("material", new BufferAttribute(new Float32Array(skin.materials), 1))
    .setAttribute("shade", new BufferAttribute(skin.shades, 3, true))
    .setAttribute("mapping", new BufferAttribute(uvs, 3));
}

/** Everyone who is one character: a draw call for each build and level, and a few that pose them. */
export class Troupe extends Group {
  readonly census: Census;
  readonly poser: Poser;
  /** Settles once the textures are shown. */
  readonly dressed: Promise<void>;
  private readonly batches: Batch[][];
  private readonly slots: Slots;
  private readonly ownPoses: number;
  private readonly shift = new Vector3();
  private cutoff = { grade: 0, left: 0 };

  constructor(
    readonly character: Character,
    headCount: number,
    colours: Table,
  ) {
    super();
    const { parents, kind, size, flies, textures, bodies } = character;
    this.census = new Census(character);
    this.ownPoses = Math.min(headCount, OWN_POSES, Math.floor(OWN_JOINTS / parents.length));
    this.poser = new Poser(character, this.ownPoses + (headCount > this.ownPoses ? SHARED_SLOTS : 0));
    this.slots = new Slots(this.poser.controls);
    const material = new ShaderMaterial({
      vertexShader: transforms + figureVertex,
      fragmentShader,
      uniforms: {
        ...this.poser.uniforms,
        colours: { value: colours },
        sun: { value: SUN },
        neck: { value: kind === "person" ? NECK * size : 1e9 },
        glow: { value: flies ? FLIER_GLOW : 0 },
      },
    });
    this.dressed = loadTextures(textures, material);
    this.batches = bodies.map((levels) =>
      levels.map((skin) => new Batch(shapeOf(skin), material, ["place", "turn", "role"])),
    );
    this.add(...this.batches.flat());
  }

  /** Starts a picture, once the census is taken. */
  begin(controls: Controls): void {
    this.slots.begin(controls);
    this.cutoff = this.census.cutoff(this.ownPoses);
  }

  /** The slot of an agent's pose. One that is shared has no `shift`, so that goes to the placing. */
  pose(controls: Controls, n: number, grade: number, placing: Placing): number {
    const { cutoff } = this;
    if (grade > cutoff.grade || (grade === cutoff.grade && cutoff.left-- > 0)) return this.slots.own(n);
    this.shift.set(controls.shiftX[n], controls.shiftY[n], controls.shiftZ[n]);
    if (this.shift.lengthSq() > 0) placing.spot.copy(placing.carry(this.shift));
    return this.slots.alike(controls, n);
  }

  enter(look: Look, level: number, slot: number, { spot, turn, scale }: Placing, pixels: number): void {
    this.batches[look.body][level]
      .write(spot.x, spot.y, spot.z, scale)
      .write(turn.x, turn.y, turn.z, turn.w)
      .write(slot, look.firstColour, pixels, 0);
  }

  release(): void {
    this.poser.release();
  }

  finish(renderer: WebGLRenderer): void {
    this.poser.run(renderer, this.slots.count);
    for (const batch of this.batches.flat()) batch.commit();
  }
}
