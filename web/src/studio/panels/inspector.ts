import { find } from "../../ui/dom";
import { deleteSelection, duplicateSelection, setKey } from "../actions";
import { canBeKeyed, keysOf } from "../document/keys";
import { renamed } from "../document/references";
import type { Thing } from "../document/things";
import type { Studio } from "../studio";
import type { Viewport } from "../view/viewport";
import { button, element, tinted, whenChanged } from "./element";
import { Fields } from "./fields";

/** Keys that are things of their own in the outliner. */
const ELSEWHERE: Partial<Record<Thing["kind"], string[]>> = {
  scene: ["$schema", "ground", "obstacles", "stands", "markers", "guides", "groups", "camera", "files"],
  group: ["name", "goals"],
};
const NAMED = ["group", "stand", "marker", "guide"];

/** Everything about the selected thing, or with none, about the scene. */
export function inspector(studio: Studio, viewport: Viewport): () => void {
  const [panel, fields] = [find("inspector"), new Fields(studio)];
  const update = whenChanged(panel, () => studio.changed());

  function heading(thing: Thing): HTMLElement {
    const name = element("input.title", { defaultValue: thing.label, ariaLabel: "Name", spellcheck: false });
    name.onchange = () => {
      const wanted = name.value.trim();
      const isTaken = studio.things.some(({ kind, label }) => NAMED.includes(kind) && label === wanted);
      name.value = name.defaultValue = wanted && !isTaken ? wanted : thing.label;
      if (isTaken && wanted !== thing.label) studio.tell("That name is taken. Choose another.");
      if (name.value === thing.label) return;
      const isStillSelected = studio.selected?.label === thing.label;
      studio.edit(renamed(studio.schemas, studio.data, thing, wanted));
      if (thing.kind !== "group" && isStillSelected) studio.select([thing.path[0], wanted]);
    };
    return element(
      "header",
      {},
      tinted(element(`i.${thing.kind}`), thing.colour),
      NAMED.includes(thing.kind) ? name : element("h2", {}, thing.label),
    );
  }

  function build(thing: Thing): (HTMLElement | false | undefined)[] {
    const { schemas, data, key, fault } = studio;
    const form = schemas.at(data, thing.path);
    const skipped = [
      ...(ELSEWHERE[thing.kind] ?? []),
      ...(thing.kind === "group" && thing.value.spawn ? ["spawn"] : []),
    ];
    const isKeyShown = key !== undefined && key < keysOf(thing).length;
    return [
      heading(thing),
      fault?.thing === thing && element("p.problem", {}, fault.message),
      thing.kind !== "scene" &&
        element(
          "div.buttons",
          {},
          canBeKeyed(thing) && button("Set key", "Key it at the playhead (K)", () => setKey(studio, viewport)),
          !["ground", "camera", "spawn"].includes(thing.kind) &&
            button("Duplicate", "Ctrl+D", () => duplicateSelection(studio)),
          button(isKeyShown ? "Delete key" : "Delete", "Delete", () => deleteSelection(studio)),
        ),
      isKeyShown && fields.field(form.properties.keys.items, [...thing.path, "keys", key], "Selected key", true),
      ...fields.of(form, thing.path, skipped),
    ];
  }

  return () => {
    const thing = studio.selected ?? studio.things[0];
    const typing = document.activeElement;
    const isTyping = panel.contains(typing) && typing?.matches("input:not([type]), textarea");
    panel.hidden = studio.agent !== undefined;
    if (isTyping && (typing as HTMLInputElement).value !== (typing as HTMLInputElement).defaultValue) return;
    const own = thing && Object.entries(thing.value).filter(([key]) => !ELSEWHERE[thing.kind]?.slice(1).includes(key));
    const names = studio.things.filter(({ kind }) => NAMED.includes(kind)).map(({ label }) => label);
    const shown = [
      thing?.path,
      thing?.colour,
      own,
      names,
      studio.key,
      studio.fault?.message,
      studio.tracings.of(thing)?.layers,
    ];
    update(shown, () =>
      thing ? build(thing) : [element("p.problem", {}, "The scene's text cannot be read. Correct it under Source.")],
    );
  };
}
