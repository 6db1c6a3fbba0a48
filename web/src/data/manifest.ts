/** What a page says about its take. export/html.py writes it. Lengths are metres from `origin`. */

export type Point = [x: number, y: number];

/** An outline followed by its holes. No ring repeats its first point. */
export type Polygon = Point[][];

export type Bounds = [x0: number, y0: number, x1: number, y1: number];

export interface SetPlan {
  ground: Polygon[];
  /** A band just outside the ground, where its edge stops the crowd. */
  kerb: Polygon[];
  obstacles: { polygons: Polygon[]; height: number | null }[];
  goals: { group: number; polygons: Polygon[]; points: Point[]; radius: number }[];
}

export interface Group {
  name: string;
  colour: string;
  size: number;
}

export type ChannelName = "x" | "y" | "z" | "heading" | "speed" | "travelled" | "state";

/** Whole multiples of `unit`, differenced `order` times from frame to frame. */
export interface Channel {
  name: ChannelName;
  unit: number;
  order: number;
}

export interface Manifest {
  name: string;
  fps: number;
  startFrame: number;
  frameCount: number;
  plannedFrames: number;
  /** The page holds every `frameStep`th frame of the take, and the last. */
  frameStep: number;
  framesPerBlock: number;
  channels: Channel[];
  states: string[];
  origin: [number, number, number];
  /** Where the crowd goes during the shot. */
  action: Bounds;
  groups: Group[];
  set: SetPlan;
}
