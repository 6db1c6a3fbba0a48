import { CONTROLS, type ControlName, type Controls } from "../data/controls";

/** Slots for poses that are shared. */
export const SHARED_SLOTS = 1024;
/** How finely a shared pose follows an agent's own. */
const STEPS = { phase: 16, sitting: 12, acting: 3, actionPhase: 8 };
/** More than any of those steps, and than the gaits of a character. */
const RADIX = 32;
const STANCE = { idle: 0, sitting: 1, gliding: 2, flapping: 3, firstGait: 4 };

/** Deals out a poser's slots for one picture: to one agent alone, or to all whose poses are roughly alike. */
export class Slots {
  count = 0;
  private readonly shared = new Map<number, number>();
  private columns: Float32Array[] = [];

  constructor(private readonly values: Float32Array) {}

  begin(controls: Controls): void {
    this.count = 0;
    this.shared.clear();
    this.columns = CONTROLS.map((name) => controls[name]);
  }

  own(n: number): number {
    const { columns, values } = this;
    for (let k = 0; k < columns.length; k++) values[this.count * columns.length + k] = columns[k][n];
    return this.count++;
  }

  /** The pose leaves out `shift` and the feet. It follows from the rounded controls, whoever asks first. */
  alike(controls: Controls, n: number): number {
    const sitting = Math.round(STEPS.sitting * controls.sitting[n]);
    let stance = STANCE.idle;
    if (controls.aloft[n] > 0.5) stance = controls.flapping[n] > 0.5 ? STANCE.flapping : STANCE.gliding;
    else if (sitting > 0) stance = STANCE.sitting;
    else if (controls.stepping[n] > 0.5) stance = STANCE.firstGait + Math.round(controls.gait[n]);
    const step = stance >= STANCE.flapping ? Math.round(STEPS.phase * controls.phase[n]) % STEPS.phase : sitting;
    const acting = Math.round(STEPS.acting * controls.acting[n]);
    const action = acting > 0 ? controls.action[n] : 0;
    const beat = acting > 0 ? Math.round(STEPS.actionPhase * controls.actionPhase[n]) % STEPS.actionPhase : 0;
    const plain = stance * RADIX + step;
    const key = ((action * RADIX + beat) * RADIX + acting) * RADIX * RADIX + plain;
    const known = this.shared.get(key);
    if (known !== undefined) return known;
    // With the slots half gone, the rest are kept for the stances, which matter more than actions.
    if (this.shared.size >= SHARED_SLOTS / 2) return this.shared.get(plain) ?? this.add(plain, posture(stance, step));
    const acted = { action, acting: acting / STEPS.acting, actionPhase: beat / STEPS.actionPhase };
    return this.add(key, { ...posture(stance, step), ...acted });
  }

  private add(key: number, pose: Pose): number {
    this.values.set(
      CONTROLS.map((name) => pose[name] ?? 0),
      this.count * CONTROLS.length,
    );
    this.shared.set(key, this.count);
    return this.count++;
  }
}

type Pose = Partial<Record<ControlName, number>>;

function posture(stance: number, step: number): Pose {
  const phase = step / STEPS.phase;
  if (stance >= STANCE.firstGait) return { stepping: 1, gait: stance - STANCE.firstGait, phase };
  if (stance === STANCE.flapping) return { aloft: 1, flapping: 1, phase };
  return stance === STANCE.gliding ? { aloft: 1 } : { sitting: step / STEPS.sitting };
}
