import { inflate } from "./block";
import type { Manifest } from "./manifest";
import { Reel, shortestTurn } from "./reel";
import { Relief } from "./relief";
import type { Cast, Snapshot } from "./snapshot";
import { Tracks } from "./tracks";

/** The `state` channel holds this where an agent is not in the frame, and otherwise its state plus one. */
const ABSENT = 0;

/** A take that stays packed: its crowd, and the tracks of its markers and guides. */
export class PackedTake {
  readonly tracks: Tracks;
  readonly relief: Relief;
  /** The stands, as decor/stands.py lists them. */
  readonly boxes: Float32Array;
  readonly seats: Float32Array;
  private readonly reel: Reel;

  constructor(
    readonly manifest: Manifest,
    readonly cast: Cast,
    read: (name: string) => ArrayBuffer,
  ) {
    this.reel = new Reel(manifest.frameCount, manifest.crowd, (index) => read(`crowd-${index}`));
    this.relief = new Relief(new Float32Array(read("set-vertices")), new Uint32Array(read("set-triangles")));
    this.boxes = new Float32Array(read("set-boxes"));
    this.seats = new Float32Array(read("set-seats"));
    this.tracks = new Tracks(manifest, this.relief, (index) => read(`tracks-${index}`));
  }

  /** Fills `out` with the crowd `playhead` frames after the first. Between frames, the earlier one says who is there. */
  sample(playhead: number, out: Snapshot): void {
    out.count = 0;
    if (this.manifest.frameCount === 0) return;
    const { earlier, later, blend } = this.reel.bracket(playhead);
    const [from, fromRow] = earlier;
    const [to, toRow] = later;
    const units = this.reel.units;
    const a = from.channels;
    let column = 0;
    for (let agent = 0; agent < from.ids.length; agent++) {
      const i = fromRow + agent;
      if (a.state[i] === ABSENT) continue;
      const id = from.ids[agent];
      while (column < to.ids.length - 1 && to.ids[column] < id) column++;
      const stays = to.ids[column] === id && to.channels.state[toRow + column] !== ABSENT;
      const glides = stays && !to.channels.jumped?.[toRow + column];
      const b = glides ? to.channels : a;
      const j = glides ? toRow + column : i;
      const n = out.count++;
      out.id[n] = id;
      out.x[n] = (a.x[i] + blend * (b.x[j] - a.x[i])) * units.x;
      out.y[n] = (a.y[i] + blend * (b.y[j] - a.y[i])) * units.y;
      out.z[n] = (a.z[i] + blend * (b.z[j] - a.z[i])) * units.z;
      out.speed[n] = (a.speed[i] + blend * (b.speed[j] - a.speed[i])) * units.speed;
      out.travelled[n] = (a.travelled[i] + blend * (b.travelled[j] - a.travelled[i])) * units.travelled;
      const turn = shortestTurn((b.heading[j] - a.heading[i]) * units.heading);
      out.heading[n] = shortestTurn(a.heading[i] * units.heading + blend * turn);
      out.state[n] = a.state[i] - 1;
      if (a.sitting) out.sitting[n] = (a.sitting[i] + blend * (b.sitting[j] - a.sitting[i])) * units.sitting;
      if (!a.pitch) continue; // Only a take with fliers has these two.
      out.pitch[n] = (a.pitch[i] + blend * (b.pitch[j] - a.pitch[i])) * units.pitch;
      out.bank[n] = a.bank[i] * units.bank + blend * shortestTurn((b.bank[j] - a.bank[i]) * units.bank);
    }
  }
}

/** The take that export/html.py wrote into this page. */
export function embeddedTake(): PackedTake {
  const text = (id: string) => document.getElementById(id)?.textContent ?? "";
  const read = (id: string) => inflate(text(id));
  const cast = {
    group: new Int32Array(read("cast-group")),
    radius: new Float32Array(read("cast-radius")),
    pace: new Float32Array(read("cast-speed")),
  };
  return new PackedTake(JSON.parse(text("manifest")), cast, read);
}
