import { Color, Mesh, ShaderMaterial, ShapeGeometry, Vector2 } from "three";
import type { Polygon } from "../data/manifest";
import { COLOURS, LAYER } from "../theme";
import fragmentShader from "./ground.frag?raw";
import vertexShader from "./ground.vert?raw";
import { toShapes } from "./shapes";

/** The floor, ruled at the scene's whole metres and tens of metres. */
export function buildGround(polygons: Polygon[], origin: number[]): Mesh {
  const uniforms = {
    floorColour: { value: new Color(COLOURS.ground) },
    gridColour: { value: new Color(COLOURS.grid) },
    gridShift: { value: new Vector2(origin[0] % 10, origin[1] % 10) },
  };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthWrite: false });
  const ground = new Mesh(new ShapeGeometry(toShapes(polygons)), material);
  ground.renderOrder = LAYER.ground;
  return ground;
}
