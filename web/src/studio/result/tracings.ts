/** What the server makes of the shapes that are in files. */

import type { Point } from "../../data/manifest";
import { fileKeys, TRACED } from "../document/shapes";
import { isShape, type Thing } from "../document/things";
import type { Data, Fault } from "../link/commands";

const MOST_SHAPES = 2000;

/** `traced` in studio/tracing.py makes them. */
interface Tracing {
  rings?: Point[][];
  layers?: string[];
  fault?: Fault;
}

function asked({ kind, path, value }: Thing): Data {
  return { kind, path, value: Object.fromEntries(fileKeys(value).map((key) => [key, value[key]])) };
}

export class Tracings {
  isWaiting = false;
  /** Counts the answers. */
  revision = 0;
  private things: Thing[] = [];
  private known = new Map<string, Tracing>();
  private question = "";

  constructor(private readonly onChange: () => void) {}

  get fault(): Fault | undefined {
    return this.things.map((thing) => this.of(thing)?.fault).find(Boolean);
  }

  of(thing?: Thing): Tracing | undefined {
    return thing && this.things.includes(thing) ? this.known.get(JSON.stringify(asked(thing))) : undefined;
  }

  /** It asks again for each run, as that reads the files afresh. Until then the last answer stands. */
  follow(all: Thing[], run: string): void {
    this.things = all
      .filter((thing) => isShape(thing) && thing.kind !== "stand" && thing.value.file)
      .slice(0, MOST_SHAPES);
    for (const thing of this.things) TRACED.set(thing.value, this.of(thing)?.rings);
    const shapes = this.things.map(asked);
    const body = JSON.stringify({ shapes });
    if (this.isWaiting || shapes.length === 0 || this.question === run + body) return;
    [this.isWaiting, this.question] = [true, run + body];
    fetch("api/tracings", { method: "POST", body })
      .then((response) => (response.status === 200 ? response.json() : []))
      .catch(() => [])
      .then((answers: Tracing[]) => {
        if (answers.length > 0) this.known = new Map(answers.map((each, i) => [JSON.stringify(shapes[i]), each]));
        this.isWaiting = false;
        this.revision++;
        this.onChange();
      });
  }
}
