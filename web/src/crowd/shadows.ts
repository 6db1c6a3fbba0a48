import { MathUtils, PlaneGeometry, ShaderMaterial } from "three";
import type { Cast } from "../data/cast";
import type { Footing, Relief } from "../data/relief";
import type { Snapshot } from "../data/snapshot";
import { LAYER } from "../theme";
import { Batch } from "./batch";
import fragmentShader from "./shadow.frag?raw";
import vertexShader from "./shadow.vert?raw";
import type { Sight } from "./sight";

/** Body radii at which a shadow has faded out. Mirrored in shadow.vert. */
const REACH = 2.3;
/** Metres by which a walker is above or below the ground as it takes a step. */
const STEP = 0.15;
const DARKNESS = { standing: 0.5, airborne: 0.25, lowFlier: 0.35, highFlier: 0.1 };
/** Metres up at which a flier's shadow is faintest, and the radius of that shadow's core as a share of its span. */
const HIGH = 10;
const FLIER_CORE = 0.27;

/** A soft shadow under each agent and, seen from above, the mark of its body. One draw call. */
export class Shadows extends Batch {
  private readonly level: Footing = { z: 0, slopeX: 0, slopeY: 0 };

  constructor(
    private readonly cast: Cast,
    private readonly relief: Relief,
    private readonly flying: number,
    private readonly sight: Sight,
  ) {
    const material = new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false });
    super(new PlaneGeometry(2, 2), material, ["place", "shape", "look"]);
    this.renderOrder = LAYER.shadows;
  }

  underWalker(snapshot: Snapshot, n: number): void {
    const darkness = snapshot.state[n] === this.flying ? DARKNESS.airborne : DARKNESS.standing;
    this.lay(snapshot, n, this.floor(snapshot, n), this.cast.radius[snapshot.id[n]], darkness, 1);
  }

  /** A flier drawn `grown` times larger than life casts a thinner shadow, or a far flock's would be a black hole. */
  underFlier(snapshot: Snapshot, n: number, span: number, grown: number): void {
    const floor = this.floor(snapshot, n);
    const high = MathUtils.smoothstep(snapshot.z[n] - floor.z, 0, HIGH);
    const darkness = MathUtils.lerp(DARKNESS.lowFlier, DARKNESS.highFlier, high) * Math.max(1 / grown, 0.3);
    this.lay(snapshot, n, floor, FLIER_CORE * span, darkness, 0);
  }

  /** The ground, unless the agent stands on something higher. */
  private floor({ x, y, z, state }: Snapshot, n: number): Footing {
    const ground = this.relief.under(x[n], y[n]);
    if (state[n] === this.flying || (!this.relief.flat && Math.abs(z[n] - ground.z) < STEP)) return ground;
    this.level.z = z[n];
    return this.level;
  }

  private lay(snapshot: Snapshot, n: number, floor: Footing, radius: number, darkness: number, marked: number): void {
    const { id, x, y, heading } = snapshot;
    if (!this.sight.sees(x[n], y[n], floor.z, REACH * radius)) return;
    const { colours, looks, look } = this.cast;
    const colour = 4 * looks[look[id[n]]].firstColour;
    this.write(x[n], y[n], floor.z, heading[n] * MathUtils.DEG2RAD)
      .write(floor.slopeX, floor.slopeY, radius, darkness)
      .write(colours[colour], colours[colour + 1], colours[colour + 2], marked);
  }
}
