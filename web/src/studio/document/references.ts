/** Renaming and deleting, together with whatever mentions the thing. */

import type { Change, Data, Path } from "../link/commands";
import { at, remove, samePath, set } from "./changes";
import { parked } from "./keys";
import type { Schemas } from "./schema";
import type { Thing } from "./things";

export function renamed(schemas: Schemas, data: Data, { kind, path, label }: Thing, name: string): Change[] {
  const own: Change = kind === "group" ? set([...path, "name"], name) : { act: "rename", path, value: name };
  return [...schemas.mentions(data, kind, label).map((mention) => set(mention, name)), own];
}

/** Its list or mapping goes with the last member. */
function removal(data: Data, path: Path): Change {
  const parent = at(data, path.slice(0, -1));
  const isLast = path.length > 1 && Object.keys(parent).length === 1 && path.at(-1) !== "spawn";
  return remove(isLast ? path.slice(0, -1) : path);
}

/** A mention that cannot simply go is left, and the scene's check then points to it. */
export function deleted(schemas: Schemas, data: Data, things: Thing[], thing: Thing): Change[] {
  const mentions = schemas.mentions(data, thing.kind, thing.label).reverse();
  const consequences = mentions.flatMap((mention) => {
    const holder = things.find(({ path }) => samePath(path, mention.slice(0, -1)));
    if (holder && mention.at(-1) === "follow") return [parked(data, holder, thing)];
    if (holder?.kind === "goal" && mention.at(-1) === "seats") return [removal(data, holder.path)];
    return typeof mention.at(-1) === "number" && at(data, mention.slice(0, -1)).length > 1 ? [remove(mention)] : [];
  });
  return [...consequences, removal(data, thing.path)];
}
