// Lays out the page: a comparison's report, or the player for a single run or a recording.

import { answer } from "./answer.js";
import { chooser, commandLine, html, section, setChildren } from "./dom.js";
import { formatCount, formatNumber, formatSeconds, plural } from "./format.js";
import { replaySection } from "./player.js";
import { plots } from "./plots.js";
import { runsSection } from "./runs.js";

function masthead(kind, title, facts) {
  document.title = `${title} · Veer`;
  return html(
    "header",
    { class: "masthead" },
    html("p", { class: "brand" }, html("b", {}, "Veer"), kind),
    html("h1", {}, title),
    html(
      "ul",
      {},
      facts.filter(Boolean).map((fact) => html("li", {}, fact)),
    ),
  );
}

function aboutSection(entries) {
  const pairs = entries.map(([term, ...text]) => [html("dt", {}, term), html("dd", {}, text)]);
  return section("about", "How this was made", null, html("dl", {}, pairs));
}

function describeMachine(machine) {
  const { host, processor, cores, system, compiler, build, jobs, date } = machine;
  const hardware = `${host}: ${processor}, ${plural(cores, "core")}, ${system}`;
  return html(
    "p",
    {},
    `${hardware}. Build ${build} by ${compiler}. ${plural(jobs, "job")}, ${date}.`,
  );
}

/** The figures and the plots, for the scenario and the calls that the reader chooses. */
function figureSections(report) {
  const view = { scenario: -1, calls: "calls" };
  const [figures, drawings] = [html("div"), html("div")];
  const show = (change) => {
    const { scenario, calls } = Object.assign(view, change);
    const rows = (report.scenarios[scenario] ?? report).planners;
    const runs = report.rows.filter((run) => scenario < 0 || run.scenario === scenario);
    setChildren(figures, answer(rows, calls, report.seeds));
    setChildren(drawings, plots(rows, calls, runs));
  };
  show({});
  const scenarios = ["All scenarios", ...report.scenarios.map((each) => each.scenario)];
  const owner = report.mode === "lockstep" ? "the reference's" : "its";
  const callChoices = ["Every call", `Only when ${owner} route was blocked`];
  const controls = [
    scenarios.length > 2 && chooser("Scenario", scenarios, (i) => show({ scenario: i - 1 })),
    report.planners.some((row) => row.blocked_calls.count > 0) &&
      chooser("Calls", callChoices, (i) => show({ calls: i === 0 ? "calls" : "blocked_calls" })),
  ];
  return [
    section(
      "answer",
      "Result",
      controls,
      figures,
      report.notes.map((text) => html("p", { class: "caution" }, text)),
    ),
    section("plots", "Plots", null, drawings),
  ];
}

function comparisonPage(report) {
  // Rows are stored as lists, which keeps a large report small.
  const named = (row) => Object.fromEntries(report.columns.map((name, i) => [name, row[i]]));
  report.rows = report.rows.map(named);
  const lockstep = report.mode === "lockstep";
  const mode = lockstep
    ? `Lockstep: every planner answered the queries and changes recorded from ${report.reference}.`
    : "Closed loop: each planner drove its own agent through the same worlds.";
  return [
    masthead("comparison", report.title, [
      lockstep ? `lockstep, recorded from ${report.reference}` : "closed loop",
      plural(report.scenario_labels.length, "scenario"),
      plural(report.planner_labels.length, "planner"),
      plural(report.seeds, "seed"),
      plural(report.runs, "run"),
      report.failed > 0 && html("b", {}, `${formatCount(report.failed)} failed`),
      report.shard && html("b", {}, `only shard ${report.shard}`),
    ]),
    figureSections(report),
    replaySection(report.replays, report.replay_selection),
    runsSection(report),
    aboutSection([
      ["Version", `Veer ${report.veer}`],
      ["Mode", mode],
      ["Machine", report.machines.map(describeMachine)],
      ["Command", commandLine(`${report.commands.suite} --out repeat`)],
      ["Fingerprint", `${report.fingerprint}, of the settings and of every file that they name`],
      ["Suite", html("pre", {}, report.suite_text)],
    ]),
  ];
}

function singleRunPage(run) {
  const shown = { label: run.planner, planner: 0, outcome: run.outcome, replay: run.replay };
  return [
    masthead("run", run.title, [
      run.outcome === "reached" ? run.outcome : html("b", {}, run.outcome),
      plural(run.steps, "step"),
      `cost ${formatNumber(run.cost)}`,
      plural(run.replans, "replan"),
      plural(run.expansions, "expansion"),
      `${formatSeconds(run.plan_seconds)} of planning`,
    ]),
    replaySection([{ title: run.title, runs: [shown] }]),
    aboutSection([
      ["Version", `Veer ${run.veer}`],
      ["Machine", describeMachine(run.machine)],
      ["Command", commandLine(run.command)],
    ]),
  ];
}

function recordingPage(played) {
  const shown = { label: played.planner, planner: 0, replay: played.replay };
  const verdict = `commands: ${played.verdict}`;
  return [
    masthead("replay", played.title, [
      plural(played.steps, "step"),
      `from t = ${played.from?.toFixed(2)} s`,
      played.mismatches > 0 ? html("b", {}, verdict) : verdict,
    ]),
    replaySection([{ title: played.title, runs: [shown] }]),
    aboutSection(
      [
        played.warnings.length > 0 && ["Warnings", played.warnings.map((w) => html("p", {}, w))],
        ["Version", `Veer ${played.veer}`],
        ["Command", commandLine(played.command)],
      ].filter(Boolean),
    ),
  ];
}

const data = JSON.parse(document.getElementById("data").textContent);
const pageOfOne = data.verdict ? recordingPage : singleRunPage;
setChildren(document.querySelector("main"), data.replay ? pageOfOne(data) : comparisonPage(data));
