import type { State } from "../link/commands";
import { Footage, fetchBundle, type Plan } from "./footage";

/** The newest result gives the set at once. The one before gives the crowd until the newest reaches the playhead. */
export class Results {
  newest?: Footage;
  shown?: Footage;
  private fetching = false;
  private wanted?: string;

  constructor(private readonly onChange: () => void) {}

  async follow({ run, good }: State): Promise<void> {
    this.wanted = run.stage === "empty" ? undefined : good?.id;
    if (!good || !this.wanted) this.newest = this.shown = undefined;
    else if (good.id === this.newest?.run.id) this.newest.run = good;
    else if (!this.fetching) {
      this.fetching = true;
      const bundle = await fetchBundle<Plan>(`runs/${good.id}/manifest`);
      if (!bundle && this.wanted === good.id) await new Promise((resolve) => setTimeout(resolve, 500));
      if (bundle && this.wanted === good.id) this.newest = new Footage(good, bundle, this.onChange);
      this.fetching = false;
      this.onChange();
    }
  }

  /** What can show a frame now, if anything can. It also sees to it that more is on its way. */
  at(playhead: number, playing: boolean): Footage | undefined {
    const { newest } = this;
    newest?.want(playhead, playing);
    const moved = String(newest?.take.manifest.origin) !== String(this.shown?.take.manifest.origin);
    if (newest?.has(playhead)) this.shown = newest;
    else if (moved) this.shown = undefined;
    else if (newest && playhead >= newest.run.frames && this.shown !== newest) this.shown?.want(playhead, playing);
    return this.shown?.has(playhead) ? this.shown : undefined;
  }
}
