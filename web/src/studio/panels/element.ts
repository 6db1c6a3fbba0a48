/** Building the panels. Text only ever becomes text nodes, never markup. */

type Child = Node | string | false | undefined;

/** `tag` may carry classes, as in `button.row.chosen`. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag | `${Tag}.${string}`,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [name, ...classes] = tag.split(".");
  const made = Object.assign(document.createElement(name as Tag), properties);
  made.classList.add(...classes.filter(Boolean));
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(label: string, title: string, onclick: () => void, classes = ""): HTMLButtonElement {
  return element(`button.${classes}`, { title, onclick, type: "button" }, label);
}

/** Each choice is a value and its label. */
export function menu(choices: string[][], value: string, choose: (value: string) => void): HTMLSelectElement {
  const all = choices.some(([each]) => each === value) ? choices : [[value], ...choices];
  const made = element("select", {}, ...all.map(([each, label]) => new Option(label ?? each, each)));
  return Object.assign(made, { value, onchange: () => choose(made.value) });
}

export function tinted<Tinted extends HTMLElement>(made: Tinted, colour: string): Tinted {
  made.style.setProperty("--tint", colour);
  return made;
}

/** A panel is built again only when what it shows has changed, and never between the two halves of a click. */
export function whenChanged(panel: HTMLElement, onFree: () => void): (shown: unknown, build: () => Child[]) => void {
  let [last, isHeld]: [string | undefined, boolean] = [undefined, false];
  panel.addEventListener("pointerdown", ({ target }) => {
    isHeld = !(target as HTMLElement).closest("select, .key, .lane");
  });
  const letGo = () => {
    if (isHeld) onFree();
    isHeld = false;
  };
  for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => setTimeout(letGo));
  return (shown, build) => {
    const now = JSON.stringify(shown) ?? "";
    if (now === last || isHeld) return;
    last = now;
    const focused = panel.contains(document.activeElement)
      ? (document.activeElement as HTMLElement).dataset.field
      : undefined;
    panel.replaceChildren(...build().filter((child) => child !== false && child !== undefined));
    if (focused) panel.querySelector<HTMLElement>(`[data-field="${CSS.escape(focused)}"]`)?.focus();
  };
}

export const figure = new Intl.NumberFormat("en").format;
