import type { Cast } from "../data/cast";
import type { Manifest } from "../data/manifest";
import type { Snapshot } from "../data/snapshot";
import { find, setText, textElement } from "./dom";

const figure = new Intl.NumberFormat("en").format;

/** What the viewer must know before trusting the picture. */
function caveats({ frameCount, plannedFrames, markersLeftOut, plantsFeet, crowd: { frameStep } }: Manifest): string[] {
  return [
    frameCount < plannedFrames ? `Incomplete take: ${figure(frameCount)} of ${figure(plannedFrames)} frames.` : "",
    frameStep > 1 ? `This page holds one frame in ${frameStep}; the rest are interpolated.` : "",
    plantsFeet || frameStep > 1 ? "" : "In a take this large, feet are not planted.",
    markersLeftOut > 0 ? `Markers not shown: ${figure(markersLeftOut)}.` : "",
  ].filter(Boolean);
}

/** The shot's name, and each group's colour and head count. */
export class Legend {
  constructor(
    private readonly manifest: Manifest,
    private readonly cast: Cast,
  ) {
    const size = cast.group.length;
    setText("name", manifest.name);
    setText("summary", `${figure(size)} ${size === 1 ? "agent" : "agents"} · ${Number(manifest.fps.toFixed(3))} fps`);
    find("caveats").append(...caveats(manifest).map((text) => textElement("p", "caveat", text)));
    manifest.groups.forEach(({ name, colour }, index) => {
      const swatch = textElement("span", "swatch");
      swatch.style.background = colour;
      const count = textElement("span", "count");
      count.id = `count-${index}`;
      const row = textElement("li", "group");
      row.append(swatch, textElement("span", "group-name", name), count);
      find("groups").append(row);
    });
  }

  show(snapshot: Snapshot): void {
    const present = new Uint32Array(this.manifest.groups.length);
    for (let n = 0; n < snapshot.count; n++) present[this.cast.group[snapshot.id[n]]]++;
    this.manifest.groups.forEach(({ size }, index) => {
      setText(
        `count-${index}`,
        present[index] === size ? figure(size) : `${figure(present[index])} of ${figure(size)}`,
      );
    });
  }
}
