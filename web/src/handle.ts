import { Vector3 } from "three";
import { CONTROLS } from "./data/controls";
import type { Player } from "./player";

/** `window.crowdwright`, for tests. It speaks in the take's frame numbers and the scene's coordinates. */
export function makeHandle(player: Player) {
  const { clock, rig, renderer } = player;
  const { startFrame, states } = player.take.manifest;
  const origin = new Vector3(...player.take.manifest.origin);
  const inScene = (point: Vector3) => point.clone().add(origin).toArray();
  return {
    state: () => ({
      frame: startFrame + clock.playhead,
      playing: clock.playing,
      speed: clock.speed,
      loop: clock.loop,
      view: rig.view,
      aids: player.scenery.aids.visible,
      eye: inScene(rig.camera.position),
      target: inScene(rig.controls.target),
      drawn: player.dressed && !player.pending,
      drawCalls: renderer.info.render.calls,
      triangles: renderer.info.render.triangles,
    }),

    /** Pauses on a frame, which may be fractional. */
    seek(frame: number): void {
      clock.pause();
      clock.seek(frame - startFrame);
    },

    agents() {
      const { count, id, x, y, z, heading, pitch, bank, speed, controls, state } = player.sample();
      return Array.from({ length: count }, (_, n) => ({
        id: id[n],
        position: inScene(new Vector3(x[n], y[n], z[n])),
        heading: heading[n],
        pitch: pitch[n],
        bank: bank[n],
        speed: speed[n],
        sitting: controls.sitting[n],
        state: states[state[n]],
      }));
    },

    /**
     * Draws the frame, and reads back the level of detail and the joints of those in view, or of some of them.
     * `controls` replaces the take's own, with a row for each agent present.
     */
    figures({ ids, controls }: { ids?: number[]; controls?: number[][] } = {}) {
      const snapshot = player.sample();
      for (const [n, row] of (controls ?? []).entries()) {
        for (const [column, name] of CONTROLS.entries()) snapshot.controls[name][n] = row[column];
      }
      player.draw(snapshot);
      return [...snapshot.id.subarray(0, snapshot.count).entries()]
        .filter(([, id]) => ids?.includes(id) ?? true)
        .flatMap(([n]) => player.crowd.figure(snapshot, n, renderer) ?? [])
        .map((figure) => ({ ...figure, joints: figure.joints.map(inScene) }));
    },

    /** The markers, and then the guides' particles. */
    curves() {
      const { tracks, manifest } = player.take;
      tracks.seek(clock.playhead);
      return tracks.poses.map(({ x, y, z, heading, scaleX, scaleY, strength }, index) => ({
        name: manifest.aids.curves[index].name,
        position: inScene(new Vector3(x, y, z)),
        heading,
        scale: [scaleX, scaleY],
        strength,
      }));
    },

    /** Where a point of the scene is on the page, in CSS pixels. */
    project(point: [number, number, number]): [number, number] {
      rig.camera.updateMatrixWorld();
      const { x, y } = new Vector3(...point).sub(origin).project(rig.camera);
      const { left, top, width, height } = renderer.domElement.getBoundingClientRect();
      return [left + (width * (1 + x)) / 2, top + (height * (1 - y)) / 2];
    },
  };
}
