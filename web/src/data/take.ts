import { type Block, inflate, unpackBlock } from "./block";
import type { ChannelName, Manifest } from "./manifest";
import type { Cast, Snapshot } from "./snapshot";

/** The `state` channel holds this where an agent is not in the frame, and otherwise its state plus one. */
const ABSENT = 0;
/** Interpolation needs two blocks at most; a third makes scrubbing to and fro cheap. */
const CACHED_BLOCKS = 3;

const shortestTurn = (degrees: number) => degrees - 360 * Math.round(degrees / 360);

/** A take that stays packed, and unpacks only the blocks about the playhead. */
export class PackedTake {
  private readonly cache = new Map<number, Block>();
  private readonly units: Record<ChannelName, number>;

  constructor(
    readonly manifest: Manifest,
    readonly cast: Cast,
    private readonly readBlock: (index: number) => ArrayBuffer,
  ) {
    this.units = Object.fromEntries(manifest.channels.map(({ name, unit }) => [name, unit])) as typeof this.units;
  }

  /** Fills `out` with the crowd `playhead` frames after the first. Between frames, the earlier one says who is there. */
  sample(playhead: number, out: Snapshot): void {
    out.count = 0;
    if (this.manifest.frameCount === 0) return;
    const { earlier, later, blend } = this.bracket(playhead);
    const [from, fromRow] = this.locate(earlier);
    const [to, toRow] = this.locate(later);
    const units = this.units;
    const a = from.channels;
    let column = 0;
    for (let agent = 0; agent < from.ids.length; agent++) {
      const i = fromRow + agent;
      if (a.state[i] === ABSENT) continue;
      const id = from.ids[agent];
      while (column < to.ids.length - 1 && to.ids[column] < id) column++;
      const stays = to.ids[column] === id && to.channels.state[toRow + column] !== ABSENT;
      const b = stays ? to.channels : a;
      const j = stays ? toRow + column : i;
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
    }
  }

  /** The stored frames on either side of the playhead, and how far it is from one to the other. */
  private bracket(playhead: number): { earlier: number; later: number; blend: number } {
    const { frameCount, frameStep } = this.manifest;
    const last = frameCount - 1;
    if (playhead >= last) {
      const stored = Math.ceil(last / frameStep);
      return { earlier: stored, later: stored, blend: 0 };
    }
    const earlier = Math.floor(playhead / frameStep);
    const start = earlier * frameStep;
    return { earlier, later: earlier + 1, blend: (playhead - start) / Math.min(frameStep, last - start) };
  }

  /** The block that holds a stored frame, and where that frame's row starts. */
  private locate(stored: number): [Block, number] {
    const { framesPerBlock, channels } = this.manifest;
    const index = Math.floor(stored / framesPerBlock);
    const block = this.cache.get(index) ?? unpackBlock(this.readBlock(index), channels);
    // A Map keeps its order of insertion, so its first key is the one unused for longest.
    this.cache.delete(index);
    this.cache.set(index, block);
    if (this.cache.size > CACHED_BLOCKS) this.cache.delete([...this.cache.keys()][0]);
    return [block, (stored % framesPerBlock) * block.ids.length];
  }
}

/** The take that export/html.py wrote into this page. */
export function embeddedTake(): PackedTake {
  const text = (id: string) => document.getElementById(id)?.textContent ?? "";
  const manifest: Manifest = JSON.parse(text("manifest"));
  const cast = {
    group: new Int32Array(inflate(text("cast-group"))),
    radius: new Float32Array(inflate(text("cast-radius"))),
    pace: new Float32Array(inflate(text("cast-speed"))),
  };
  return new PackedTake(manifest, cast, (index) => inflate(text(`block-${index}`)));
}
