/** Unpacks what export/html_blocks.py packs. */

import { unzlibSync } from "fflate";
import type { Channel, ChannelName } from "./manifest";

/** Stands in for a difference that a byte cannot hold; the next of the block's wide values is meant. */
const WIDE = -128;

/** Consecutive frames. A channel has a row for each frame and a column for each of `ids`. */
export interface Block {
  ids: Int32Array;
  channels: Record<ChannelName, Int32Array>;
}

export function inflate(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return unzlibSync(bytes).buffer as ArrayBuffer;
}

/** Undoes one differencing of rows that are `width` long. */
function accumulate(values: Int32Array, width: number): void {
  for (let i = width; i < values.length; i++) values[i] += values[i - width];
}

export function unpackBlock(buffer: ArrayBuffer, layout: Channel[]): Block {
  const [frames, agents, wideCount] = new Int32Array(buffer, 0, 3);
  const wide = new Int32Array(buffer, 12, wideCount);
  const narrow = new Int8Array(buffer, 12 + wide.byteLength);
  let nextWide = 0;
  let nextNarrow = 0;

  function read(count: number): Int32Array {
    const values = new Int32Array(count);
    for (let i = 0; i < count; i++) {
      const value = narrow[nextNarrow++];
      values[i] = value === WIDE ? wide[nextWide++] : value;
    }
    return values;
  }

  const ids = read(agents);
  accumulate(ids, 1);
  const channels = {} as Block["channels"];
  for (const { name, order } of layout) {
    channels[name] = read(frames * agents);
    for (let pass = 0; pass < order; pass++) accumulate(channels[name], agents);
  }
  return { ids, channels };
}
