import { type Block, unpackBlock } from "./block";
import type { ChannelName, Packing } from "./manifest";

/** Interpolation needs two blocks at most; a third makes scrubbing to and fro cheap. */
const CACHED_BLOCKS = 3;

export const shortestTurn = (degrees: number) => degrees - 360 * Math.round(degrees / 360);

/** A stored frame: its block, and where its row starts there. */
export type Row = [block: Block, start: number];

/** The stored frames on either side of the playhead, and how far it is from one to the other. */
export type Bracket = { earlier: Row; later: Row; blend: number };

/** Frames that stay packed, but for the blocks about the playhead. */
export class Reel {
  readonly units: Record<ChannelName, number>;
  private readonly cache = new Map<number, Block>();

  constructor(
    private readonly frameCount: number,
    private readonly packing: Packing,
    private readonly readBlock: (index: number) => ArrayBuffer,
  ) {
    this.units = Object.fromEntries(packing.channels.map(({ name, unit }) => [name, unit])) as typeof this.units;
  }

  value([block, start]: Row, name: ChannelName, column = 0): number {
    return block.channels[name][start + column] * this.units[name];
  }

  bracket(playhead: number): Bracket {
    const { frameStep } = this.packing;
    const last = this.frameCount - 1;
    if (playhead >= last) {
      const row = this.locate(Math.ceil(last / frameStep));
      return { earlier: row, later: row, blend: 0 };
    }
    const stored = Math.floor(playhead / frameStep);
    const start = stored * frameStep;
    const blend = (playhead - start) / Math.min(frameStep, last - start);
    return { earlier: this.locate(stored), later: this.locate(blend > 0 ? stored + 1 : stored), blend };
  }

  /** For when a block has been replaced. */
  forget(index: number): void {
    this.cache.delete(index);
  }

  private locate(stored: number): Row {
    const { framesPerBlock, channels } = this.packing;
    const index = Math.floor(stored / framesPerBlock);
    const block = this.cache.get(index) ?? unpackBlock(this.readBlock(index), channels);
    // A Map keeps its order of insertion, so its first key is the one unused for longest.
    this.cache.delete(index);
    this.cache.set(index, block);
    if (this.cache.size > CACHED_BLOCKS) this.cache.delete([...this.cache.keys()][0]);
    return [block, (stored % framesPerBlock) * block.ids.length];
  }
}
