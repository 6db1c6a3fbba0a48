/** What a page says about its take. export/html.py writes it. Lengths are metres from `origin`. */

import type { Look } from "./cast";
import type { ControlName } from "./controls";

export type Point = [x: number, y: number];
export type Spot = [x: number, y: number, z: number];

/** An outline followed by its holes. No ring repeats its first point. */
export type Polygon = Point[][];

export type Bounds = [x0: number, y0: number, x1: number, y1: number];

/** What is given in a marker's frame has that marker's index among the curves, and anything else has null. */
export interface Following {
  marker: number | null;
}

export interface SetPlan {
  ground: Polygon[];
  /** A band just outside the ground, where its edge stops the crowd. */
  kerb: Polygon[];
  /** A height counts from `base`, or with none from the ground under each point. */
  obstacles: (Following & { polygons: Polygon[]; height: number | null; base: number | null })[];
}

/** A goal, or a spawn that stays in use or moves. */
export interface Area extends Following {
  role: "goal" | "spawn";
  group: number;
  polygons: Polygon[];
  points: Point[];
  radius: number;
  /** A goal's place in its group's sequence, and where to write it. */
  label: { text: string; at: Point } | null;
}

export interface GuidePlan {
  groups: number[];
  width: number;
  /** The band on the floor. A guide in the air has none, and is drawn along its path. */
  band: Polygon[] | null;
}

/** A marker, or a guide and its particle. */
export interface Curve {
  name: string;
  path: Spot[];
  keys: Spot[];
  turns: boolean;
  /** Whether a hero is on it, whom a gizmo would hide. */
  ridden: boolean;
  guide: GuidePlan | null;
}

export interface Group {
  name: string;
  colour: string;
  size: number;
}

/** `Character` in cast.ts adds the arrays that are packed beside this. */
export interface CharacterPlan {
  kind: "person" | "bird" | "cart" | "own";
  flies: boolean;
  /** Metres: its greatest extent at rest, and how far from its origin any pose takes any part of it. */
  size: number;
  reach: number;
  /** These five are `Tables` in motion/playbook.py. */
  parents: number[];
  isUpper: boolean[];
  legs: [hip: number, knee: number, ankle: number][];
  clips: [firstRow: number, steps: number, seconds: number][];
  gaits: number;
  poseChannel: Channel;
  /** How many levels of detail each build has, and whether the last is a mere speck. */
  bodies: number[];
  hasSpeck: boolean;
  textures: number;
}

type CrowdChannel = "speed" | "state" | "pitch" | "bank" | ControlName;
type TrackChannel = "scaleX" | "scaleY" | "strength" | "targetX" | "targetY" | "targetZ" | "lens";
export type ChannelName = "x" | "y" | "z" | "heading" | "jumped" | "pose" | CrowdChannel | TrackChannel;

/** Whole multiples of `unit`, differenced `order` times from frame to frame. */
export interface Channel {
  name: ChannelName;
  unit: number;
  order: number;
}

export interface Packing {
  /** The page holds every `frameStep`th frame of the take, and the last. */
  frameStep: number;
  framesPerBlock: number;
  channels: Channel[];
}

export interface Manifest {
  name: string;
  fps: number;
  startFrame: number;
  frameCount: number;
  plannedFrames: number;
  crowd: Packing;
  /** A large take leaves the feet where the clips put them. */
  plantsFeet: boolean;
  tracks: Packing;
  /** The scene's own camera, if it has keys. */
  camera: Packing | null;
  states: string[];
  origin: Spot;
  /** Where the crowd goes during the shot, and the seats. */
  action: Bounds;
  /** The lowest and the highest floor there. */
  levels: [low: number, high: number];
  /** Degrees from +X: where the seats face, if most of them agree. */
  gaze: number | null;
  /** The top of the air space; 0 if nobody leaves the ground. */
  ceiling: number;
  groups: Group[];
  characters: CharacterPlan[];
  looks: Look[];
  set: SetPlan;
  aids: { areas: Area[]; curves: Curve[] };
  markersLeftOut: number;
}
