import { find, setText } from "../../ui/dom";
import { askFor } from "../link/link";
import { Inquiry } from "../result/inquiry";
import type { Studio } from "../studio";
import { Pen } from "../view/pen";

/** `thoughts` in studio/probing.py. Velocities are in m/s. */
export interface Thoughts {
  wanted: number[];
  chosen: number[];
  actual: number[];
  route: number[][];
  /** The candidate velocities of its latest decision, a generation at a time. */
  generations: number[][][];
}

export const SPEEDS = [
  ["wanted", "#6fd08c"],
  ["chosen", "#f2c14e"],
  ["actual", "#6fb7ff"],
] as const;
/** Metres a second between the rings of the plot. */
const RING = 0.5;

/** What the selected agent is thinking in the paused frame. */
export class AgentPanel {
  thoughts?: Thoughts;
  readonly inquiry: Inquiry<Thoughts | null>;
  private readonly pen = new Pen(find("swarm"));

  constructor(private readonly studio: Studio) {
    this.inquiry = new Inquiry(askFor<Thoughts | null>, () => studio.changed());
  }

  show(): void {
    const { agent, clock, results } = this.studio;
    const { shown } = results;
    const isAskable = agent !== undefined && shown?.has(clock.playhead) && !clock.playing;
    const answer = this.inquiry.of(
      isAskable ? `runs/${shown?.run.id}/agents/${agent}/${Math.floor(clock.playhead)}` : undefined,
    );
    this.thoughts = answer ?? undefined;
    find("agent").hidden = agent === undefined;
    if (agent === undefined) return;
    const group = shown?.take.manifest.groups[shown.take.cast.group[agent]];
    setText("agent-name", `Agent ${agent}${group ? ` of ${group.name}` : ""}`);
    for (const [name] of SPEEDS)
      setText(`agent-${name}`, answer ? `${Math.hypot(...answer[name]).toFixed(2)} m/s` : "–");
    setText("agent-note", this.note(answer));
    this.plot();
  }

  private note(answer?: Thoughts | null): string {
    if (this.studio.clock.playing) return "Pause to see what it is thinking.";
    if (answer === null) return "It is not in this frame.";
    if (!answer) return this.inquiry.isWaiting ? "Replaying the simulation to this frame…" : "";
    if (answer.generations.length === 0)
      return "No swarm of a walker chose this: it sits, flies, is keyed or has another chooser.";
    return "Each dot is a velocity that its swarm tried; later generations are brighter. The dashed line is its route.";
  }

  /** Velocities from above, with +Y up. */
  private plot(): void {
    const { pen, thoughts } = this;
    pen.clear();
    if (!thoughts) return;
    const all = [...SPEEDS.map(([name]) => thoughts[name]), ...thoughts.generations.flat()];
    const top = Math.max(...all.map(([x, y]) => Math.hypot(x, y)), RING);
    const [middle, scale] = [
      [pen.canvas.clientWidth / 2, pen.canvas.clientHeight / 2],
      pen.canvas.clientHeight / 2.2 / top,
    ];
    const at = ([x, y]: number[]) => [middle[0] + scale * x, middle[1] - scale * y];
    const step = RING * Math.ceil(top / 2);
    for (let speed = step; speed <= top * 1.1; speed += step) {
      pen.dot(middle, scale * speed, { stroke: "#363c46" });
      pen.text(`${speed}`, [middle[0] + 3, middle[1] + scale * speed - 3], "#8f99a8");
    }
    thoughts.generations.forEach((particles, index, { length }) => {
      for (const particle of particles)
        pen.dot(at(particle), 2.5, { fill: "#ffffff", opacity: ((index + 1) / length) ** 2 });
    });
    for (const [name, stroke] of SPEEDS) pen.arrows([[middle, at(thoughts[name])]], { stroke, width: 2 });
  }
}
