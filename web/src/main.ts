/** The entry point of an exported page. */

import { WebGLRenderer } from "three";
import { embeddedTake } from "./data/take";
import { makeHandle } from "./handle";
import { Player } from "./player";
import { find, setText, textElement } from "./ui/dom";
import { bindKeys } from "./ui/keys";
import layout from "./ui/layout.html?raw";
import style from "./ui/style.css?inline";

function explain(problem: string): void {
  setText("message", problem);
  find("message").hidden = false;
}

function start(): void {
  const canvas = find<HTMLCanvasElement>("viewport");
  const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "high-performance" });
  if (!context) {
    explain(
      "This player needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.",
    );
    return;
  }
  const player = new Player(embeddedTake(), new WebGLRenderer({ canvas, context }));
  bindKeys(player);
  player.clock.play();
  Object.assign(window, { crowdwright: makeHandle(player) });
}

document.head.append(textElement("style", "", style));
find("loading").outerHTML = layout;
window.addEventListener("error", ({ message }) =>
  explain(`This page cannot play (${message}). Export the take again.`),
);
start();
