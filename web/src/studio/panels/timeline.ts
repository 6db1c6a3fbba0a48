import { TimelineBar } from "../../timeline/bar";
import { find } from "../../ui/dom";
import { setKey } from "../actions";
import { members, set } from "../document/changes";
import { keysOf, markerOf, milliseconds } from "../document/keys";
import { groupOf, isCurve, type Thing } from "../document/things";
import type { Path } from "../link/commands";
import type { Studio } from "../studio";
import type { Viewport } from "../view/viewport";
import { button, element, tinted, whenChanged } from "./element";

const MOST_TRACKS = 60;
const MOST_KEYS = 300;
const TICKS = [0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200];
const PIXELS_A_TICK = 70;

/** The ruler, the deadlines and cues on it, and a track of keys for each curve. */
export class Timeline {
  private readonly bar: TimelineBar;
  private readonly ruler = find("ruler");
  private readonly updateRuler;
  private readonly updateTracks;
  /** Seconds from end to end. It stands still during a drag. */
  private span = 1;
  private isDragging = false;

  constructor(
    private readonly studio: Studio,
    private readonly viewport: Viewport,
  ) {
    this.bar = new TimelineBar(studio.clock, () => studio.startFrame);
    this.updateRuler = whenChanged(this.ruler, () => studio.changed());
    this.updateTracks = whenChanged(find("tracks"), () => studio.changed());
    this.ruler.addEventListener("pointerdown", (event) => this.scrub(event));
    new ResizeObserver(() => studio.changed()).observe(this.ruler);
  }

  show(): void {
    const { clock, things, selected, key, link, data } = this.studio;
    const curves = things.filter(isCurve).slice(0, MOST_TRACKS);
    const deadlines = things.filter(({ kind, value }) => kind === "goal" && value.by);
    const times = [
      ...curves.flatMap((curve) => keysOf(curve).map(({ t }) => t)),
      ...deadlines.map(({ value }) => value.by),
    ];
    if (!this.isDragging) this.span = times.reduce((most, t) => Math.max(most, Number(t) || 0), clock.duration);
    const cues = members(data, ["cues"], true);
    const marks = [
      this.span,
      this.ruler.clientWidth,
      deadlines.map(({ value, colour, path }) => [value.by, colour, path]),
      cues,
    ];
    this.updateRuler(marks, () => [
      ...this.ticks(),
      ...deadlines.map((goal) => this.deadline(goal)),
      ...cues.map(([path, cue]) =>
        this.flag(["cues"], [...path, "t"], cue?.t, `Cue: ${cue?.action ?? "cheer"}`, "#c9a7f5", "cue"),
      ),
    ]);
    const active = selected && (markerOf(things, selected) ?? selected);
    const tracks = curves.map((curve) => [
      curve.label,
      curve.colour,
      keysOf(curve)
        .slice(0, MOST_KEYS)
        .map(({ t }) => t),
      curve === active,
    ]);
    this.updateTracks([this.span, tracks, key], () => [
      ...curves.map((curve) => this.track(curve, curve === active)),
      curves.length === 0 &&
        element("p.faint", {}, "Keys appear here. Draw a guide, or select a goal and press K to make it move."),
    ]);
    const { style } = find("timeline");
    const { run } = link.state;
    style.setProperty("--now", String(clock.seconds / this.span));
    style.setProperty("--end", String(clock.duration / this.span));
    style.setProperty("--ready", String(run.frames / this.studio.fps / this.span));
    this.bar.show();
  }

  private timeAt({ clientX }: MouseEvent): number {
    const [{ left, width }, { fps }] = [this.ruler.getBoundingClientRect(), this.studio];
    return Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * this.span * fps) / fps;
  }

  private placed<Placed extends HTMLElement>(made: Placed, t: number): Placed {
    made.style.left = `${(100 * Math.max(t, 0)) / this.span}%`;
    return made;
  }

  /** The listeners are the window's, as what was pressed is soon built again. */
  private drag(start: PointerEvent, move: (t: number, gesture: string) => void): void {
    const [ending, gesture] = [new AbortController(), crypto.randomUUID()];
    const follow = (event: PointerEvent) => {
      this.isDragging ||= Math.abs(event.clientX - start.clientX) > 2;
      if (this.isDragging) move(this.timeAt(event), gesture);
    };
    const end = () => {
      ending.abort();
      this.isDragging = false;
      this.studio.changed();
    };
    addEventListener("pointermove", follow, ending);
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, end, ending);
    start.stopPropagation();
  }

  private scrub(event: PointerEvent): void {
    const { clock, fps } = this.studio;
    clock.pause();
    clock.seek(Math.round(this.timeAt(event) * fps));
    this.drag(event, (t) => clock.seek(Math.round(t * fps)));
  }

  private ticks(): HTMLElement[] {
    const step = TICKS.find((each) => (each / this.span) * this.ruler.clientWidth > PIXELS_A_TICK) ?? this.span;
    return Array.from({ length: Math.ceil(this.span / step - 0.4) }, (_, i) =>
      this.placed(element("span.tick", {}, `${i * step} s`), i * step),
    );
  }

  private deadline(goal: Thing): HTMLElement {
    const title = `Deadline of ${groupOf(this.studio.things, goal)?.label}: ${goal.value.by} s`;
    return this.flag(goal.path, [...goal.path, "by"], goal.value.by, title, goal.colour, "deadline");
  }

  private flag(owner: Path, path: Path, t: number, title: string, colour: string, kind: string): HTMLElement {
    const flag = tinted(element(`span.key.${kind}`, { title }), colour);
    flag.onpointerdown = (event) => {
      this.studio.select(owner);
      this.drag(event, (to, gesture) =>
        this.studio.edit([set(path, milliseconds(Math.max(to, 1 / this.studio.fps)))], gesture),
      );
    };
    return this.placed(flag, t);
  }

  private track(curve: Thing, isActive: boolean): HTMLElement {
    const { studio } = this;
    const isChosen = (index: number) => studio.selected === curve && studio.key === index;
    const keys = keysOf(curve)
      .slice(0, MOST_KEYS)
      .map(({ t }, index) => {
        const key = element(`span.key.${isChosen(index) ? "chosen" : ""}`, { title: `${t} s` });
        key.onpointerdown = (event) => this.dragKey(event, curve, index);
        return this.placed(key, t);
      });
    const lane = element("div.lane", { title: "Double-click to add a key" }, ...keys);
    lane.onpointerdown = (event) => this.scrub(event);
    lane.ondblclick = (event) => {
      const now = studio.things.find(({ kind, label }) => kind === curve.kind && label === curve.label);
      if (event.target === lane) setKey(studio, this.viewport, this.timeAt(event), now, false);
    };
    const name = button(curve.label, curve.label, () => studio.select(curve.path));
    return tinted(
      element(`div.track.${isActive ? "active" : ""}`, { ariaLabel: curve.label }, name, lane),
      curve.colour,
    );
  }

  /** A key stays between its neighbours. */
  private dragKey(event: PointerEvent, curve: Thing, index: number): void {
    const [times, frame] = [keysOf(curve).map(({ t }) => Number(t)), 1 / this.studio.fps];
    const low = Math.max(...times.filter((t) => t < times[index])) + frame;
    const high = Math.min(...times.filter((t) => t > times[index])) - frame;
    this.studio.select(curve.path, index);
    this.drag(event, (t, gesture) => {
      this.studio.edit(
        [set([...curve.path, "keys", index, "t"], milliseconds(Math.min(Math.max(t, low), high)))],
        gesture,
      );
    });
  }
}
