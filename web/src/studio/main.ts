/** The entry point of the studio's page. */

import { WebGLRenderer } from "three";
import { find, setText } from "../ui/dom";
import { controls } from "./controls";
import type { Data, State } from "./link/commands";
import { askFor, Link } from "./link/link";
import { AgentPanel } from "./panels/agent";
import { exporting } from "./panels/export";
import { showShelf } from "./panels/files";
import { findings } from "./panels/findings";
import { importing } from "./panels/importing";
import { inspector } from "./panels/inspector";
import { outliner } from "./panels/outliner";
import { source } from "./panels/source";
import { status } from "./panels/status";
import { Timeline } from "./panels/timeline";
import { tools } from "./panels/tools";
import { Studio } from "./studio";
import { Drawing } from "./view/drawing";
import { Layout } from "./view/layout";
import { Overlay } from "./view/overlay";
import { Pointer } from "./view/pointer";
import { Viewport } from "./view/viewport";

async function start(): Promise<string> {
  const canvas = find<HTMLCanvasElement>("viewport");
  const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "high-performance" });
  if (!context)
    return "The studio needs WebGL 2. Turn on graphics acceleration in the browser, or try another browser.";
  const [state, schema] = await Promise.all([askFor<State>("state"), askFor<Data>("schema")]);
  if (!state || !schema) return "The studio cannot be reached. Start it again, and reload this page.";

  const studio = new Studio(new Link(state), schema);
  const viewport = new Viewport(studio, new WebGLRenderer({ canvas, context }));
  const [layout, drawing, agent] = [new Layout(studio, viewport), new Drawing(studio), new AgentPanel(studio)];
  const [overlay, timeline] = [new Overlay(studio, viewport, layout, drawing), new Timeline(studio, viewport)];
  const pointer = new Pointer(studio, viewport, layout, overlay, drawing);
  studio.panels.push(
    controls(studio, viewport, layout, drawing, pointer),
    () => viewport.show(),
    () => agent.show(),
    () => overlay.show(agent.thoughts),
    () => timeline.show(),
    outliner(studio),
    inspector(studio, viewport),
    findings(studio, viewport, layout),
    source(studio),
    tools(studio),
    status(studio),
    exporting(studio),
    importing(studio, viewport),
  );

  // For tests. `project` gives a spot of the scene in the page's CSS pixels.
  const handle = {
    project: (spot: number[]) =>
      viewport.project(spot).map((pixel, axis) => pixel + canvas.getBoundingClientRect()[axis ? "y" : "x"]),
    spotOf: (id: number) => layout.spotOf(id),
    state: () => ({
      data: studio.data,
      run: studio.link.state.run,
      playhead: studio.clock.playhead,
      playing: studio.clock.playing,
      selected: studio.selected?.path,
      agent: studio.agent,
      thoughts: agent.thoughts,
      shownRun: studio.results.shown?.has(studio.clock.playhead) ? studio.results.shown.run.id : null,
      present: viewport.snapshot.count,
      fetchedBytes: studio.results.newest?.fetchedBytes,
      isHeard: studio.link.isIdle,
      isDrawn:
        !studio.pending &&
        !studio.tracings.isWaiting &&
        !overlay.isWaiting &&
        !viewport.isWaiting &&
        !agent.inquiry.isWaiting,
    }),
  };
  Object.assign(window, { studio: handle });
  if (state.document.isBlank && state.run.stage === "empty") await showShelf(studio, viewport);
  return "";
}

start().then((problem) => {
  setText("splash", problem);
  find("splash").hidden = !problem;
});
