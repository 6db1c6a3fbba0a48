import type { Player } from "../player";

export function bindKeys(player: Player): void {
  const { clock, rig, bar } = player;
  const actions: Record<string, (event: KeyboardEvent) => void> = {
    " ": () => clock.toggle(),
    k: () => clock.toggle(),
    arrowleft: ({ shiftKey }) => (shiftKey ? clock.stepSeconds(-1) : clock.step(-1)),
    arrowright: ({ shiftKey }) => (shiftKey ? clock.stepSeconds(1) : clock.step(1)),
    home: () => clock.seek(0),
    end: () => clock.step(clock.last),
    "[": () => bar.shiftSpeed(-1),
    "]": () => bar.shiftSpeed(1),
    l: () => clock.toggleLoop(),
    d: () => player.toggleAids(),
    c: () => player.toggleShot(),
    f: () => rig.frame(),
    t: () => rig.frame(rig.view === "top" ? "orbit" : "top"),
  };
  window.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  });
}
