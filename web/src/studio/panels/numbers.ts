/** The controls for numbers. */

import type { Schema } from "../document/schema";
import type { Data } from "../link/commands";
import { element } from "./element";

const STEPS = 200;
/** How far a slider goes for each unit, unless the value needs more. The schema's own limits are far too wide. */
const USUAL: Record<string, number> = { m: 10, "m/s": 4, degrees: 180, agents: 2000 };
/** A limit no higher than this is a slider's own. */
const NARROW = 20;

/** An empty box leaves the value out. Anything that is no number is passed on, for the scene's check to explain. */
export function numberBox(value: Data, commit: (value: Data) => void, placeholder = ""): HTMLInputElement {
  const box = element("input.number", {
    defaultValue: value ?? "",
    placeholder,
    inputMode: "decimal",
    spellcheck: false,
  });
  box.onchange = () => {
    const text = box.value.trim().replace(/^(-?\d+),(\d{1,2})$/, "$1.$2");
    const isExact = Number.isFinite(Number(text)) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER;
    box.defaultValue = box.value;
    commit(text === "" ? undefined : isExact ? Number(text) : text);
  };
  return box;
}

function rangeOf(form: Schema, value: number, duration: number): [number, number] {
  const [unit, least, most] = [form["x-unit"], form.minimum ?? form.exclusiveMinimum ?? 0, form.maximum ?? Infinity];
  const usual = unit === "s" ? duration : (USUAL[unit] ?? 5);
  const own = form.default > 0 ? 4 * form.default : usual;
  const top =
    most <= NARROW && !(form.default > 0 && unit) ? most : Math.min(Math.max(own, 1.5 * Math.abs(value)), most);
  return [
    unit === "degrees" && !(form.minimum >= 0 || form.exclusiveMinimum >= 0)
      ? -top
      : Math.min(Math.max(least, 0), value),
    top,
  ];
}

/** None for a number such as a seed, which has no more or less. One drag is one step of undo. */
export function slider(
  form: Schema,
  value: number,
  duration: number,
  commit: (value: number, gesture: string) => void,
): HTMLInputElement | undefined {
  if (!form["x-unit"] && !(form.maximum <= 10_000)) return undefined;
  const [low, high] = rangeOf(form, value, duration);
  const step = Math.max(
    10 ** Math.floor(Math.log10((high - low) / STEPS + 1e-9) + 0.5),
    form.type === "integer" ? 1 : 0,
  );
  const min = Math.max(step * Math.ceil(low / step - 1e-9), form.exclusiveMinimum === 0 ? step : -Infinity);
  const range = element("input", {
    type: "range",
    min: String(+min.toFixed(6)),
    max: String(high),
    step: String(step),
    tabIndex: -1,
  });
  let gesture = crypto.randomUUID();
  range.value = String(value);
  range.oninput = () => commit(range.valueAsNumber, gesture);
  range.onchange = () => {
    gesture = crypto.randomUUID();
  };
  return range;
}
