/** A plan or a picture that is dropped on the page, or chosen, is copied beside the scene and becomes a shape. */

import { find } from "../../ui/dom";
import { add, at, members, set } from "../document/changes";
import { bounds, converted, isPlan, middle, outline } from "../document/shapes";
import type { Change, Data } from "../link/commands";
import type { Studio } from "../studio";
import type { Viewport } from "../view/viewport";

/** As `MOST_BYTES` in studio/guard.py. */
const MOST_MEGABYTES = 10;

async function copied(file: File): Promise<{ name?: string; hasObstacles?: boolean; message?: string }> {
  if (file.size > MOST_MEGABYTES * 1e6)
    return { message: `That is over ${MOST_MEGABYTES} MB. Copy it beside the scene, and type its name under File.` };
  return fetch(`api/files?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => ({ message: "The file could not be copied. Try again." }));
}

/** A picture fills the place of the shape that it replaces. A plan has its own. */
function withFile(shape: Data, name: string, isArtwork: boolean): Data {
  const { fit, ...rest } = converted(shape, "file");
  if (isPlan(name)) return { ...rest, file: name };
  return /\.svgz?$/i.test(name) && !isArtwork ? { ...rest, file: name, use: "areas" } : { ...rest, file: name, fit };
}

export function importing(studio: Studio, viewport: Viewport): () => void {
  const chooser = find<HTMLInputElement>("plan-file");
  let isToFrame = false;

  async function take(file?: File): Promise<void> {
    if (!file) return;
    const chosen = studio.selected;
    const { name, hasObstacles, message } = await copied(file);
    if (!name) return studio.tell(message ?? "");
    const kind = chosen && ["obstacle", "spawn", "goal"].includes(chosen.kind) ? chosen.kind : "ground";
    const path = chosen && kind !== "ground" ? chosen.path : ["ground"];
    const old = at(studio.data, path) ?? {};
    const changes: Change[] = [set(path, withFile(old, name, kind === "spawn" || kind === "goal"))];
    const isListed = members(studio.data, ["obstacles"], true).some(([, each]) => each?.file === name);
    if (kind === "ground" && hasObstacles && !isListed) changes.push(add(["obstacles"], withFile({}, name, false)));
    studio.edit(changes);
    studio.select(path);
    isToFrame = kind === "ground";
  }

  find("import").onclick = () => chooser.click();
  chooser.onchange = () => take(chooser.files?.[0]).then(() => Object.assign(chooser, { value: "" }));
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    find<HTMLDialogElement>("shelf").close();
    take(event.dataTransfer?.files[0]);
  });

  return () => {
    const ground = at(studio.data, ["ground"]) ?? {};
    if (!isToFrame || outline(ground).length === 0) return;
    isToFrame = false;
    const [x0, y0, x1, y1] = bounds(outline(ground));
    if (studio.results.newest) viewport.centre(middle(ground), Math.max(x1 - x0, y1 - y0));
    else viewport.look("top");
  };
}
