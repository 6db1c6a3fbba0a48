/** What each tool adds to the scene, with defaults that give a working shot at once. */

import type { Point } from "../../data/manifest";
import type { Change, Data, Path } from "../link/commands";
import { add, at, members, set } from "./changes";
import { milliseconds } from "./keys";
import { area, bounds, centimetres, contains, distance, middle, outline, tidy } from "./shapes";
import { groupOf, type Thing, unusedName } from "./things";

export interface Making {
  changes: Change[];
  /** What is then selected. */
  path: Path;
}

/** People a square metre: in a painted crowd, and in a goal that is dropped. */
const LOOSE = 0.7;
const GATHERED = 1.4;
const MOST_PAINTED = 2000;
const WALKING = 1.3;
const WALL = { width: 0.3, height: 2.5 };

export class Maker {
  constructor(
    private readonly data: Data,
    private readonly things: Thing[],
    private readonly selected?: Thing,
  ) {}

  /** What a click with no drag drops. */
  dropped(tool: string, [x, y]: Point): Data {
    const count = Math.max(...this.goalless().map(({ value }) => Number(value.count) || 1), 1);
    if (tool === "goal") return { circle: tidy([x, y, Math.sqrt(count / GATHERED / Math.PI) + 0.5]) };
    if (tool === "obstacle") return { circle: tidy([x, y, 1]) };
    const [dx, dy] = { stand: [6, 2.7], ground: [20, 12] }[tool] ?? [4, 4];
    return { rect: tidy([x - dx, y - dy, x + dx, y + dy]) };
  }

  ground(shape: Data): Making {
    return { changes: [set(["ground"], shape)], path: ["ground"] };
  }

  obstacle(shape: Data): Making {
    return this.appended(["obstacles"], shape);
  }

  wall(line: Point[]): Making {
    return this.obstacle({ line: line.map(tidy), ...WALL });
  }

  crowd(shape: Data): Making {
    const count = Math.min(Math.max(Math.round(LOOSE * area(shape)), 1), MOST_PAINTED);
    return this.appended(["groups"], { name: unusedName(this.things, "crowd"), count, spawn: shape });
  }

  /** Dropped on a stand, it is that stand's seats. */
  goal(shape: Data): Making | string {
    const stand = this.things.find(({ kind, value }) => kind === "stand" && contains(outline(value), middle(shape)));
    const goal = stand ? { seats: stand.label } : shape;
    const each = this.goalless().map(({ path }) => this.appended([...path, "goals"], goal));
    if (each.length === 0) return "A goal needs a crowd. Paint one first.";
    return { changes: each.flatMap(({ changes }) => changes), path: each[0].path };
  }

  /** It faces the middle of the ground from one of its long sides. */
  stand(shape: Data): Making {
    const [[x0, y0, x1, y1], [x, y]] = [bounds(outline(shape)), middle(at(this.data, ["ground"]) ?? shape)];
    const facing = x1 - x0 >= y1 - y0 ? (2 * y > y0 + y1 ? 90 : -90) : 2 * x > x0 + x1 ? 0 : 180;
    const aisles = Math.max(Math.round(Math.max(x1 - x0, y1 - y0) / 9), 1);
    return this.named("stands", "stand", { rect: tidy([x0, y0, x1, y1]), facing, aisles });
  }

  /** It leads the selected group, or else everybody. */
  guide(line: Point[]): Making {
    let metres = 0;
    const keys = line.map((point, i) => {
      metres += i > 0 ? distance(point, line[i - 1]) : 0;
      return { t: centimetres(metres / WALKING), position: tidy(point) };
    });
    const group = groupOf(this.things, this.selected);
    return this.named("guides", "guide", { ...(group && { groups: [group.label] }), interpolation: "smooth", keys });
  }

  marker(spot: Point, t: number): Making {
    return this.named("markers", "marker", { keys: [{ t: milliseconds(t), position: tidy(spot) }] });
  }

  /** Whom a new goal is for: the selected group, or those that have none, or else the last. */
  private goalless(): Thing[] {
    const groups = this.things.filter(({ kind, value }) => kind === "group" && !value.keyed);
    const [chosen, idle] = [groupOf(groups, this.selected), groups.filter(({ value }) => !value.goals?.length)];
    return chosen ? [chosen] : idle.length > 0 ? idle : groups.slice(-1);
  }

  private appended(list: Path, value: Data): Making {
    return { changes: [add(list, value)], path: [...list, members(this.data, list, true).length] };
  }

  private named(key: string, stem: string, value: Data): Making {
    const path = [key, unusedName(this.things, stem)];
    return { changes: [set(path, value)], path };
  }
}
