/** Who the agents are, and the characters that they look like. export/html_cast.py packs it. */

import { unpackTable } from "./block";
import type { CharacterPlan, Manifest } from "./manifest";

/** One level of detail of one build, in the bind pose: `Mesh` in rig/mesh.py. Whole types stand for shares of 1. */
export interface Skin {
  vertices: Float32Array;
  normals: Int8Array;
  triangles: Uint32Array;
  joints: Uint16Array;
  weights: Uint16Array;
  materials: Uint16Array;
  /** Square roots of the linear shades, which keeps dark ones apart. */
  shades: Uint8Array;
  /** u, v and the index among the character's textures, or -1. Empty if it shows none. */
  uvs: Float32Array;
}

export interface Character extends Omit<CharacterPlan, "bodies" | "textures"> {
  /** Each joint's x, y and z in the bind pose. */
  positions: Float32Array;
  /** For each row of the clips, seven numbers for each joint and then for each ankle's track. */
  poses: Float32Array;
  /** For each build, its levels of detail, the finest first. */
  bodies: Skin[][];
  /** Square pictures of one size. */
  textures: Blob[];
}

/** A build and its colours, which several agents share. */
export interface Look {
  character: number;
  body: number;
  /** Where its colours start: the group's own, and then one for each material. */
  firstColour: number;
}

/** What never changes about the agents. The index of a typed array, but for `colours`, is the agent's id. */
export interface Cast {
  characters: Character[];
  looks: Look[];
  /** Linear red, green, blue and one unused number. */
  colours: Float32Array;
  group: Int32Array;
  radius: Float32Array;
  look: Int32Array;
  scale: Float32Array;
  /** The `clock` control is `tempo` times the scene time, plus `headStart`. */
  tempo: Float32Array;
  headStart: Float32Array;
}

export type Read = (name: string) => ArrayBuffer;

function readSkin(read: Read): Skin {
  return {
    vertices: new Float32Array(read("vertices")),
    normals: new Int8Array(read("normals")),
    triangles: new Uint32Array(read("triangles")),
    joints: new Uint16Array(read("joints")),
    weights: new Uint16Array(read("weights")),
    materials: new Uint16Array(read("materials")),
    shades: new Uint8Array(read("shades")),
    uvs: new Float32Array(read("uvs")),
  };
}

const within =
  (read: Read, prefix: string): Read =>
  (name) =>
    read(`${prefix}-${name}`);

function readCharacter(plan: CharacterPlan, read: Read): Character {
  return {
    ...plan,
    positions: new Float32Array(read("positions")),
    poses: unpackTable(read("poses"), plan.poseChannel),
    bodies: plan.bodies.map((levels, body) =>
      Array.from({ length: levels }, (_, level) => readSkin(within(read, `${body}-${level}`))),
    ),
    textures: Array.from({ length: plan.textures }, (_, index) => new Blob([read(`texture-${index}`)])),
  };
}

export function readCast({ characters, looks }: Manifest, read: Read): Cast {
  return {
    characters: characters.map((plan, index) => readCharacter(plan, within(read, `character-${index}`))),
    looks,
    colours: new Float32Array(read("cast-colours")),
    group: new Int32Array(read("cast-group")),
    radius: new Float32Array(read("cast-radius")),
    look: new Int32Array(read("cast-look")),
    scale: new Float32Array(read("cast-scale")),
    tempo: new Float32Array(read("cast-tempo")),
    headStart: new Float32Array(read("cast-headStart")),
  };
}
