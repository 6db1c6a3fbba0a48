/** Unpacks what export/html_blocks.py packs. */

import { unzlibSync } from "fflate";
import type { Channel, ChannelName } from "./manifest";

/** Stands in for a difference that a byte cannot hold; the next of the block's wide values is meant. */
const WIDE = -128;
const HEADER = 4;

/** Consecutive frames. A channel has a row for each frame and a column for each of `ids`. */
export interface Block {
  ids: Int32Array;
  channels: Record<ChannelName, Int32Array>;
  /** The channels that are not 0 throughout. */
  used: Set<ChannelName>;
}

export function inflate(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unzlibSync(bytes).buffer as ArrayBuffer;
}

/** Undoes one differencing of rows that are `width` long, from a row on. */
function accumulate(values: Int32Array, width: number, row: number): void {
  for (let i = row * width; i < values.length; i++) values[i] += values[i - width];
}

export function unpackBlock(buffer: ArrayBuffer, layout: Channel[]): Block {
  const [frames, agents, wideCount, usedCount] = new Int32Array(buffer, 0, HEADER);
  const wide = new Int32Array(buffer, 4 * HEADER, wideCount);
  const narrow = new Int8Array(buffer, 4 * HEADER + wide.byteLength);
  let nextWide = 0;
  let nextNarrow = 0;

  function read(rows: number, columns: number): Int32Array {
    const values = new Int32Array(rows * columns);
    for (let column = 0; column < columns; column++) {
      for (let i = column; i < values.length; i += columns) {
        const value = narrow[nextNarrow++];
        values[i] = value === WIDE ? wide[nextWide++] : value;
      }
    }
    return values;
  }

  const used = Array.from(read(usedCount, 1), (index) => layout[index]);
  const ids = read(agents, 1);
  accumulate(ids, 1, 1);
  const zeros = new Int32Array(frames * agents);
  const channels = Object.fromEntries(layout.map(({ name }) => [name, zeros])) as Block["channels"];
  for (const { name, order } of used) {
    channels[name] = read(frames, agents);
    for (let row = order; row > 0; row--) accumulate(channels[name], agents, row);
  }
  return { ids, channels, used: new Set(used.map(({ name }) => name)) };
}

/** A block of one channel, in that channel's units. */
export function unpackTable(buffer: ArrayBuffer, channel: Channel): Float32Array {
  return new Float32Array(unpackBlock(buffer, [channel]).channels[channel.name]).map((value) => value * channel.unit);
}
