import {
  DirectionalLight,
  ExtrudeGeometry,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  ShapeGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Manifest, Point, Polygon, SetPlan } from "../data/manifest";
import { COLOURS, LAYER, SUN } from "../theme";
import { buildGround } from "./ground";
import { lines, sides, toShapes } from "./shapes";

/** Metres. Waist high, so that an obstacle with no height of its own hides nobody. */
const OBSTACLE_HEIGHT = 1;
const KERB_HEIGHT = 0.3;
/** With more points than this in a goal, each is marked by a diamond and not a ring. */
const RINGS_MOST = 5000;

function solids(blocks: { polygons: Polygon[]; height: number }[], colour: string): Object3D[] {
  if (blocks.length === 0) return [];
  const prisms = blocks.map(
    ({ polygons, height }) => new ExtrudeGeometry(toShapes(polygons), { depth: height, bevelEnabled: false }),
  );
  // Pushed back a little, so that the lines along their top edges win.
  const material = new MeshLambertMaterial({ color: colour, polygonOffset: true, polygonOffsetFactor: 1 });
  return [new Mesh(mergeGeometries(prisms), material)];
}

function ringAbout([x, y]: Point, radius: number, corners: number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

function goalMarks({ polygons, points, radius }: SetPlan["goals"][number], colour: string): Object3D[] {
  const corners = points.length > RINGS_MOST ? 4 : 16;
  const rings = [...polygons.flat(), ...points.map((point) => ringAbout(point, 1.4 * radius, corners))];
  const wash = new MeshBasicMaterial({ color: colour, transparent: true, opacity: 0.12, depthWrite: false });
  const marks = [
    new Mesh(new ShapeGeometry(toShapes(polygons)), wash),
    lines(sides(rings, 0), colour, points.length > 0 ? 1.2 : 2),
  ];
  for (const mark of marks) mark.renderOrder = LAYER.goals;
  return marks;
}

function lights(): Object3D[] {
  const sky = new HemisphereLight("#ffffff", "#c4c9d4", 1.5);
  sky.position.set(0, 0, 1);
  const sun = new DirectionalLight("#fff6ea", 1.5);
  sun.position.copy(SUN);
  return [sky, sun];
}

/** Everything that stands still: ground, kerb, obstacles, goals, and the light on them. */
export function buildSet({ set, groups, origin }: Pick<Manifest, "set" | "groups" | "origin">): Group {
  const obstacles = set.obstacles.map(({ polygons, height }) => ({ polygons, height: height ?? OBSTACLE_HEIGHT }));
  const edges = [{ polygons: set.ground, height: KERB_HEIGHT }, ...obstacles].flatMap(({ polygons, height }) =>
    sides(polygons.flat(), height),
  );
  return new Group().add(
    buildGround(set.ground, origin),
    ...solids([{ polygons: set.kerb, height: KERB_HEIGHT }], COLOURS.kerb),
    ...solids(obstacles, COLOURS.obstacle),
    lines(edges, COLOURS.edge, 1),
    ...set.goals.flatMap((goal) => goalMarks(goal, groups[goal.group].colour)),
    ...lights(),
  );
}
