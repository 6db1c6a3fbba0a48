import { find, setText } from "../../ui/dom";
import type { Command } from "../link/commands";
import type { Studio } from "../studio";
import { button, element, figure, whenChanged } from "./element";

const TOAST_MILLISECONDS = 6000;

function progress({ link, results, clock }: Studio): string {
  const { stage, frames, total } = link.state.run;
  const agents = results.newest?.take.cast.group.length;
  if (link.state.isCompiling) return "Compiling the engine for this computer, once…";
  if (stage === "starting") return "Setting up…";
  if (stage === "running") return frames > 0 ? `Simulating ${Math.floor((100 * frames) / total)}%` : "Simulating…";
  if (stage === "fault" || stage === "crashed") return results.shown ? "Showing the last good result" : "Not simulated";
  if (stage === "empty" || agents === undefined) return "";
  return results.shown?.has(clock.playhead) ? `${figure(agents)} ${agents === 1 ? "agent" : "agents"}` : "Loading…";
}

/** The title, the state of the simulation, and whatever needs the user's attention. */
export function status(studio: Studio): () => void {
  const { link } = studio;
  const update = whenChanged(find("banners"), () => studio.changed());
  let [timer, hasToldOfRecovery] = [0, false];
  studio.tell = (message) => {
    setText("toast", message);
    clearTimeout(timer);
    timer = setTimeout(() => setText("toast", ""), TOAST_MILLISECONDS);
  };
  const ask = (label: string, title: string, command: Command) =>
    button(label, title, () => {
      studio.tell("");
      link.send(command);
    });
  const banner = (text: string, ...choices: HTMLElement[]) =>
    element("div.banner", { role: "alert" }, element("span", {}, text), ...choices);

  return () => {
    const { document: scene, run } = link.state;
    const isUnsaved = !scene.isSaved && !scene.isBlank;
    document.title = `${isUnsaved ? "• " : ""}${scene.name} - Crowdwright`;
    setText("file-name", scene.name);
    setText("file-state", scene.isSaved ? "Saved" : scene.isBlank ? "New" : "Unsaved");
    setText("progress", progress(studio));
    find("progress").dataset.stage = run.stage;
    find<HTMLButtonElement>("undo").disabled = !scene.canUndo;
    find<HTMLButtonElement>("redo").disabled = !scene.canRedo;
    if (scene.wasRecovered && !hasToldOfRecovery)
      studio.tell("Your unsaved work is back. Undo returns to the file as it was.");
    hasToldOfRecovery = scene.wasRecovered;
    update([link.online, scene.inConflict, scene.trouble, run.stage === "crashed"], () => [
      !link.online && banner("The studio cannot be reached. Carry on: your edits are kept, and sent when it is back."),
      scene.trouble !== null && banner(scene.trouble),
      scene.inConflict &&
        banner(
          `${scene.name} has changed on disk, and you have unsaved edits.`,
          ask("Load theirs", "Undo brings yours back", { do: "reload" }),
          ask("Save mine over it", "The version on disk is lost", { do: "overwrite" }),
        ),
      run.stage === "crashed" && banner(run.fault?.message ?? "", ask("Simulate again", "", { do: "retry" })),
    ]);
  };
}
