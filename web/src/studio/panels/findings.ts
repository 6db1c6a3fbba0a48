import { find, setText } from "../../ui/dom";
import type { Studio } from "../studio";
import type { Layout } from "../view/layout";
import type { Viewport } from "../view/viewport";
import { button, element, figure, whenChanged } from "./element";

/** The scene's warnings and the report's faults. A fault leads to its agent and its frame. */
export function findings(studio: Studio, viewport: Viewport, layout: Layout): () => void {
  const update = whenChanged(find("findings"), () => studio.changed());
  let sought: { agent: number; playhead: number } | undefined;

  function visit(agent: number, frame: number): void {
    studio.clock.pause();
    studio.clock.seek(frame - studio.startFrame);
    studio.selectAgent(agent);
    sought = { agent, playhead: studio.clock.playhead };
  }

  return () => {
    const { report, warnings, stage, fault } = studio.link.state.run;
    if (sought && studio.results.shown?.has(sought.playhead)) {
      const spot = studio.clock.playhead === sought.playhead && layout.spotOf(sought.agent);
      if (spot) viewport.centre(spot);
      sought = undefined;
    }
    const count = (report?.count ?? 0) + warnings.length;
    setText("findings-count", count > 0 ? figure(count) : "");
    const waiting =
      stage === "empty" ? "There is no crowd yet." : (fault?.message ?? "The report comes when the simulation ends.");
    update([report, warnings, waiting], () => [
      ...warnings.map(({ message }) => element("p.warning", {}, message)),
      !report && element("p.faint", {}, waiting),
      report !== null &&
        report.withGoals > 0 &&
        element("p", {}, `${figure(report.arrived)} of ${figure(report.withGoals)} arrive.`),
      ...(report?.deadlines ?? []).map(({ group, goal, verdict }) =>
        element("p", {}, `Deadline of ${group}, goal ${goal}: ${verdict}.`),
      ),
      report?.count === 0 && element("p.faint", {}, "Nobody touches a wall or another, or is stuck or late."),
      ...(report?.faults ?? []).map(({ agent, group, frame, text }) => {
        const row = button("", `Go to frame ${frame}`, () => visit(agent, frame), "finding");
        row.append(element("span", {}, text), element("small", {}, `${group} ${agent} · frame ${frame}`));
        return row;
      }),
      report !== null &&
        report.count > report.faults.length &&
        element("p.faint", {}, `And ${figure(report.count - report.faults.length)} more.`),
    ]);
  };
}
