import { find, setText } from "../../ui/dom";
import type { Form, Studio, Tool } from "../studio";
import { element } from "./element";

interface Entry {
  key: string;
  /** An SVG path in a box of 20. */
  icon: string;
  hint: string;
}

const AREA = "Drag, or click to drop one.";
const LINE = "Drag to draw freehand, or click points and finish with Enter or a double-click.";

export const TOOLS: Record<Tool, Entry> = {
  select: {
    key: "v",
    icon: "M5 3l11 7-5 1.5L9 17z",
    hint: "Click to select, drag to move. Drag the floor to look around, and scroll to zoom.",
  },
  crowd: {
    key: "c",
    icon: "M7 8a2.2 2.2 0 100-.01zM3 16c0-7 8-7 8 0M14 7a1.8 1.8 0 100-.01zM13 11c3-.5 4.5 1.5 4.5 5",
    hint: `Paint where a crowd starts. ${AREA}`,
  },
  goal: {
    key: "g",
    icon: "M10 3a7 7 0 100 14 7 7 0 000-14zM10 7.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
    hint: `Show the crowd where to go, or click a stand to seat it. ${AREA}`,
  },
  guide: {
    key: "p",
    icon: "M3 16C4 4 10 18 17 5M13.5 5.5L17 5l.5 3.5",
    hint: `Draw a curve for the crowd to follow. ${LINE}`,
  },
  wall: { key: "w", icon: "M3 15V5h7v10h7", hint: `Draw a wall. ${LINE}` },
  obstacle: {
    key: "b",
    icon: "M10 3l6 3.5v7L10 17l-6-3.5v-7zM4 6.5l6 3.5 6-3.5M10 10v7",
    hint: `Put something in the way. ${AREA}`,
  },
  stand: { key: "s", icon: "M3 16v-3h4.5V9.5H12V6h5v10z", hint: `Build a grandstand. ${AREA}` },
  marker: { key: "m", icon: "M10 3l7 7-7 7-7-7z", hint: "Click to place a marker, for things to follow or to chase." },
  ground: { key: "r", icon: "M2 15l4-9h8l4 9zM10 6v9M4 10.5h12", hint: `Draw the ground anew. ${AREA}` },
};

/** What a new user should do next, for as long as the shot lacks it. */
function nextStep({ things, data }: Studio): [Tool, string] | undefined {
  const has = (...kinds: string[]) => things.some(({ kind }) => kinds.includes(kind));
  const isSteered = things.some(({ value }) => value.behaviours || value.keyed || value.spawn?.seats);
  if (!data) return undefined;
  if (!has("ground")) return ["ground", "There is no ground. Press R and drag one out."];
  if (!has("group")) return ["crowd", "First, a crowd: press C, and drag on the ground where it should start."];
  if (!has("goal", "guide") && !isSteered)
    return ["goal", "Now tell it where to go: press G and click, or press P and draw a curve."];
  return undefined;
}

export function tools(studio: Studio): () => void {
  const buttons = Object.entries(TOOLS).map(([tool, { key, icon, hint }]) => {
    const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    picture.setAttribute("viewBox", "0 0 20 20");
    path.setAttribute("d", icon);
    picture.append(path);
    const onclick = () => studio.use(tool as Tool);
    return element(
      "button",
      { id: `tool-${tool}`, title: `${hint} (${key.toUpperCase()})`, onclick },
      picture,
      element("span", {}, tool),
    );
  });
  find("tools").append(...buttons);
  const forms: Form[] = ["rect", "circle", "polygon"];
  for (const form of forms) {
    find(`form-${form}`).onclick = () => {
      studio.forms[studio.tool] = form;
      studio.changed();
    };
  }
  return () => {
    const { tool } = studio;
    const step = tool === "select" ? nextStep(studio) : undefined;
    for (const each of buttons) {
      each.ariaPressed = String(each.id === `tool-${tool}`);
      each.classList.toggle("suggested", each.id === `tool-${step?.[0]}`);
    }
    find("forms").hidden = !studio.forms[tool];
    for (const form of forms) find(`form-${form}`).ariaPressed = String(studio.forms[tool] === form);
    find("view").dataset.tool = tool;
    find("hint").classList.toggle("urged", step !== undefined || tool !== "select");
    setText(
      "hint",
      step?.[1] ?? (studio.forms[tool] === "polygon" ? TOOLS[tool].hint.replace(AREA, LINE) : TOOLS[tool].hint),
    );
  };
}
