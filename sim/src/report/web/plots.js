// The distribution of latency, and time against route quality.

import { chart, linearScale, logScale } from "./chart.js";
import { colourOf, html, note, plannerName, svg } from "./dom.js";
import { formatExcess, formatSeconds } from "./format.js";

const MOST_DOTS = 1500;

/** Each curve is a list of [seconds, the share of calls that took at least as long]. */
function latencyPlot(rows, calls) {
  const curves = rows.map((row) => row[calls].curve);
  const ends = curves
    .filter((curve) => curve.length > 0)
    .flatMap((curve) => [curve[0], curve.at(-1)]);
  if (ends.length === 0) return note("No such calls were timed.");
  const line = (curve, planner, toX, toY) => {
    const points = curve.map(([seconds, share]) => `${toX(seconds)},${toY(share)}`).join(" ");
    const name = svg("title", {}, rows[planner].planner);
    return svg("polyline", { class: "curve", stroke: colourOf(planner), points }, name);
  };
  const shares = [0.1, ...ends.map(([, share]) => share)];
  return chart({
    title: "Latency",
    hint: "Share of calls that took at least this long. Further left is better.",
    x: logScale(
      ends.map(([seconds]) => seconds),
      formatSeconds,
    ),
    y: logScale(shares, (share) => `${Number((share * 100).toPrecision(1))}%`),
    xTitle: "time of one call",
    marks: (toX, toY) => curves.map((curve, planner) => line(curve, planner, toX, toY)),
  });
}

function meanMark(row, planner, toX, toY) {
  const { plan_seconds: time, cost_ratio: cost } = row;
  if (!time || !cost) return null;
  const [x, y] = [toX(time.value), toY(cost.value - 1)];
  const whiskers =
    `M${toX(time.low ?? time.value)} ${y}H${toX(time.high ?? time.value)}` +
    `M${x} ${toY((cost.low ?? cost.value) - 1)}V${toY((cost.high ?? cost.value) - 1)}`;
  const name = `${row.planner}: ${formatSeconds(time.value)}, ${formatExcess(cost.value)}`;
  return [
    svg("path", { class: "curve", stroke: colourOf(planner), d: whiskers }),
    svg(
      "circle",
      { class: "mean", cx: x, cy: y, r: 6.5, fill: colourOf(planner) },
      svg("title", {}, name),
    ),
  ];
}

function qualityPlot(rows, runs) {
  const measured = runs.filter((run) => run.cost_ratio != null && run.plan_seconds > 0);
  if (measured.length === 0) return note("No route in these runs could be set against an optimum.");
  // The golden ratio spreads the sample over planners and seeds, whatever their period.
  const dots = measured.filter((_, i) => (i * 0.618034) % 1 < MOST_DOTS / measured.length);
  const means = rows.filter((row) => row.plan_seconds && row.cost_ratio);
  const times = [
    ...dots.map((run) => run.plan_seconds),
    ...means.map((row) => row.plan_seconds.value),
  ];
  const ratios = [
    ...dots.map((run) => run.cost_ratio),
    ...means.map((row) => row.cost_ratio.value),
  ];
  const dot = (run, toX, toY) =>
    svg("circle", {
      class: run.outcome === "reached" ? "dot" : "dot failed",
      cx: toX(run.plan_seconds),
      cy: toY(run.cost_ratio - 1),
      r: 3,
      color: colourOf(run.planner),
    });
  const sampled = dots.length < measured.length ? "a sample of the runs" : "runs";
  return chart({
    title: "Time against route quality",
    hint: `Cost over the optimum. Small dots are ${sampled}, hollow if they failed.`,
    x: logScale(times, formatSeconds),
    y: linearScale(Math.max(1.01, ...ratios) - 1, (excess) => formatExcess(1 + excess)),
    xTitle: "planning time per run",
    marks: (toX, toY) => [
      dots.map((run) => dot(run, toX, toY)),
      rows.map((row, planner) => meanMark(row, planner, toX, toY)),
    ],
  });
}

export function plots(rows, calls, runs) {
  return [
    html("div", { class: "plots" }, latencyPlot(rows, calls), qualityPlot(rows, runs)),
    html(
      "div",
      { class: "legend" },
      rows.map((row, planner) => plannerName(row.planner, planner)),
    ),
  ];
}
