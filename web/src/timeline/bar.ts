import { find, setText } from "../ui/dom";
import type { Clock } from "./clock";

function minutesAndSeconds(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

/** The transport controls: they drive a clock and show its state. */
export class TimelineBar {
  private readonly scrubber = document.querySelector<HTMLInputElement>("#scrubber");
  private readonly speed = find<HTMLSelectElement>("speed");

  constructor(
    private readonly clock: Clock,
    private readonly startFrame: () => number,
  ) {
    find("play").onclick = () => clock.toggle();
    find("back").onclick = () => clock.step(-1);
    find("forward").onclick = () => clock.step(1);
    find("loop").onclick = () => clock.toggleLoop();
    this.speed.onchange = () => clock.setSpeed(Number(this.speed.value));
    const { scrubber } = this;
    scrubber?.setAttribute("max", String(clock.last));
    scrubber?.addEventListener("pointerdown", () => clock.pause());
    scrubber?.addEventListener("input", () => clock.seek(scrubber.valueAsNumber));
  }

  /** Moves along the menu of speeds. */
  shiftSpeed(entries: number): void {
    const option = this.speed.options[this.speed.selectedIndex + entries];
    if (option) this.clock.setSpeed(Number(option.value));
    this.show();
  }

  show(): void {
    const { playhead, playing, loop, speed, seconds, last } = this.clock;
    if (this.scrubber) this.scrubber.value = String(Math.floor(playhead));
    this.scrubber?.style.setProperty("--played", `${Math.min(playhead / Math.max(last, 1), 1) * 100}%`);
    if (this.speed.value !== String(speed)) this.speed.value = String(speed);
    find("play").ariaLabel = playing ? "Pause" : "Play";
    find("loop").ariaPressed = String(loop);
    setText("frame", String(this.startFrame() + Math.floor(playhead)));
    setText("last-frame", `/ ${this.startFrame() + last}`);
    find("frame").style.minWidth = `${String(this.startFrame() + last).length}ch`;
    setText("time", minutesAndSeconds(seconds));
  }
}
