import { find } from "../../ui/dom";
import type { Studio } from "../studio";

const STORE = "crowdwright-typed";

/** The scene's text, to read or to type in. What is typed stays as it is until it has been applied or discarded. */
export function source(studio: Studio): () => void {
  const [area, { link }] = [find<HTMLTextAreaElement>("source-text"), studio];
  let draft: { name: string; base: number; text: string } | null = JSON.parse(sessionStorage.getItem(STORE) ?? "null");

  function keep(next: typeof draft): void {
    draft = next;
    if (!draft || draft.text.length < 1e6) sessionStorage.setItem(STORE, JSON.stringify(draft));
    studio.changed();
  }

  function apply(): void {
    if (!draft || draft.name !== link.state.document.name) return;
    link.send({ do: "retype", text: draft.text, base: draft.base });
    // If that is refused because the scene has changed, a second try overrules the change.
    keep({ ...draft, base: link.state.document.revision });
  }

  area.oninput = () => {
    const { name, revision } = link.state.document;
    keep({ name, base: draft?.name === name ? draft.base : revision, text: area.value });
  };
  area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if ((ctrlKey || metaKey) && ["Enter", "s"].includes(key)) apply();
  });
  find("source-apply").onclick = apply;
  find("source-discard").onclick = () => keep(null);
  return () => {
    const { text, name } = link.state.document;
    if (draft?.text === text && link.isIdle) keep(null);
    const typed = draft?.name === name ? draft.text : undefined;
    for (const id of ["source-apply", "source-discard"]) find<HTMLButtonElement>(id).disabled = typed === undefined;
    if (area.offsetParent && area.value !== (typed ?? text)) area.value = typed ?? text;
  };
}
