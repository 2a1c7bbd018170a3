// The table of runs: sorted, filtered and shown a page at a time.

import {
  button,
  commandLine,
  html,
  note,
  outcomeBadge,
  plannerName,
  section,
  setAvailable,
  setChildren,
} from "./dom.js";
import { RunFilter } from "./filter.js";
import {
  formatCount,
  formatExcess,
  formatNumber,
  formatSeconds,
  formatWithUnit,
  plural,
} from "./format.js";
import { hasRobots } from "./measures.js";

const PAGE_ROWS = 20;
const LONGEST_SHORT_REASON = 24;
const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** Release 1 stored no reason where the outcome said all that it knew. */
export function reasonOf({ outcome, reason }) {
  if (reason || outcome === "reached") return reason;
  return { timeout: "time_limit", collision: "hit_obstacle" }[outcome] ?? "no_route";
}

function outcomeCell(outcome, run) {
  const reason = reasonOf(run);
  const short = reason.length > LONGEST_SHORT_REASON ? "see details" : reason;
  return [outcomeBadge(outcome), short !== "" && html("small", { class: "reason" }, short)];
}

function runColumns(report) {
  const number = (title, key, format) => ({ title, of: (run) => run[key], format, numeric: true });
  const planner = (run) => report.planner_labels[run.planner];
  const robots = hasRobots(report.planners);
  const isRobot = (run) => run.peak_jerk != null;
  const ofRobot = (key) => (run) => (isRobot(run) ? run[key] : null);
  const hasOthers = !robots || report.rows.some((run) => run.steps != null && !isRobot(run));
  const replans = number("Replans", "replans", formatCount);
  const ofRobots = [
    { ...number("Time", "time", formatWithUnit("s")), of: ofRobot("time") },
    { ...number("Distance", "distance", formatWithUnit("m")), of: ofRobot("distance") },
    number("Clearance", "clearance", formatWithUnit("m")),
    number("Peak jerk", "peak_jerk", formatWithUnit("m/s³")),
  ];
  const ofGridAgents = [
    number("Steps", "steps", formatCount),
    number("Cost", "cost", formatNumber),
    number("Over optimum", "cost_ratio", formatExcess),
    replans,
    number("Expansions", "expansions", formatCount),
    number("Planning", "plan_seconds", formatSeconds),
  ];
  return [
    { title: "Scenario", of: (run) => report.scenario_labels[run.scenario] },
    {
      title: robots ? "Rival" : "Planner",
      of: planner,
      format: (label, run) => plannerName(label, run.planner),
    },
    number("Seed", "seed", String),
    { title: "Outcome", of: (run) => run.outcome, format: outcomeCell },
    ...(robots ? ofRobots : []),
    ...(hasOthers ? ofGridAgents : [replans]),
    number("Slowest call", "plan_seconds_max", formatSeconds),
  ];
}

/** Figures that were not measured go last, whichever the direction. */
function byColumn(column, direction) {
  return (first, second) => {
    const [a, b] = [column.of(first), column.of(second)];
    if (a == null || b == null) return (a == null) - (b == null);
    return direction * (typeof a === "number" ? a - b : naturally(a, b));
  };
}

function repeatCommand(report, run) {
  const { scenarios, planners, suite, trials } = report.commands;
  if (scenarios[run.scenario]) {
    const words = [scenarios[run.scenario], planners[run.planner].trim(), `--seed ${run.seed}`];
    return `${words.filter(Boolean).join(" ")} --out out/repeat`;
  }
  return `${suite} --out out/repeat-${run.trial} --shard ${run.trial}/${trials}`;
}

export class RunTable {
  /** `replays` is the Player that a row's Watch button turns to. */
  constructor(report, replays) {
    Object.assign(this, { report, replays, columns: runColumns(report) });
    this.view = { column: null, direction: 1, page: 0, query: "", onlyFailed: false, scenario: -1 };
    this.filter = new RunFilter(report.rows, (run) => [
      report.scenario_labels[run.scenario],
      report.planner_labels[run.planner],
      `seed=${run.seed}`,
      run.outcome,
      reasonOf(run),
    ]);
    this.headers = this.columns.map((column) => this.header(column));
    this.body = html("tbody");
    this.place = html("span", { role: "status" });
    this.back = button("Previous", () => this.show({ page: this.view.page - 1 }));
    this.on = button("Next", () => this.show({ page: this.view.page + 1 }));
    this.node = this.layOut();
  }

  layOut() {
    const { rows, runs } = this.report;
    const oninput = (event) => this.show({ query: event.target.value });
    const onchange = (event) => this.show({ onlyFailed: event.target.checked });
    const controls = [
      html("input", {
        type: "search",
        placeholder: "Filter",
        "aria-label": "Filter runs",
        oninput,
      }),
      html("label", {}, html("input", { type: "checkbox", onchange }), "Only failed or flagged"),
    ];
    const head = html("thead", {}, html("tr", {}, this.headers));
    return section(
      "runs",
      "Runs",
      controls,
      html("div", { class: "scrolls" }, html("table", { class: "runs" }, head, this.body)),
      html("div", { class: "pager" }, this.back, this.place, this.on),
      note(
        "Choose a heading to sort, or a row for its reason and the command that repeats it.",
        rows.length < runs &&
          ` This page holds ${formatCount(rows.length)} of the ${plural(runs, "run")}, failures first; runs.csv has all.`,
      ),
    );
  }

  header(column) {
    const sort = () =>
      this.show({ column, direction: this.view.column === column ? -this.view.direction : 1 });
    return html(
      "th",
      { scope: "col", class: column.numeric && "number" },
      button(column.title, sort),
    );
  }

  details(run) {
    const watch = this.replays.has(run)
      ? button("Watch", () => this.replays.watch(run), { class: "watch" })
      : "This page has no replay of it.";
    const reason = reasonOf(run) !== "" && html("span", {}, `Reason: ${reasonOf(run)}.`);
    return [
      html("p", { class: "why" }, reason, watch),
      commandLine(repeatCommand(this.report, run)),
      note("Run it in the folder where the comparison was started. It writes a replay too."),
    ];
  }

  /** A row, and under it the details that a click, Enter or Space opens. */
  lines(run) {
    const details = html("td", { colspan: this.columns.length }, this.details(run));
    const more = html("tr", { class: "details", hidden: true }, details);
    const onclick = () => row.setAttribute("aria-expanded", !more.toggleAttribute("hidden"));
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onclick();
    };
    const cells = this.columns.map(({ title, of, format = String, numeric }) =>
      html("td", { class: numeric && "number", "data-title": title }, format(of(run), run)),
    );
    const traits = { class: "run", tabindex: 0, "aria-expanded": "false", onclick, onkeydown };
    const row = html("tr", traits, cells);
    return [row, more];
  }

  chosenRuns() {
    const { column, direction, query, onlyFailed, scenario } = this.view;
    const runs = this.report.rows
      .filter((run) => scenario < 0 || run.scenario === scenario)
      .filter((run) => !onlyFailed || run.outcome !== "reached" || run.wrong_answers > 0)
      .filter(this.filter.testFor(query));
    return column ? runs.sort(byColumn(column, direction)) : runs;
  }

  show(change) {
    const view = Object.assign(this.view, { page: 0 }, change);
    const runs = this.chosenRuns();
    const order = view.direction > 0 ? "ascending" : "descending";
    for (const [i, header] of this.headers.entries()) {
      header.setAttribute("aria-sort", this.columns[i] === view.column ? order : "none");
    }
    const pages = Math.max(1, Math.ceil(runs.length / PAGE_ROWS));
    view.page = Math.min(Math.max(view.page, 0), pages - 1);
    const shown = runs.slice(view.page * PAGE_ROWS, (view.page + 1) * PAGE_ROWS);
    setChildren(
      this.body,
      shown.map((run) => this.lines(run)),
    );
    this.place.textContent = `${plural(runs.length, "run")} · page ${view.page + 1} of ${formatCount(pages)}`;
    setAvailable(this.back, view.page > 0);
    setAvailable(this.on, view.page < pages - 1);
  }
}
