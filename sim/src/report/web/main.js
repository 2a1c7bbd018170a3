// Lays out the page: a comparison's report, or the player for a single run or a recording.

import { commandLine, html, setChildren } from "./dom.js";
import { formatCount, formatNumber, formatSeconds, formatWithUnit, plural } from "./format.js";
import { aboutSection, describeMachine, masthead } from "./frame.js";
import { Player } from "./player.js";
import { comparisonPage } from "./report.js";

function playerOf({ title, planner, outcome, reason, replay }) {
  const run = {
    label: planner,
    planner: 0,
    outcome,
    reason: reason ?? "",
    replay,
    drove: outcome != null,
  };
  const player = new Player([{ title, runs: [run] }]);
  player.narrow(-1);
  return player.node;
}

function travelFacts(run) {
  if ("peak_jerk" in run) {
    return [
      `${formatWithUnit("m")(run.distance)} in ${formatWithUnit("s")(run.time)}`,
      run.clearance != null && `clearance ${formatWithUnit("m")(run.clearance)}`,
      `peak jerk ${formatWithUnit("m/s³")(run.peak_jerk)}`,
    ];
  }
  const bound = `at least ${formatCount(run.sum_of_arrivals_bound)}`;
  return [
    run.makespan != null && `makespan ${formatCount(run.makespan)}`,
    run.makespan != null && `sum of arrival times ${formatCount(run.sum_of_arrivals)} (${bound})`,
    plural(run.steps, "step"),
    `cost ${formatNumber(run.cost)}`,
  ];
}

function singleRunPage(run) {
  return [
    masthead("run", run.title, [
      run.outcome === "reached" ? run.outcome : html("b", {}, `${run.outcome}: ${run.reason}`),
      ...travelFacts(run),
      plural(run.replans, "replan"),
      plural(run.expansions, "expansion"),
      `${formatSeconds(run.plan_seconds)} of planning`,
    ]),
    playerOf(run),
    aboutSection([
      ["Version", `Veer ${run.veer}`],
      ["Machine", describeMachine(run.machine)],
      ["Command", commandLine(`${run.command} --out out/repeat`)],
    ]),
  ];
}

function recordingPage(played) {
  const verdict = `commands: ${played.verdict}`;
  return [
    masthead("replay", played.title, [
      plural(played.steps, "step"),
      `from t = ${played.from?.toFixed(2)} s`,
      played.mismatches > 0 ? html("b", {}, verdict) : verdict,
    ]),
    playerOf(played),
    aboutSection(
      [
        played.warnings.length > 0 && ["Warnings", played.warnings.map((w) => html("p", {}, w))],
        ["Version", `Veer ${played.veer}`],
        ["Command", commandLine(`${played.command} --out out/repeat`)],
      ].filter(Boolean),
    ),
  ];
}

const data = JSON.parse(document.getElementById("data").textContent);
const pageOfOne = data.verdict ? recordingPage : singleRunPage;
setChildren(document.querySelector("main"), data.replay ? pageOfOne(data) : comparisonPage(data));
