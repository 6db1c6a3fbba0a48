/** Changes to a scene's data, made here at once and by studio/edits.py for good. */

import type { Change, Data, Path } from "../link/commands";

export const set = (path: Path, value: Data): Change => ({ act: "set", path, value });
export const add = (path: Path, value: Data): Change => ({ act: "add", path, value });
export const remove = (path: Path): Change => ({ act: "remove", path });

export const isRecord = (value: Data): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
export const samePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);
export const startsWith = (path: Path, start: Path) => start.every((step, index) => path[index] === step);

export function at(data: Data, path: Path): Data {
  const child = (parent: Data, step: string | number) =>
    typeof parent === "object" && parent !== null && Object.hasOwn(parent, step) ? parent[step] : undefined;
  return path.reduce(child, data) ?? undefined;
}

/** The members of a list or a mapping. Where a list is expected, a scene may have just the one member. */
export function members(data: Data, path: Path, isList: boolean): [Path, Data][] {
  const value = at(data, path);
  if (Array.isArray(value)) return value.map((each, index) => [[...path, index], each]);
  if (!isRecord(value)) return [];
  return isList ? [[path, value]] : Object.entries(value).map(([key, each]) => [[...path, key], each]);
}

function changedAt(parent: Data, [step, ...rest]: Path, change: Change): Data {
  if (typeof step === "number" && !(Array.isArray(parent) && step < parent.length)) return parent;
  const old = at(parent, [step]);
  let value = change.value;
  if (rest.length > 0) value = changedAt(old, rest, change);
  else if (change.act === "add") value = [...[old ?? []].flat(), change.value];
  const act = rest.length > 0 ? "set" : change.act;
  if (Array.isArray(parent))
    return parent.flatMap((each, i) => (i !== step ? [each] : act === "remove" ? [] : [value]));
  const entries = Object.entries(isRecord(parent) ? parent : {});
  if (act === "remove") return Object.fromEntries(entries.filter(([key]) => key !== step));
  if (act === "rename") return Object.fromEntries(entries.map(([key, each]) => [key === step ? value : key, each]));
  return Object.fromEntries([...entries, [step, value]]);
}

export function applied(data: Data, changes: Change[]): Data {
  return changes.reduce((result, change) => changedAt(result, change.path, change), data);
}
