// What a planner's summary holds, and how each figure is shown.

import {
  formatCount,
  formatExcess,
  formatFigure,
  formatSeconds,
  formatShare,
  formatWithUnit,
} from "./format.js";

const exactly = (value) => (value == null ? null : { value });
const stored = (key, title, format, more) => ({
  key,
  title,
  format,
  of: (row) => row[key],
  ...more,
});
const ofCalls = (key, title, pick) => ({
  key,
  title,
  format: formatSeconds,
  of: (row, calls) => pick(row[calls]),
});

/** `floor` is where a linear axis starts, and `ceiling` the most that a value can be. */
function measuresFor(robots) {
  const share = { ceiling: 1, linear: true };
  const ratio = { floor: 1, linear: true };
  return [
    stored("success", "Arrivals", formatShare, share),
    stored("collisions", "Collisions", formatShare, share),
    stored("time", "Travel time", robots ? formatWithUnit("s") : formatWithUnit("ticks")),
    stored("clearance", "Clearance", formatWithUnit("m")),
    stored("peak_jerk", "Peak jerk", formatWithUnit("m/s³")),
    stored("makespan", "Makespan", formatFigure),
    stored("sum_of_arrivals", "Sum of arrival times", formatCount),
    stored("sum_of_arrivals_bound", "Lower bound of the sum", formatCount),
    stored("cost_ratio", "Cost over optimum", formatExcess, ratio),
    stored("travel_ratio", "Travel over best", formatExcess, ratio),
    stored("distance", "Distance", robots ? formatWithUnit("m") : formatFigure),
    stored("cost", "Travel cost", formatFigure),
    stored("plan_seconds", "Planning per run", formatSeconds),
    ofCalls("median", "Median call", (calls) => calls.median),
    ofCalls("p99", "99th percentile", (calls) => calls.p99),
    ofCalls("slowest", "Slowest call", (calls) => exactly(calls.max)),
    stored("expansions", "Expansions", formatCount),
    stored("replans", "Replans", formatFigure),
  ];
}

export const hasRobots = (rows) => rows.some((row) => row.collisions);

/** Those that any of `rows` has. `calls` names the latencies: "calls" or "blocked_calls". */
export function measuresOf(rows, calls) {
  return measuresFor(hasRobots(rows)).filter((each) => rows.some((row) => each.of(row, calls)));
}
