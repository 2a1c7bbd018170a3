// The top of the report: the verdict, and each planner's figures with their intervals.

import { html, note, outcomeBadge, plannerName } from "./dom.js";
import { formatCount, plural } from "./format.js";
import { hasRobots, measuresOf } from "./measures.js";

/** The table leaves these to the plots and to summary.json. */
function minorKeys(rows) {
  if (hasRobots(rows)) return ["travel_ratio", "cost", "plan_seconds", "median", "expansions"];
  const hasGroups = rows.some((row) => row.makespan);
  return ["time", "replans", ...(hasGroups ? ["travel_ratio", "median", "p99"] : [])];
}

function countBadges(measure, row) {
  const counts = { success: row.outcomes, collisions: row.hits }[measure.key] ?? {};
  const verb = measure.key === "collisions" ? "hit a " : "";
  return Object.entries(counts)
    .filter(([name]) => name !== "reached")
    .map(([name, count]) => outcomeBadge(name, `${formatCount(count)} ${verb}${name}`));
}

function figureCell(measure, row, calls) {
  const { value, low, high } = measure.of(row, calls) ?? {};
  const range =
    low != null && low !== high && `${measure.format(low)}\u00a0– ${measure.format(high)}`;
  return html(
    "td",
    { "data-title": measure.title },
    html("b", {}, measure.format(value)),
    range && html("small", {}, range),
    countBadges(measure, row),
  );
}

function plannerCell(row, planner) {
  const flag = [row.claims_exact && "claims exact: ", plural(row.wrong_answers, "wrong answer")];
  const claim = html("small", {}, plural(row.runs, "run"), row.claims_exact && " · exact");
  return html(
    "th",
    { scope: "row" },
    plannerName(row.planner, planner),
    row.wrong_answers > 0 ? html("span", { class: "badge bad" }, flag) : claim,
  );
}

function figuresTable(rows, calls) {
  const minor = minorKeys(rows);
  const measures = measuresOf(rows, calls).filter((measure) => !minor.includes(measure.key));
  const titles = [hasRobots(rows) ? "Rival" : "Planner", ...measures.map((each) => each.title)];
  const heads = titles.map((title) => html("th", { scope: "col" }, title));
  const line = (row, planner) => {
    const cells = measures.map((each) => figureCell(each, row, calls));
    return html("tr", {}, plannerCell(row, planner), cells);
  };
  return html(
    "table",
    { class: "figures" },
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, rows.map(line)),
  );
}

/** `calls` names the latencies to show: "calls" or "blocked_calls". */
export function answer({ planners: rows, verdict }, calls, seeds) {
  const evidence = verdict.details.map((text) => html("li", {}, text));
  return [
    html("p", { class: "verdict" }, verdict.headline),
    evidence.length > 0 && html("ul", { class: "evidence" }, evidence),
    html("div", { class: "scrolls" }, figuresTable(rows, calls)),
    note(
      seeds > 1
        ? `Ranges are 95% confidence intervals over ${plural(seeds, "seed")}. `
        : "One seed gives no confidence intervals. ",
      "The verdict rests on a sign test over seeds, in the worlds that both rivals have a figure ",
      "for. Travel is averaged over the runs that arrived, and the rest over all. ",
      hasRobots(rows)
        ? "Clearance is a run's least gap, and less jerk is smoother."
        : "Each route is set against the grid's optimum on the same belief.",
    ),
  ];
}
