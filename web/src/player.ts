import { Color, Scene, type WebGLRenderer } from "three";
import { CameraRig } from "./camera/rig";
import { Crowd } from "./crowd/crowd";
import { Snapshot } from "./data/snapshot";
import type { PackedTake } from "./data/take";
import { PAINTED } from "./set/coat";
import { Scenery } from "./set/scenery";
import { COLOURS } from "./theme";
import { TimelineBar } from "./timeline/bar";
import { Clock } from "./timeline/clock";
import { find, setText } from "./ui/dom";
import { Legend } from "./ui/legend";

const HINTS = {
  orbit: "Drag to orbit · right-drag to pan · scroll to zoom · F to frame",
  top: "Drag to pan · scroll to zoom · F to frame",
  shot: "Through the scene's camera · C to leave it",
};

/** Joins a take to the picture and the controls. It draws only when something has changed. */
export class Player {
  readonly clock: Clock;
  readonly rig: CameraRig;
  readonly bar: TimelineBar;
  /** Whether a picture is due. */
  pending = false;
  /** Whether the characters' textures have been decoded. */
  dressed = false;
  readonly crowd: Crowd;
  private readonly snapshot: Snapshot;
  private readonly scene = new Scene();
  readonly scenery: Scenery;
  private readonly legend: Legend;

  constructor(
    readonly take: PackedTake,
    readonly renderer: WebGLRenderer,
  ) {
    const { manifest, cast, relief } = take;
    const canvas = renderer.domElement;
    renderer.info.autoReset = false; // The passes that pose the crowd count as part of a picture.
    const redraw = () => this.redraw();
    this.snapshot = new Snapshot(cast.group.length);
    this.crowd = new Crowd(cast, manifest.states, relief);
    this.crowd.dressed.then(() => {
      this.dressed = true;
      redraw();
    });
    this.scenery = new Scenery(take, find("labels"));
    this.scene.add(this.scenery, this.crowd);
    this.scene.background = new Color(COLOURS.backdrop);
    this.clock = new Clock(manifest.frameCount, manifest.fps, redraw);
    this.rig = new CameraRig(canvas, manifest, this.scenery.floors, redraw);
    if (relief.flat) this.rig.camera.layers.enable(PAINTED);
    this.bar = new TimelineBar(this.clock, () => manifest.startFrame);
    this.legend = new Legend(manifest, cast);
    find("orbit").onclick = () => this.rig.frame("orbit");
    find("top").onclick = () => this.rig.frame("top");
    find("shot").onclick = () => this.rig.frame("shot");
    find("shot").hidden = !take.camera;
    find("aids").onclick = () => this.toggleAids();
    canvas.addEventListener("webglcontextrestored", () => {
      this.scenery.coat?.forget();
      redraw();
    });
    new ResizeObserver(() => this.resize()).observe(canvas);
    this.resize();
  }

  /** The crowd at the playhead. The next call overwrites it. */
  sample(): Snapshot {
    this.take.frames.sample(this.clock.playhead, this.snapshot);
    return this.snapshot;
  }

  toggleAids(): void {
    this.scenery.aids.visible = !this.scenery.aids.visible;
    this.redraw();
  }

  toggleShot(): void {
    if (this.take.camera) this.rig.frame(this.rig.view === "shot" ? "orbit" : "shot");
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(window.devicePixelRatio, 2));
    this.crowd.pictureHeight = clientHeight;
    this.rig.setAspect(clientWidth / clientHeight);
  }

  private redraw(): void {
    if (this.pending) return;
    this.pending = true;
    requestAnimationFrame((milliseconds) => {
      this.pending = false;
      this.clock.tick(milliseconds / 1000);
      this.draw(this.sample());
      if (this.clock.playing) this.redraw();
    });
  }

  /** Draws a crowd at once, with everything else as it is at the playhead. */
  draw(snapshot: Snapshot): void {
    const { camera, view } = this.rig;
    if (view === "shot" && this.take.camera) this.rig.follow(this.take.camera.at(this.clock.playhead));
    this.scenery.show(this.clock.playhead, snapshot, camera, this.renderer);
    this.renderer.info.reset();
    this.crowd.show(snapshot, camera, this.renderer);
    this.renderer.render(this.scene, camera);
    this.legend.show(snapshot);
    this.bar.show();
    for (const name of Object.keys(HINTS)) find(name).ariaPressed = String(name === view);
    find("aids").ariaPressed = String(this.scenery.aids.visible);
    setText("hint", HINTS[view]);
  }
}
