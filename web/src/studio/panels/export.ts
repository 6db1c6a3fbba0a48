import { find, setText } from "../../ui/dom";
import type { Studio } from "../studio";

/** The options that each format has a use for. */
const OPTIONS: Record<string, string[]> = {
  usd: ["preset", "layout", "detail", "frames"],
  glb: ["detail", "frames"],
  fbx: ["preset", "detail", "frames"],
  html: [],
  csv: ["frames"],
  parquet: ["frames"],
  mp4: ["size", "frames"],
  png: ["size"],
};

/** The dialog that orders an export or a render, and the card that follows it. */
export function exporting(studio: Studio): () => void {
  const [dialog, form] = [find<HTMLDialogElement>("exporting"), find<HTMLFormElement>("export-form")];
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const { link } = studio;

  function fit(): void {
    for (const name of new Set(Object.values(OPTIONS).flat())) {
      (control(name).parentElement as HTMLElement).hidden = !OPTIONS[control("format").value].includes(name);
    }
  }

  for (const [id, format] of [
    ["export", "usd"],
    ["render", "mp4"],
  ]) {
    find(id).onclick = () => {
      control("format").value = format;
      control("frames").placeholder = `${studio.startFrame}-${studio.startFrame + studio.clock.last}`;
      fit();
      dialog.showModal();
    };
  }
  form.onchange = fit;
  form.onsubmit = (event) => {
    event.preventDefault();
    const format = control("format").value;
    const chosen = OPTIONS[format].map((name) => [name, control(name).value.trim()]).filter(([, value]) => value);
    const frame = format === "png" && { frame: studio.startFrame + Math.floor(studio.clock.playhead) };
    link.send({ do: "deliver", order: { format, ...Object.fromEntries(chosen), ...frame } });
    dialog.close();
  };
  find("delivery-cancel").onclick = () => link.send({ do: "cancel" });

  return () => {
    const { delivery } = link.state;
    find("delivery").hidden = !delivery || delivery.stage === "cancelled";
    if (!delivery) return;
    const { id, file, stage, progress, message } = delivery;
    const isBusy = stage === "waiting" || stage === "working";
    const words = { waiting: "Waiting for the simulation…", working: `Writing ${file}…`, done: `Wrote ${file}` };
    setText("delivery-text", [words[stage as "done"], message].filter(Boolean).join(". "));
    setText("delivery-cancel", isBusy ? "Cancel" : "Close");
    const bar = Object.assign(find<HTMLProgressElement>("delivery-progress"), { hidden: !isBusy });
    if (progress === null) bar.removeAttribute("value");
    else bar.value = progress;
    Object.assign(find<HTMLAnchorElement>("download"), { hidden: stage !== "done", href: `api/deliveries/${id}` });
  };
}
