import { unzlibSync } from "fflate";
import type { Manifest } from "../../data/manifest";
import { PackedTake } from "../../data/take";
import type { Run } from "../link/commands";
import { ask } from "../link/link";

/** Of packed frames that are kept. The furthest from the playhead go first. */
const MOST_BYTES = 24_000_000;
const MOST_BLOCKS = 400;
/** Blocks from the playhead on that are fetched as drafts, and then fetched again fully animated. */
const AHEAD = { paused: 2, playing: 3, animated: 6 };
/** Seconds after a frame that can still change its poses. */
const FORESIGHT = 7.5;
const RETRY_MILLISECONDS = 500;

/** A very large crowd has only drafts. */
export type Plan = Manifest & { isAnimated: boolean };

export interface Bundle<Head> {
  plan: Head;
  parts: Map<string, Uint8Array>;
}

/** What `bundle` in studio/footage.py makes. */
export async function fetchBundle<Head>(address: string): Promise<Bundle<Head> | undefined> {
  const buffer = await (await ask(address))?.arrayBuffer().catch(() => undefined);
  if (!buffer) return undefined;
  let start = 4 + new DataView(buffer).getUint32(0, true);
  const head = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, start - 4)));
  const parts = new Map<string, Uint8Array>();
  for (const [name, length] of head.parts) {
    parts.set(name, new Uint8Array(buffer, start, length));
    start += length;
  }
  return { plan: head.plan, parts };
}

/** One run's take, of which only the frames about the playhead are fetched. */
export class Footage {
  readonly take: PackedTake;
  /** In all, so far. */
  fetchedBytes = 0;
  private readonly blocks = new Map<number, { packed: Uint8Array; isDraft: boolean; end: number }>();
  private readonly isAnimated: boolean;
  private fetching = false;

  constructor(
    public run: Run,
    { plan, parts }: Bundle<Plan>,
    private readonly onChange: () => void,
  ) {
    this.isAnimated = plan.isAnimated;
    const packed = (name: string) => parts.get(name) ?? this.blocks.get(Number(name.split("-")[1]))?.packed;
    this.take = new PackedTake(plan, (name) => unzlibSync(packed(name) ?? new Uint8Array()).buffer as ArrayBuffer);
  }

  get last(): number {
    return this.take.manifest.frameCount - 1;
  }

  has(playhead: number): boolean {
    return [Math.floor(playhead), Math.ceil(playhead)].every(
      (frame) => Math.min(frame, this.last) < (this.blocks.get(this.blockOf(frame))?.end ?? 0),
    );
  }

  /** Another value whenever the frame there would be drawn otherwise. */
  versionAt(playhead: number): unknown {
    return this.has(playhead) && this.blocks.get(this.blockOf(playhead));
  }

  /** Fetches the block that is most needed, if any is. */
  async want(playhead: number, playing: boolean): Promise<void> {
    const count = this.blockOf(this.last) + 1;
    const ahead = (many: number) => Array.from({ length: many }, (_, i) => (this.blockOf(playhead) + i) % count);
    const { crowd, fps } = this.take.manifest;
    const [size, stored] = [crowd.framesPerBlock, this.run.frames];
    // Part of a block is worth fetching only to show the playhead's frame.
    const isWhole = (index: number) => stored > this.last || stored >= (index + 1) * size;
    const isUrgent = (index: number) => index === this.blockOf(playhead) && !this.has(playhead) && stored > playhead;
    const isBehind = (index: number) => (this.blocks.get(index)?.end ?? 0) < Math.min((index + 1) * size, stored);
    const lacks = (index: number) => (isWhole(index) || isUrgent(index)) && isBehind(index);
    const isSettled = (index: number) => stored > this.last || stored > (index + 1) * size + FORESIGHT * fps;
    const improves = (index: number) =>
      this.isAnimated && isSettled(index) && (this.blocks.get(index)?.isDraft ?? true);
    const missing = ahead(playing ? AHEAD.playing : AHEAD.paused).find(lacks);
    const index = missing ?? ahead(playing ? AHEAD.animated : AHEAD.paused).find(improves);
    if (this.fetching || index === undefined) return;
    this.fetching = true;
    const isDraft = missing !== undefined;
    const response = await ask(`runs/${this.run.id}/blocks/${index}?draft=${isDraft}`);
    const buffer = await response?.arrayBuffer().catch(() => undefined);
    if (buffer) this.keep(index, new Uint8Array(buffer, 1), isDraft, index * size + new Uint8Array(buffer)[0]);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    this.fetching = false;
    this.onChange();
  }

  private blockOf(frame: number): number {
    return Math.floor(Math.min(frame, this.last) / this.take.manifest.crowd.framesPerBlock);
  }

  private keep(index: number, packed: Uint8Array, isDraft: boolean, end: number): void {
    this.fetchedBytes += packed.length;
    this.blocks.set(index, { packed, isDraft, end });
    this.take.frames.forget(index);
    const count = this.blockOf(this.last) + 1;
    const away = (other: number) => Math.min(Math.abs(other - index), count - Math.abs(other - index));
    const most = Math.max(Math.min(MOST_BYTES / packed.length, MOST_BLOCKS), 2 * AHEAD.animated);
    for (const far of [...this.blocks.keys()].sort((a, b) => away(a) - away(b)).slice(most)) this.blocks.delete(far);
  }
}
