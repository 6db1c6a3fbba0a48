/** Finding one's way about the scene's JSON Schema. */

import type { Data, Path } from "../link/commands";
import { at, isRecord } from "./changes";

export type Schema = Data;

const isNumeric = (value: Data) => typeof value !== "object" && value !== "" && Number.isFinite(Number(value));

export class Schemas {
  constructor(readonly root: Schema) {}

  resolved(schema: Schema): Schema {
    const { $ref, ...rest } = schema ?? {};
    return $ref ? { ...this.root.$defs[$ref.split("/").pop()], ...rest, title: $ref.split("/").pop() } : rest;
  }

  /** The forms that a value may take. */
  forms(schema: Schema): Schema[] {
    const { anyOf, oneOf, ...rest } = this.resolved(schema);
    if (rest.properties || !(anyOf ?? oneOf)) return [this.resolved(schema)];
    const shared = { description: rest.description, "x-unit": rest["x-unit"] };
    return (anyOf ?? oneOf).flatMap((each: Schema) => this.forms(each).map((form) => ({ ...shared, ...form })));
  }

  /** The one that a value is nearest to. */
  formOf(schema: Schema, value: Data): Schema {
    const forms = this.forms(schema);
    const scores = forms.map((form) => fit(form, value ?? schema?.default));
    return forms[scores.indexOf(Math.max(...scores))];
  }

  child(form: Schema, step: string | number): Schema {
    const own = at(form, typeof step === "number" ? ["prefixItems", step] : ["properties", step]);
    return (
      own ?? (typeof step === "number" ? form.items : isRecord(form.additionalProperties) && form.additionalProperties)
    );
  }

  at(data: Data, path: Path): Schema {
    const inner = (schema: Schema, step: string | number, depth: number) =>
      this.child(this.formOf(schema, at(data, path.slice(0, depth))), step) || {};
    const form = this.formOf(path.reduce(inner, this.root), at(data, path));
    return form.items ? this.formOf(form.items, at(data, path)) : form;
  }

  /** Every place that names something of a kind, such as a marker. */
  mentions(data: Data, kind: string, name: string, schema = this.root, path: Path = []): Path[] {
    const [value, form] = [at(data, path), this.formOf(schema, at(data, path))];
    if (typeof value !== "object") {
      return (form.items ?? form)["x-refers-to"]?.includes(kind) && String(value) === name ? [path] : [];
    }
    if (form.items && !Array.isArray(value)) return this.mentions(data, kind, name, form.items, path);
    if (form["x-unit"]) return [];
    const steps: Path = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    return steps.flatMap((step) => this.mentions(data, kind, name, this.child(form, step) || {}, [...path, step]));
  }

  /** The least that will do, near to an earlier value. `named` suggests something of one of the kinds. */
  starter(form: Schema, named: (kinds: string[]) => string[], was?: Data): Data {
    if (form.const ?? form.enum) return form.const ?? form.default ?? form.enum[0];
    if (form["x-refers-to"]) return form.default ?? named(form["x-refers-to"])[0] ?? "person";
    const inner = (schema: Schema) => this.starter({ default: schema.default, ...this.forms(schema)[0] }, named, was);
    if (form.type === "array") {
      if (form.items?.$ref) return [inner(form.items)];
      const pair = (i: number) => inner(form.prefixItems?.[i] ?? form.items);
      return Array.from({ length: form.minItems ?? 2 }, (_, i) => pair(i));
    }
    if (form.type === "object") {
      const needed: string[] = form.required ?? [];
      return {
        ...Object.fromEntries(needed.map((key) => [key, inner(form.properties[key])])),
        ...STARTERS[form.title],
      };
    }
    if (form.type === "string" || form.type === "boolean")
      return form.default ?? (form.type === "string" ? "name" : true);
    const number = [was, was?.mean, form.default].find(isNumeric) ?? (form.exclusiveMinimum === 0 ? 1 : 0);
    return form["x-unit"] === "s" && form.minimum < 0 ? 0 : Math.max(Number(number), form.minimum ?? -Infinity);
  }
}

/** What the schema allows to be left out, though the scene would then be refused. */
const STARTERS: Record<string, Data> = {
  Fly: { altitude: [5, 20] },
  Key: { position: [0, 0] },
  CameraKey: { lens: 40 },
  Surface: { rect: [0, 0, 5, 5], height: 1 },
  Spawn: { rect: [1, 1, 9, 9] },
  Goal: { circle: [10, 10, 5] },
};

function fit(form: Schema, value: Data): number {
  if (value === undefined) return Number(form.enum !== undefined);
  if (form.const !== undefined || form.enum)
    return [form.const, ...(form.enum ?? [])].map(String).includes(String(value)) ? 9 : 0;
  if (Array.isArray(value)) return form.type === "array" ? 1 + Number(value.length <= (form.maxItems ?? Infinity)) : 0;
  if (!isRecord(value)) {
    if (form.type === "string") return form.format === "path" && /\.\w+$/.test(value) ? 2 : 1;
    return ["number", "integer"].includes(form.type) && isNumeric(value) ? 3 : 0;
  }
  if (form.type !== "object") return 0;
  const type = form.properties?.type?.const;
  if (type !== undefined) return type === value.type ? 99 : 0;
  if (!form.properties) return 1.5;
  return 1 + Object.keys(value).filter((key) => Object.hasOwn(form.properties, key)).length;
}
