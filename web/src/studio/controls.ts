/** The buttons round the viewport, and the keyboard. */

import type { Point } from "../data/manifest";
import { find } from "../ui/dom";
import { carried, deleteSelection, duplicateSelection, keyCamera, setKey } from "./actions";
import { bounds } from "./document/shapes";
import { save, saveAs, showShelf } from "./panels/files";
import { TOOLS } from "./panels/tools";
import type { Studio, Tool } from "./studio";
import type { Drawing } from "./view/drawing";
import type { Layout } from "./view/layout";
import type { Pointer } from "./view/pointer";
import type { Viewport } from "./view/viewport";

const VIEWS = ["top", "orbit", "shot"] as const;
const SHOWN = ["trails", "density", "aids"] as const;
const TABS = ["inspector", "findings", "source"];
/** Metres by which Alt and an arrow move the selection. */
const NUDGE = 0.1;

export function controls(
  studio: Studio,
  viewport: Viewport,
  layout: Layout,
  drawing: Drawing,
  pointer: Pointer,
): () => void {
  const { clock, link, shows } = studio;
  let [tab, seen]: [string, unknown] = ["inspector", undefined];

  const toggle = (name: (typeof SHOWN)[number]) => () => {
    shows[name] = !shows[name];
  };
  const nudge = (by: Point) => () =>
    studio.selected &&
    studio.edit(carried(studio.things, layout.shapeOf(studio.selected) ?? studio.selected, by, clock.seconds));
  function frame(): void {
    const lines = studio.selected && studio.selected.kind !== "ground" ? layout.linesOf(studio.selected) : [];
    const [x0, y0, x1, y1] = bounds(lines);
    const spot =
      studio.agent === undefined
        ? lines.flat().length > 0 && [(x0 + x1) / 2, (y0 + y1) / 2]
        : layout.spotOf(studio.agent);
    if (spot) viewport.centre(spot, Math.max(x1 - x0, y1 - y0));
    else viewport.rig.frame();
  }
  function back(): void {
    if (drawing.isUnderWay) drawing.cancel();
    else if (pointer.abandon()) return;
    else if (studio.tool !== "select") studio.use("select");
    else studio.select();
  }

  /** Each has the id of its button, if it has one, and its shortcuts. */
  const commands: [id: string, keys: string[], act: () => unknown][] = [
    ["open", ["ctrl+o"], () => showShelf(studio, viewport)],
    ["save", ["ctrl+s"], () => save(studio)],
    ["save-as", ["ctrl+shift+s"], () => saveAs(studio)],
    ["undo", ["ctrl+z"], () => link.send({ do: "undo" })],
    ["redo", ["ctrl+shift+z", "ctrl+y"], () => link.send({ do: "redo" })],
    ["help", ["shift+?", "?", "f1"], () => find<HTMLDialogElement>("shortcuts").showModal()],
    ["view-top", ["1"], () => viewport.look("top")],
    ["view-orbit", ["2"], () => viewport.look("orbit")],
    ["view-shot", ["3"], () => viewport.look("shot")],
    ["show-trails", ["t"], toggle("trails")],
    ["show-density", ["h"], toggle("density")],
    ["show-aids", ["d"], toggle("aids")],
    ["set-key", ["k"], () => setKey(studio, viewport)],
    ["key-camera", ["shift+k"], () => keyCamera(studio, viewport)],
    ["", ["f"], frame],
    ["", ["escape"], back],
    ["", ["enter"], () => drawing.finish()],
    ["", ["delete", "backspace"], () => (drawing.isUnderWay ? drawing.takeBack() : deleteSelection(studio))],
    ["", ["ctrl+d"], () => duplicateSelection(studio)],
    ["", [" "], () => clock.toggle()],
    ["", ["arrowleft"], () => clock.step(-1)],
    ["", ["arrowright"], () => clock.step(1)],
    ["", ["shift+arrowleft"], () => clock.stepSeconds(-1)],
    ["", ["shift+arrowright"], () => clock.stepSeconds(1)],
    ["", ["alt+arrowleft"], nudge([-NUDGE, 0])],
    ["", ["alt+arrowright"], nudge([NUDGE, 0])],
    ["", ["alt+arrowup"], nudge([0, NUDGE])],
    ["", ["alt+arrowdown"], nudge([0, -NUDGE])],
    ["", ["home"], () => clock.seek(0)],
    ["", ["end"], () => clock.step(clock.last)],
    ["", ["l"], () => clock.toggleLoop()],
  ];
  for (const [tool, { key }] of Object.entries(TOOLS)) commands.push(["", [key], () => studio.use(tool as Tool)]);
  for (const name of TABS) commands.push([`tab-${name}`, [], () => (tab = name)]);

  const run = (act: () => unknown) => {
    act();
    studio.changed();
  };
  for (const [id, , act] of commands) if (id) find(id).onclick = () => run(act);
  for (const close of document.querySelectorAll<HTMLElement>("[data-closes]"))
    close.onclick = () => close.closest("dialog")?.close();
  find("view").addEventListener("pointerdown", () => (document.activeElement as HTMLElement | null)?.blur(), {
    capture: true,
  });

  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const pressed = [
      (event.ctrlKey || event.metaKey) && "ctrl",
      event.altKey && "alt",
      event.shiftKey && "shift",
      event.key?.toLowerCase(),
    ];
    const chord = pressed.filter(Boolean).join("+");
    const isTyping = target.matches("input:not([type=range], [type=checkbox], [type=color]), textarea");
    const isForTheControl = isTyping || (target.matches("select") && !chord.startsWith("ctrl+"));
    if (document.querySelector("dialog[open]")) return;
    // What has been typed is part of what is saved.
    if (isTyping && (chord === "ctrl+s" || chord === "escape" || (chord === "enter" && target.matches("input"))))
      target.blur();
    if ((isForTheControl && chord !== "ctrl+s") || (chord === "enter" && !drawing.isUnderWay)) return;
    const command = commands.find(([, keys]) => keys.includes(chord));
    if (!command) return;
    event.preventDefault();
    if (chord === " ") target.blur?.();
    run(command[2]);
  });

  return () => {
    const chosen = String(studio.selected?.path);
    if (chosen !== seen && studio.selected && tab === "findings") tab = "inspector";
    if (studio.data === null) tab = "source";
    seen = chosen;
    for (const view of VIEWS) find(`view-${view}`).ariaPressed = String(viewport.rig.view === view);
    for (const name of SHOWN) find(`show-${name}`).ariaPressed = String(shows[name]);
    find("density-key").hidden = !shows.density;
    for (const name of TABS) {
      find(`tab-${name}`).ariaSelected = String(name === tab);
      find(`page-${name}`).hidden = name !== tab;
    }
  };
}
