import { Clock } from "../timeline/clock";
import { at, samePath } from "./document/changes";
import { Schemas } from "./document/schema";
import { type Thing, thingAt, thingsOf } from "./document/things";
import type { Change, Data, Fault, Path } from "./link/commands";
import type { Link } from "./link/link";
import { Results } from "./result/results";
import { Tracings } from "./result/tracings";

export type Tool = "select" | "ground" | "wall" | "obstacle" | "crowd" | "goal" | "stand" | "guide" | "marker";
export type Form = "rect" | "circle" | "polygon";

function frameRate(fps: Data): number {
  const [over, under = 1] = String(fps ?? 24)
    .split("/")
    .map(Number);
  return over / under > 0 && over / under <= 1000 ? over / under : 24;
}

/** What every panel looks at. Whoever changes it calls `changed`, and all of them catch up in the next picture. */
export class Studio {
  readonly clock = new Clock(1, 24, () => this.changed());
  readonly results = new Results(() => this.changed());
  readonly tracings = new Tracings(() => this.changed());
  readonly schemas: Schemas;
  /** Called in this order. */
  readonly panels: (() => void)[] = [];
  readonly shows = { trails: false, density: false, aids: true };
  /** What each tool that draws an area draws. */
  readonly forms: Partial<Record<Tool, Form>> = { ground: "rect", obstacle: "rect", crowd: "rect", goal: "circle" };
  things: Thing[] = [];
  tool: Tool = "select";
  /** The selected key of the selected curve, and the selected agent. */
  key?: number;
  agent?: number;
  pending = false;
  tell = (_message: string) => {};
  /** Called at once, since a click may come before the next picture. */
  onNewTool = () => {};
  private selection?: Path;
  private seen: unknown[] = [];

  constructor(
    readonly link: Link,
    schema: Data,
  ) {
    this.schemas = new Schemas(schema);
    link.onChange = () => this.changed();
    link.onRefusal = (message) => this.tell(message);
    this.changed();
  }

  get data(): Data {
    return this.link.data;
  }

  get selected(): Thing | undefined {
    const { selection } = this;
    return selection && this.things.find(({ path }) => samePath(path, selection));
  }

  get fps(): number {
    return frameRate(at(this.data, ["fps"]));
  }

  get startFrame(): number {
    return Number(at(this.data, ["start_frame"])) || 0;
  }

  /** Whether what is drawn in three dimensions is of the scene as it now is. */
  get isCurrent(): boolean {
    return this.link.isIdle && this.results.newest?.run.id === this.link.state.run.id;
  }

  /** Why the scene is refused, and the thing at fault. */
  get fault(): (Fault & { thing?: Thing }) | undefined {
    const { run } = this.link.state;
    const fault = run.stage === "fault" ? run.fault : run.stage === "empty" && this.tracings.fault;
    if (!fault || !this.link.isIdle) return undefined;
    return { ...fault, thing: thingAt(this.things, fault.path ?? []) };
  }

  select(path?: Path, key?: number): void {
    [this.selection, this.key, this.agent] = [path, key, undefined];
    this.changed();
  }

  selectAgent(agent: number): void {
    this.select();
    this.agent = agent;
  }

  use(tool: Tool): void {
    if (tool !== this.tool) this.onNewTool();
    this.tool = tool;
    this.changed();
  }

  edit(changes: Change[], gesture?: string): void {
    if (changes.length > 0) this.link.send({ do: "edit", changes, gesture });
  }

  changed(): void {
    this.takeStock();
    if (this.pending) return;
    this.pending = true;
    requestAnimationFrame((milliseconds) => {
      this.pending = false;
      this.advance(milliseconds / 1000);
      for (const show of this.panels) {
        try {
          show();
        } catch (error) {
          reportError(error); // The other panels must still work, or the user could not undo or save.
        }
      }
      if (this.clock.playing) this.changed();
    });
  }

  private takeStock(): void {
    this.results.follow(this.link.state);
    const { data, results, tracings, link } = this;
    const now = [data, results.newest, tracings.revision, link.state.run.id];
    if (now.every((each, index) => each === this.seen[index])) return;
    this.seen = now;
    const palette = new Map(results.newest?.take.manifest.groups.map(({ name, colour }) => [name, colour]));
    this.things = thingsOf(data, palette);
    tracings.follow(this.things, link.state.run.id);
    const frames = Math.round(Number(at(data, ["duration"])) * this.fps);
    if (frames >= 1 && Number.isFinite(frames)) this.clock.resize(frames, this.fps);
  }

  /** Playing waits for frames that have yet to come. */
  private advance(now: number): void {
    const { clock, results } = this;
    const before = clock.playhead;
    clock.tick(now);
    if (!results.at(clock.playhead, clock.playing) && results.newest) clock.playhead = before;
  }
}
