/** Controls for any part of a scene, made from its schema. A key that is added there appears here by itself. */

import { add, at, isRecord, remove, samePath, set } from "../document/changes";
import type { Schema } from "../document/schema";
import { converted, isModel, isPlan, PLAN_KEYS, SHAPE_KEYS } from "../document/shapes";
import type { Data, Path } from "../link/commands";
import type { Studio } from "../studio";
import { button, element, menu } from "./element";
import { numberBox, slider } from "./numbers";

const MOST_ITEMS = 100;
/** Seconds at which the slider of the duration ends, unless it is longer still. */
const LONG_SHOT = 180;
const PARTS: Record<string, string[]> = {
  rect: ["x0", "y0", "x1", "y1"],
  fit: ["x0", "y0", "x1", "y1"],
  circle: ["x", "y", "radius"],
  altitude: ["low", "high"],
  origin: ["longitude", "latitude"],
};
/** The shapes for which a key has a meaning. */
const ONLY_WITH: Record<string, string[]> = {
  ...Object.fromEntries(PLAN_KEYS.map((key) => [key, ["file"]])),
  width: ["line", "file"],
  fit: ["text", "file"],
  section: ["seats"],
  seated: ["seats"],
};
const UNITS: Record<string, string> = { degrees: "°", agents: "", "frames/s": "" };
/** For keys that are too terse to be read alone. */
const LABELS = new Map(Object.entries({ t: "Time", by: "Deadline", sd: "Spread", fps: "Frames a second" }));

const worded = (key: string) =>
  LABELS.get(key) ?? key.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

function formName(form: Schema): string {
  if (form.type === "object") return form.properties?.type?.const ?? (form.properties ? form.title : "shares");
  return String(form.const ?? (form.enum ? "name" : (form.format ?? form.type)));
}

export class Fields {
  /** Which sections the user has opened or shut. */
  private readonly folds = new Map<string, boolean>();

  constructor(private readonly studio: Studio) {}

  /** The rows of an object, but for the keys that have a place of their own. */
  of(form: Schema, path: Path, skipped: string[] = []): HTMLElement[] {
    const value = at(this.studio.data, path) ?? {};
    const shapes =
      form.properties?.rect && form.properties.circle ? SHAPE_KEYS.filter((key) => form.properties?.[key]) : [];
    const hasSlope = form.properties?.hill || isModel(value.file);
    const suits = (key: string) =>
      !shapes.includes(key) &&
      (key !== "max_slope" || hasSlope) &&
      (ONLY_WITH[key]?.some((shape) => shape in value) ?? true);
    const known = Object.keys(form.properties ?? {}).filter((key) => key in value || shapes.length === 0 || suits(key));
    const keys = [...new Set([...known, ...Object.keys(value)])].filter((key) => !skipped.includes(key));
    const isShapeKey = (key: string) => Number(shapes.includes(key));
    const rows = keys
      .sort((a, b) => isShapeKey(b) - isShapeKey(a))
      .filter((key) => form.properties?.[key]?.const === undefined)
      .map((key) => {
        const isNeeded = form.required?.includes(key) || shapes.includes(key);
        return this.field(
          this.studio.schemas.child(form, key) || {},
          [...path, key],
          form.properties?.[key] ? worded(key) : key,
          isNeeded,
        );
      });
    return shapes.length > 0 ? [this.shapeMenu(shapes, path), ...rows] : rows;
  }

  field(schema: Schema, path: Path, label: string, isNeeded = false): HTMLElement {
    const { schemas, data } = this.studio;
    const [value, form] = [at(data, path), schemas.formOf(schema, at(data, path))];
    const title = schema.description ?? form.description ?? "";
    const unset =
      value !== undefined && !isNeeded && button("×", "Leave this out", () => this.commit(path, undefined), "unset");
    const layers = this.layersAt(path);
    const forms = layers ? undefined : this.formMenu(schema, form, path);
    const holdsObjects = form.type === "array" && form.items && schemas.forms(form.items)[0].type === "object";
    if (form.type === "object" || holdsObjects)
      return this.section({ ...form, default: schema.default }, path, label, title, [forms, unset]);
    const measure = form["x-unit"] ?? schema["x-unit"];
    const unit = UNITS[measure] ?? measure;
    const controls = layers
      ? this.chips(layers, path)
      : this.controls({ ...form, default: schema.default ?? form.default }, path);
    const name = element("span.name", { title }, label, Boolean(unit) && element("small", {}, ` (${unit})`));
    for (const [index, control] of controls.entries()) {
      control.dataset.field ??= `${path.join("/")}${index > 0 ? `#${index}` : ""}`;
      control.ariaLabel ??= label;
    }
    const isWide = controls.length > 2 || form.items?.items || form.items?.prefixItems;
    const classes = `${value === undefined ? "default" : ""}.${this.isFaulty(path) ? "faulty" : ""}.${isWide ? "wide" : ""}`;
    return element(
      `div.field.${classes}`,
      { title },
      name,
      element("div.controls", {}, ...controls),
      element("div.extras", {}, forms, unset),
    );
  }

  /** The layers to choose from, if this is the `layer` of a plan that has any. */
  private layersAt(path: Path): string[] | undefined {
    const { things, tracings } = this.studio;
    if (path.at(-1) !== "layer") return undefined;
    const layers = tracings.of(things.find((thing) => samePath(thing.path, path.slice(0, -1))))?.layers;
    return layers?.length ? layers : undefined;
  }

  private chips(names: string[], path: Path): HTMLElement[] {
    const chosen = [at(this.studio.data, path) ?? []].flat().map(String);
    return [...new Set([...names, ...chosen])].map((name) => {
      const next = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
      const chip = button(name, "", () => this.commit(path, next.length > 0 ? next : undefined), "chip");
      return Object.assign(chip, { ariaPressed: String(chosen.includes(name)), ariaLabel: name });
    });
  }

  private isFaulty(path: Path): boolean {
    return samePath(this.studio.fault?.path?.slice(0, path.length) ?? [], path);
  }

  private names = (kinds: string[]): string[] => [
    ...this.studio.things.filter(({ kind }) => kinds.includes(kind)).map(({ label }) => label),
    ...(kinds.includes("character")
      ? ["person", "bird", ...Object.keys(at(this.studio.data, ["characters"]) ?? {})]
      : []),
  ];

  /** A default that is an object is written out whole before one of its keys is changed. */
  private commit(path: Path, value: Data, gesture?: string): void {
    const { data, schemas } = this.studio;
    const [home, key] = [path.slice(0, -1), path[path.length - 1]];
    const owner = home.length > 0 && at(data, home) === undefined ? schemas.at(data, home.slice(0, -1)) : undefined;
    const usual = owner?.properties?.[home[home.length - 1]]?.default;
    // The box that the picture had would rescale the plan.
    const unfits = key === "file" && isPlan(value) && !isPlan(at(data, path)) && at(data, [...home, "fit"]);
    if (value === undefined) this.studio.edit(at(data, path) === undefined ? [] : [remove(path)]);
    else if (unfits) this.studio.edit([set(path, value), remove([...home, "fit"])]);
    else this.studio.edit([...(isRecord(usual) ? [set(home, usual)] : []), set([...home, key], value)], gesture);
  }

  private shapeMenu(shapes: string[], path: Path): HTMLElement {
    const value = at(this.studio.data, path) ?? {};
    const offered = shapes.filter((key) => key !== "seats" || this.names(["stand"]).length > 0);
    const choose = (key: string) =>
      this.commit(path, { ...converted(value, key), ...(key === "seats" && { seats: this.names(["stand"])[0] }) });
    const control = menu(
      offered.map((key) => [key]),
      shapes.find((key) => key in value) ?? "",
      choose,
    );
    return element(
      "div.field",
      {},
      element("span.name", {}, "Shape"),
      element("div.controls", {}, control),
      element("div.extras"),
    );
  }

  /** For a value that can take several forms, such as a number or keys. */
  private formMenu(schema: Schema, form: Schema, path: Path): HTMLElement | undefined {
    const { schemas, data } = this.studio;
    const forms = schemas.forms(schema).filter((each) => !each.properties?.base64 && !each.properties?.type?.not);
    if (new Set(forms.map(formName)).size < 2 || form.type === "string" || path[0] === "fps") return undefined;
    const choose = (name: string) => {
      const chosen = forms.find((each) => formName(each) === name);
      this.commit(path, schemas.starter(chosen, this.names, at(data, path) ?? schema.default));
    };
    const control = menu(
      [...new Set(forms.map(formName))].map((name) => [name, name.toLowerCase()]),
      formName(form),
      choose,
    );
    control.className = form.properties?.type ? "" : "form";
    return Object.assign(control, { title: "Give it in another form" });
  }

  private section(
    form: Schema,
    path: Path,
    label: string,
    title: string,
    extras: (HTMLElement | false | undefined)[],
  ): HTMLElement {
    const { schemas, data } = this.studio;
    const [value, id] = [at(data, path), path.join("/")];
    const isList = form.type === "array";
    const hasOnlyDefaults =
      form.properties && Object.values<Schema>(form.properties).every((each) => "default" in each);
    const isImplied = value === undefined && (isRecord(form.default) || hasOnlyDefaults);
    const usual = (key: string) => [
      key,
      { ...form.properties[key], default: form.default?.[key] ?? form.properties[key].default },
    ];
    const shown = isImplied
      ? { ...form, properties: Object.fromEntries(Object.keys(form.properties).map(usual)) }
      : form;
    const rows = isList ? this.items(form, path) : value !== undefined || isImplied ? this.of(shown, path) : [];
    const begin = () => {
      this.folds.set(id, true);
      if (isList) this.addItem(form, path);
      else if (form.properties) this.commit(path, schemas.starter(form, this.names));
      else
        this.commit(
          [...path, `new${Object.keys(value ?? {}).length + 1}`],
          schemas.starter(schemas.forms(form.additionalProperties)[0], this.names),
        );
    };
    const plus =
      (isList || !form.properties || (value === undefined && !isImplied)) && button("+", `Add: ${title}`, begin, "add");
    if (plus) plus.dataset.field = `${id}+`;
    const summary = element("summary", { title }, element("span.name", {}, label), ...extras, plus);
    const open = this.isFaulty(path) || (this.folds.get(id) ?? (!isList || rows.length < 3));
    const details = element(`details.${rows.length > 0 ? "" : "bare"}`, { open }, summary, ...rows);
    summary.onclick = ({ target }) =>
      (target as HTMLElement).closest("button, select") || this.folds.set(id, !details.open);
    return details;
  }

  private items(form: Schema, path: Path): HTMLElement[] {
    const value = at(this.studio.data, path);
    if (!Array.isArray(value)) return value === undefined ? [] : [this.field(form.items, path, "1")];
    const label = (item: Data, index: number) => (item?.t === undefined ? String(index + 1) : `At ${item.t} s`);
    return value
      .slice(0, MOST_ITEMS)
      .map((item, index) => this.field(form.items, [...path, index], label(item, index)));
  }

  private addItem(form: Schema, path: Path): void {
    const { schemas, data, clock } = this.studio;
    const forms = schemas.forms(form.items);
    const last = at(data, path)?.at?.(-1);
    const now = Math.round(clock.seconds * 100) / 100;
    const item = schemas.starter(forms.find((each) => formName(each) === "flock") ?? forms[0], this.names);
    const timed =
      item.t === undefined ? item : { ...(last ?? item), t: last ? Math.max(Number(last.t) + 1, now) : now };
    this.studio.edit([add(path, timed)]);
  }

  private controls(form: Schema, path: Path): HTMLElement[] {
    const value = at(this.studio.data, path);
    const commit = (next: Data, gesture?: string) => this.commit(path, next, gesture);
    const blank = ["", form.default === undefined ? (form.enum ? "default" : "none") : `${form.default} (default)`];
    if (form.const !== undefined) return [element("span", {}, String(form.const))];
    if (form.type === "array") return this.listControls(form, path);
    if (form.enum)
      return [
        menu([blank, ...form.enum.map((each: string) => [each])], String(value ?? ""), (next) =>
          commit(next || undefined),
        ),
      ];
    if (form["x-refers-to"] && !form.examples) {
      return [
        menu([blank, ...this.names(form["x-refers-to"]).map((name) => [name])], String(value ?? ""), (next) =>
          commit(next || undefined),
        ),
      ];
    }
    if (form.type === "boolean") {
      const box = element("input", {
        type: "checkbox",
        checked: String(value ?? form.default).toLowerCase() === "true",
      });
      return [Object.assign(box, { onchange: () => commit(box.checked) })];
    }
    if (form.type === "number" || form.type === "integer") {
      const box = numberBox(value, commit, String(form.default ?? ""));
      const range = slider(
        form,
        Number(value ?? form.default) || 0,
        path[0] === "duration" ? LONG_SHOT : this.studio.clock.duration,
        (next, gesture) => {
          box.value = box.defaultValue = String(next);
          commit(next, gesture);
        },
      );
      return range ? [box, range] : [box];
    }
    const text = element("input", {
      defaultValue: isRecord(value) ? JSON.stringify(value) : (value ?? ""),
      placeholder: form.default ?? "",
      spellcheck: false,
    });
    text.onchange = () => {
      text.defaultValue = text.value;
      commit(text.value.trim() || undefined);
    };
    if (form.format !== "color") return [text];
    const current = this.studio.selected?.colour ?? "";
    const well = element("input", { type: "color", value: /^#\w{6}$/.test(current) ? current : "#888888" });
    return [text, Object.assign(well, { onchange: () => commit(well.value) })];
  }

  private listControls(form: Schema, path: Path): HTMLElement[] {
    const value: Data[] = [at(this.studio.data, path) ?? []].flat();
    const commit = (next: Data[]) => this.commit(path, next.length > 0 ? next : undefined);
    if (form.items?.["x-refers-to"]) return this.chips(this.names(form.items["x-refers-to"]), path);
    if (!(form.maxItems <= 4)) {
      const isPoints = form.items?.type === "array";
      const text = element("textarea", {
        defaultValue: value.map((each) => [each].flat().join(", ")).join("\n"),
        rows: Math.min(value.length + 1, 6),
      });
      const point = (line: string) => line.split(/[\s,;]+/).map((part) => (Number.isFinite(+part) ? +part : part));
      text.onchange = () => {
        text.defaultValue = text.value;
        commit(
          text.value
            .split("\n")
            .map((line) => line.trim())
            .filter(Boolean)
            .map((line) => (isPoints ? point(line) : line)),
        );
      };
      return [text];
    }
    return Array.from({ length: form.maxItems }, (_, index) => {
      const part = ((path[0] !== "cues" && PARTS[path[path.length - 1]]) || ["x", "y", "z", ""])[index];
      const change = (next: Data) => {
        const all = Array.from({ length: form.maxItems }, (_, i) => (i === index ? next : value[i]));
        commit(all.filter((each, i) => each !== undefined || i < form.minItems).map((each) => each ?? 0));
      };
      return Object.assign(numberBox(value[index], change, part), { title: part });
    });
  }
}
