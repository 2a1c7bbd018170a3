// The top of the report: a verdict, and each planner's figures with their intervals.

import { html, note, outcomeBadge, plannerName } from "./dom.js";
import { formatCount, formatExcess, formatSeconds, formatShare, plural } from "./format.js";

const exactly = (value) => (value == null ? null : { value });

const FIGURES = [
  { title: "Success", format: formatShare, of: (row) => row.success, showsFailures: true },
  { title: "Cost over optimum", format: formatExcess, of: (row) => row.cost_ratio },
  { title: "Travel over best", format: formatExcess, of: (row) => row.travel_ratio },
  { title: "Time per run", format: formatSeconds, of: (row) => row.plan_seconds },
  { title: "Median call", format: formatSeconds, of: (row, calls) => row[calls].median },
  { title: "99th percentile", format: formatSeconds, of: (row, calls) => row[calls].p99 },
  { title: "Slowest call", format: formatSeconds, of: (row, calls) => exactly(row[calls].max) },
  { title: "Expansions", format: formatCount, of: (row) => row.expansions },
];

function failureBadges(row) {
  return Object.entries(row.outcomes)
    .filter(([outcome]) => outcome !== "reached")
    .map(([outcome, count]) => outcomeBadge(outcome, `${formatCount(count)} ${outcome}`));
}

function figureCell(figure, row, calls) {
  const { value, low, high } = figure.of(row, calls) ?? {};
  const range = low != null && low !== high && `${figure.format(low)} – ${figure.format(high)}`;
  return html(
    "td",
    { "data-title": figure.title },
    html("b", {}, figure.format(value)),
    range && html("small", {}, range),
    figure.showsFailures && failureBadges(row),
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

function quickest(rows) {
  const timed = rows.filter((row) => row.plan_seconds);
  return timed.sort((a, b) => a.plan_seconds.value - b.plan_seconds.value);
}

/** What the quickest planner of all gives up, if the verdict names another. */
function quickerRival(rows, named) {
  const [rival] = quickest(rows);
  if (rival === named) return null;
  const failures = rival.runs - (rival.outcomes.reached ?? 0);
  const faults = [
    failures > 0 && `failed in ${formatCount(failures)} of ${plural(rival.runs, "run")}`,
    rival.wrong_answers > 0 && `gave ${plural(rival.wrong_answers, "wrong answer")}`,
    rival.cost_ratio?.value > 1 && `was ${formatExcess(rival.cost_ratio.value)} over the optimum`,
  ].filter(Boolean);
  const but = faults.length > 0 ? `, but ${faults.join(" and ")}` : "";
  return ` ${rival.planner} took ${formatSeconds(rival.plan_seconds.value)}${but}.`;
}

/** Names the quickest of the most successful planners, and says if the intervals leave it open. */
function verdict(rows) {
  const mostSuccess = Math.max(...rows.map((row) => row.success?.value ?? 0));
  if (mostSuccess === 0) return "No run reached its goal.";
  const sound = rows.filter((row) => row.success?.value === mostSuccess && !row.wrong_answers);
  const optimal = sound.filter((row) => row.cost_ratio?.value === 1);
  const [first, second] = quickest(optimal.length > 0 ? optimal : sound);
  if (!first) return "Every planner with the most success gave wrong answers.";

  const arrived = mostSuccess === 1 ? "every run" : `${formatShare(mostSuccess)} of runs`;
  const feat = `succeeded in ${arrived}${optimal.length > 0 ? " with optimal routes" : ""}`;
  const name = html("strong", {}, first.planner);
  const time = `${formatSeconds(first.plan_seconds.value)} of planning per run`;
  const rival = quickerRival(rows, first);
  if (!second) return [name, `${rows.length > 1 ? " alone" : ""} ${feat}, in ${time}.`, rival];
  const close =
    first.plan_seconds.high >= second.plan_seconds.low && first.plan_seconds.high != null;
  return [
    name,
    ` was the quickest planner that ${feat}: ${time}, against `,
    `${formatSeconds(second.plan_seconds.value)} for ${second.planner}.`,
    close && " Their intervals overlap, so more seeds could change the order.",
    rival,
  ];
}

/** `calls` names the latencies to show: "calls" or "blocked_calls". */
export function answer(rows, calls, seeds) {
  const figures = FIGURES.filter((figure) => rows.some((row) => figure.of(row, calls)));
  const titles = ["Planner", ...figures.map((figure) => figure.title)];
  const line = (row, planner) =>
    html(
      "tr",
      {},
      plannerCell(row, planner),
      figures.map((each) => figureCell(each, row, calls)),
    );
  const table = html(
    "table",
    { class: "figures" },
    html(
      "thead",
      {},
      html(
        "tr",
        {},
        titles.map((title) => html("th", { scope: "col" }, title)),
      ),
    ),
    html("tbody", {}, rows.map(line)),
  );
  return [
    html("p", { class: "verdict" }, verdict(rows)),
    html("div", { class: "scrolls" }, table),
    note(
      seeds > 1
        ? `Ranges are 95% confidence intervals over ${plural(seeds, "seed")}. `
        : "One seed gives no confidence intervals. ",
      "Each route is set against the optimum on the same belief. Times and expansions include ",
      "the runs that did not arrive.",
    ),
  ];
}
