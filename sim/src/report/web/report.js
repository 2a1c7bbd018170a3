// Lays out a comparison's report. One choice of scenario narrows every section.

import { answer } from "./answer.js";
import { chooser, commandLine, html, note, section, setChildren } from "./dom.js";
import { formatCount, plural } from "./format.js";
import { aboutSection, describeMachine, masthead } from "./frame.js";
import { hasRobots, measuresOf } from "./measures.js";
import { Player } from "./player.js";
import { plots } from "./plots.js";
import { RunTable } from "./runs.js";
import { sweepPlots } from "./sweeps.js";

function worldsOf(report) {
  return report.replays.map((world) => {
    const failures = world.runs.map((run) => run.outcome).filter((each) => each !== "reached");
    const ending = failures.length > 0 ? `: ${[...new Set(failures)].join(", ")}` : "";
    const drove = Boolean(report.commands.scenarios[world.scenario]);
    return {
      ...world,
      title: `${report.scenario_labels[world.scenario]}, seed ${world.seed}${ending}`,
      runs: world.runs.map((run) => ({ ...run, drove, label: report.planner_labels[run.planner] })),
    };
  });
}

function replayRemark(report) {
  const kept = report.replays.flatMap((world) => world.runs);
  if (kept.length === report.runs) return null;
  const failures = kept.filter((run) => run.outcome !== "reached").length;
  const ofFailures = `, with ${formatCount(failures)} of the ${plural(report.failed, "failure")}`;
  return (
    `To stay small, this page keeps replays of ${formatCount(kept.length)} of ` +
    `${plural(report.runs, "run")}${report.failed > 0 ? ofFailures : ""}. ` +
    "The command under any other row writes its replay."
  );
}

/** The sections that the summaries fill. `show(change)` redraws them. */
function figureSections(report) {
  const measures = measuresOf(report.planners, "calls");
  const firstChoice = hasRobots(report.planners) ? ["success"] : ["makespan", "expansions"];
  const measure = measures.find(({ key }) => firstChoice.includes(key)) ?? measures[0];
  const view = { scenario: -1, calls: "calls", measure, logarithmic: false };
  const [figures, sweeps, drawings] = [html("div"), html("div"), html("div")];
  const hasSweeps = report.swept_keys.length > 0 && measure != null;
  const show = (change) => {
    const { scenario, calls } = Object.assign(view, change);
    const standing = scenario < 0 ? report : report.scenarios[scenario];
    if (!standing) {
      const why = "Figures for each scenario are left out of a suite this large.";
      for (const part of [figures, sweeps, drawings]) setChildren(part, note(why));
      return;
    }
    const runs = report.rows.filter((run) => scenario < 0 || run.scenario === scenario);
    setChildren(figures, answer(standing, calls, report.seeds));
    if (hasSweeps) setChildren(sweeps, sweepPlots(report, report.scenarios[scenario], view));
    setChildren(drawings, plots(standing.planners, calls, runs));
  };
  const owner = report.mode === "lockstep" ? "the reference's" : "its";
  const callChoices = ["Every call", `When ${owner} route was blocked`];
  const callChooser =
    report.planners.some((row) => row.blocked_calls.count > 0) &&
    chooser("Calls", callChoices, (i) => show({ calls: i === 0 ? "calls" : "blocked_calls" }));
  const titles = measures.map(({ title }) => title);
  const sweepControls = [
    chooser("Measure", titles, (i) => show({ measure: measures[i] }), measures.indexOf(measure)),
    chooser("Scale", ["Linear scale", "Log scale"], (i) => show({ logarithmic: i === 1 })),
  ];
  const cautions = report.notes.map((text) => html("p", { class: "caution" }, text));
  const nodes = [
    section("answer", "Result", callChooser, figures, cautions),
    hasSweeps && section("sweeps", "Sweep", sweepControls, sweeps),
    section("plots", "Plots", null, drawings),
  ];
  return { nodes, show };
}

function scenarioBar(labels, onChoice) {
  // A closed list may cut a long name short.
  const chosen = html("p", { class: "chosen" });
  const list = chooser("Scenario", ["All scenarios", ...labels], (i) => {
    chosen.textContent = i > 0 ? `The whole page shows only ${labels[i - 1]}` : "";
    onChoice(i - 1);
  });
  return html("nav", { class: "scenarios" }, list, chosen);
}

function aboutComparison(report) {
  const mode =
    report.mode === "lockstep"
      ? `Lockstep: every planner answered the queries and changes recorded from ${report.reference}.`
      : "Closed loop: each rival drove its own agent through the same worlds.";
  return aboutSection([
    ["Version", `Veer ${report.veer}`],
    ["Mode", mode],
    ["Machine", report.machines.map(describeMachine)],
    ["Command", commandLine(`${report.commands.suite} --out out/repeat`)],
    ["Fingerprint", `${report.fingerprint}, of the settings and of every file that they name`],
    ["Suite", html("pre", {}, report.suite_text)],
  ]);
}

export function comparisonPage(report) {
  // Rows are stored as lists, which keeps a large report small.
  const named = (row) => Object.fromEntries(report.columns.map((name, i) => [name, row[i]]));
  report.rows = report.rows.map(named);
  const figures = figureSections(report);
  const player = new Player(worldsOf(report), replayRemark(report));
  const table = new RunTable(report, player);
  const narrow = (scenario) => {
    figures.show({ scenario });
    player.narrow(scenario);
    table.show({ scenario });
  };
  narrow(-1);
  return [
    masthead("comparison", report.title, [
      report.mode === "lockstep" ? `lockstep, recorded from ${report.reference}` : "closed loop",
      plural(report.scenario_labels.length, "scenario"),
      plural(report.planner_labels.length, hasRobots(report.planners) ? "rival" : "planner"),
      plural(report.seeds, "seed"),
      plural(report.runs, "run"),
      report.failed > 0 && html("b", {}, `${formatCount(report.failed)} failed`),
      report.shard && html("b", {}, `only shard ${report.shard}`),
    ]),
    report.scenario_labels.length > 1 && scenarioBar(report.scenario_labels, narrow),
    figures.nodes,
    player.node,
    table.node,
    aboutComparison(report),
  ];
}
