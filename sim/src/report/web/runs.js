// The table of runs: sorted, filtered and shown a page at a time.

import { commandLine, html, note, outcomeBadge, plannerName, section, setChildren } from "./dom.js";
import { formatCount, formatExcess, formatNumber, formatSeconds, plural } from "./format.js";

const PAGE_ROWS = 20;
const naturally = new Intl.Collator("en", { numeric: true }).compare;

function runColumns(report) {
  const number = (title, key, format) => ({ title, of: (run) => run[key], format, numeric: true });
  const planner = (run) => report.planner_labels[run.planner];
  return [
    { title: "Scenario", of: (run) => report.scenario_labels[run.scenario] },
    { title: "Planner", of: planner, format: (label, run) => plannerName(label, run.planner) },
    number("Seed", "seed", String),
    { title: "Outcome", of: (run) => run.outcome, format: (outcome) => outcomeBadge(outcome) },
    number("Steps", "steps", formatCount),
    number("Cost", "cost", formatNumber),
    number("Over optimum", "cost_ratio", formatExcess),
    number("Replans", "replans", formatCount),
    number("Expansions", "expansions", formatCount),
    number("Planning", "plan_seconds", formatSeconds),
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
    return `${scenarios[run.scenario]} ${planners[run.planner]} --seed ${run.seed}`;
  }
  return `${suite} --out repeat-${run.trial} --shard ${run.trial}/${trials}`;
}

class RunTable {
  constructor(report) {
    this.report = report;
    this.columns = runColumns(report);
    this.view = { column: null, direction: 1, page: 0, words: [], onlyFailed: false };
    this.headers = this.columns.map((column) => this.header(column));
    this.body = html("tbody");
    this.pager = html("div", { class: "pager" });
    this.show({});
  }

  header(column) {
    const onclick = () =>
      this.show({ column, direction: this.view.column === column ? -this.view.direction : 1 });
    const button = html("button", { type: "button", onclick }, column.title);
    return html("th", { scope: "col", class: column.numeric && "number" }, button);
  }

  matches(run) {
    if (this.view.onlyFailed && run.outcome === "reached" && !run.wrong_answers) return false;
    const text = this.columns
      .slice(0, 4)
      .map((column) => column.of(run))
      .join(" ")
      .toLowerCase();
    return this.view.words.every((word) => text.includes(word));
  }

  /** A row, and under it the details that a click opens. */
  lines(run) {
    const details = html(
      "td",
      { colspan: this.columns.length },
      run.reason && html("p", {}, run.reason),
      commandLine(repeatCommand(this.report, run)),
    );
    const more = html("tr", { class: "details", hidden: true }, details);
    const onclick = () => more.toggleAttribute("hidden");
    const onkeydown = (event) => event.key === "Enter" && onclick();
    const cells = this.columns.map(({ of, format = String, numeric }) =>
      html("td", { class: numeric && "number" }, format(of(run), run)),
    );
    return [html("tr", { class: "run", tabindex: 0, onclick, onkeydown }, cells), more];
  }

  show(change) {
    const { column, direction, page } = Object.assign(this.view, { page: 0 }, change);
    const runs = this.report.rows.filter((run) => this.matches(run));
    if (column) runs.sort(byColumn(column, direction));
    const order = direction > 0 ? "ascending" : "descending";
    for (const [i, header] of this.headers.entries()) {
      header.setAttribute("aria-sort", this.columns[i] === column ? order : "none");
    }
    const shown = runs.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
    setChildren(
      this.body,
      shown.map((run) => this.lines(run)),
    );

    const pages = Math.max(1, Math.ceil(runs.length / PAGE_ROWS));
    const turn = (text, to) => {
      const onclick = () => this.show({ page: to });
      return html("button", { type: "button", disabled: to < 0 || to >= pages, onclick }, text);
    };
    const place = `${plural(runs.length, "run")} · page ${page + 1} of ${formatCount(pages)}`;
    setChildren(this.pager, turn("Previous", page - 1), place, turn("Next", page + 1));
  }
}

export function runsSection(report) {
  const table = new RunTable(report);
  const oninput = (event) => table.show({ words: event.target.value.toLowerCase().split(/\s+/) });
  const onchange = (event) => table.show({ onlyFailed: event.target.checked });
  const controls = [
    html("input", { type: "search", placeholder: "Filter", "aria-label": "Filter runs", oninput }),
    html("label", {}, html("input", { type: "checkbox", onchange }), "Only failed or flagged"),
  ];
  const head = html("thead", {}, html("tr", {}, table.headers));
  return section(
    "runs",
    "Runs",
    controls,
    html("div", { class: "scrolls" }, html("table", { class: "runs" }, head, table.body)),
    table.pager,
    note(
      "Choose a heading to sort, or a row for its reason and the command that repeats it.",
      report.rows.length < report.runs &&
        ` This page holds ${plural(report.rows.length, "run")}, failures first; runs.csv has all.`,
    ),
  );
}
