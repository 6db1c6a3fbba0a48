/** The numbers from which a pose follows, in the order of CONTROLS in motion/controls.py, which explains them. */
// biome-ignore format: a row is a texel of posing/mixing.glsl
export const CONTROLS = [
  "clock", "phase", "gait", "stepping",
  "sitting", "rising", "aloft", "flapping",
  "action", "actionPhase", "acting", "shiftX",
  "shiftY", "shiftZ", "leftX", "leftY",
  "leftZ", "leftYaw", "leftPitch", "rightX",
  "rightY", "rightZ", "rightYaw", "rightPitch",
] as const;

export type ControlName = (typeof CONTROLS)[number];

/** For each control, an entry for each agent. */
export type Controls = Record<ControlName, Float32Array>;

export function makeControls(capacity: number): Controls {
  return Object.fromEntries(CONTROLS.map((name) => [name, new Float32Array(capacity)])) as Controls;
}
