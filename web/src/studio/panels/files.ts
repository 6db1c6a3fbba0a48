import { find } from "../../ui/dom";
import type { Command } from "../link/commands";
import { askFor } from "../link/link";
import type { Studio } from "../studio";
import type { Viewport } from "../view/viewport";
import { button, element } from "./element";

interface Shelf {
  scenes: { name: string; isUnsaved: boolean }[];
  examples: Record<string, string>;
}

/** The first screen: an empty stage, a scene of this folder, or an example. */
export async function showShelf(studio: Studio, viewport: Viewport): Promise<void> {
  const [dialog, shelf] = [find<HTMLDialogElement>("shelf"), await askFor<Shelf>("shelf")];
  const go = (command?: Command) => () => {
    if (command) studio.link.send(command);
    studio.select();
    studio.clock.seek(0);
    const isToWatch = command?.do === "open" || (command?.do === "begin" && command.example);
    viewport.look(isToWatch ? "orbit" : "top");
    if (isToWatch) studio.clock.play();
    else studio.clock.pause();
    dialog.close();
  };
  const card = (name: string, note: string, command: Command) => {
    const made = button("", note, go(command), "card");
    made.append(element("b", {}, name), element("small", {}, note));
    return Object.assign(made, { ariaLabel: name });
  };
  const isEmpty = studio.link.state.document.isBlank && studio.link.state.run.stage === "empty";
  find("begin-empty").onclick = go(isEmpty ? undefined : { do: "begin" });
  find("own-scenes").replaceChildren(
    ...(shelf?.scenes ?? []).map(({ name, isUnsaved }) =>
      card(name, isUnsaved ? "Has unsaved work" : "", { do: "open", name }),
    ),
  );
  find("own").hidden = !shelf?.scenes.length;
  find("examples").replaceChildren(
    ...Object.entries(shelf?.examples ?? {}).map(([example, title]) => card(example, title, { do: "begin", example })),
  );
  dialog.showModal();
}

export function saveAs({ link }: Studio): void {
  const [dialog, name] = [find<HTMLDialogElement>("naming"), find<HTMLInputElement>("new-name")];
  const ending = link.state.document.name.replace(/^.*\./, ".");
  name.value = link.state.document.name;
  find("naming-form").onsubmit = (event) => {
    event.preventDefault();
    const typed = name.value.trim();
    link.send({ do: "saveAs", name: /\.(ya?ml|json)$/i.test(typed) ? typed : typed + ending });
    dialog.close();
  };
  dialog.showModal();
  name.setSelectionRange(0, name.value.length - ending.length);
}

/** A scene that has never had a name is asked for one. */
export function save(studio: Studio): void {
  const { name, isOnDisk } = studio.link.state.document;
  if (/^untitled(-\d+)?\.yaml$/.test(name) && !isOnDisk) saveAs(studio);
  else studio.link.send({ do: "save" });
}
