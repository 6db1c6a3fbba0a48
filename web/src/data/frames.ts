import type { Cast } from "./cast";
import { CONTROLS } from "./controls";
import type { ChannelName, Manifest } from "./manifest";
import { type Bracket, Reel, shortestTurn } from "./reel";
import type { Snapshot } from "./snapshot";

/** The `state` channel holds this where an agent is not in the frame, and otherwise its state plus one. */
const ABSENT = 0;
/** In place of an agent's cell in the later frame, if it leaves or jumps before then. */
const HELD = -1;
const STRAIGHT = CONTROLS.filter((name) => !["clock", "phase", "action", "actionPhase"].includes(name));

/** The crowd's packed frames, and what lies between them. */
export class Frames {
  private readonly reel: Reel;
  /** Each agent's cells in the two frames about the playhead. */
  private readonly earlier: Int32Array;
  private readonly later: Int32Array;

  constructor(
    private readonly manifest: Pick<Manifest, "frameCount" | "fps" | "crowd">,
    private readonly cast: Cast,
    readBlock: (index: number) => ArrayBuffer,
  ) {
    this.reel = new Reel(manifest.frameCount, manifest.crowd, readBlock);
    this.earlier = new Int32Array(cast.group.length);
    this.later = new Int32Array(cast.group.length);
  }

  /** Fills `out` with the crowd `playhead` frames after the first. Between frames, the earlier one says who is there. */
  sample(playhead: number, out: Snapshot): void {
    out.count = 0;
    if (this.manifest.frameCount === 0) return;
    const bracket = this.reel.bracket(playhead);
    const { count, id, controls } = this.pair(bracket, out);
    for (const name of ["x", "y", "z", "speed", "pitch"] as const) this.glide(bracket, name, out[name], count);
    for (const name of ["heading", "bank"] as const) this.turn(bracket, name, out[name], count);
    for (const name of STRAIGHT) this.glide(bracket, name, controls[name], count);
    for (const name of ["phase", "actionPhase"] as const) this.cycle(bracket, name, out);
    const { tempo, headStart } = this.cast;
    const seconds = playhead / this.manifest.fps;
    for (let n = 0; n < count; n++) controls.clock[n] = tempo[id[n]] * seconds + headStart[id[n]];
  }

  forget(block: number): void {
    this.reel.forget(block);
  }

  private pair({ earlier: [from, fromRow], later: [to, toRow] }: Bracket, out: Snapshot): Snapshot {
    const { state } = from.channels;
    const { state: nextState, jumped } = to.channels;
    let column = 0;
    for (let agent = 0; agent < from.ids.length; agent++) {
      if (state[fromRow + agent] === ABSENT) continue;
      const id = from.ids[agent];
      while (column < to.ids.length - 1 && to.ids[column] < id) column++;
      const stays = to.ids[column] === id && nextState[toRow + column] !== ABSENT;
      const n = out.count++;
      out.id[n] = id;
      out.state[n] = state[fromRow + agent] - 1;
      this.earlier[n] = fromRow + agent;
      this.later[n] = stays && !jumped[toRow + column] ? toRow + column : HELD;
    }
    return out;
  }

  private tables({ earlier: [from], later: [to] }: Bracket, name: ChannelName) {
    const used = from.used.has(name) || to.used.has(name);
    return { a: from.channels[name], b: to.channels[name], unit: this.reel.units[name], used };
  }

  private glide(bracket: Bracket, name: ChannelName, out: Float32Array | Float64Array, count: number): void {
    const { a, b, unit, used } = this.tables(bracket, name);
    const { earlier, later } = this;
    if (!used) out.fill(0, 0, count);
    for (let n = 0; used && n < count; n++) {
      const start = a[earlier[n]];
      out[n] = (later[n] === HELD ? start : start + bracket.blend * (b[later[n]] - start)) * unit;
    }
  }

  private turn(bracket: Bracket, name: ChannelName, out: Float32Array, count: number): void {
    const { a, b, unit, used } = this.tables(bracket, name);
    const { earlier, later } = this;
    if (!used) out.fill(0, 0, count);
    for (let n = 0; used && n < count; n++) {
      const start = a[earlier[n]];
      const turn = later[n] === HELD ? 0 : shortestTurn((b[later[n]] - start) * unit);
      out[n] = shortestTurn(start * unit + bracket.blend * turn);
    }
  }

  /**
   * A phase is stored with its whole cycles, since a thinned page may leave out more than half of one. A frame in which
   * it has no weight says nothing of it, so there the other frame's holds.
   */
  private cycle(bracket: Bracket, name: "phase" | "actionPhase", { count, controls }: Snapshot): void {
    const acts = name === "actionPhase";
    const { a, b, unit } = this.tables(bracket, name);
    const weight = this.tables(bracket, acts ? "acting" : "stepping");
    const other = this.tables(bracket, acts ? "acting" : "flapping");
    const action = this.tables(bracket, "action");
    const out = controls[name];
    for (let n = 0; (weight.used || other.used) && n < count; n++) {
      const i = this.earlier[n];
      const j = this.later[n];
      const showsLater = j !== HELD && weight.b[j] + other.b[j] > 0;
      const begins = showsLater && weight.a[i] + other.a[i] === 0;
      const goesOn = showsLater && !(acts && action.a[i] !== action.b[j]);
      const cycles = (begins ? b[j] : goesOn ? a[i] + bracket.blend * (b[j] - a[i]) : a[i]) * unit;
      out[n] = cycles - Math.floor(cycles);
      if (acts) controls.action[n] = begins ? action.b[j] : action.a[i];
    }
  }
}
