// The distribution of latency, and what each rival trades for what.

import { chart, curve, linearScale, logScale, meanMark, whiskers } from "./chart.js";
import { colourOf, html, note, plannerName, svg } from "./dom.js";
import { formatExcess, formatSeconds, formatWithUnit } from "./format.js";
import { hasRobots } from "./measures.js";

const MOST_DOTS = 1500;

const seriesOf = (rows) => rows.map((row, i) => ({ name: row.planner, colour: colourOf(i) }));

/** Each curve is a list of [seconds, the share of calls that took at least as long]. */
function latencyPlot(rows, calls) {
  const curves = rows.map((row) => row[calls].curve);
  const ends = curves.filter((each) => each.length > 0).flatMap((each) => [each[0], each.at(-1)]);
  if (ends.length === 0) return note("No such calls were timed.");
  const times = ends.map(([seconds]) => seconds);
  const shares = [0.1, ...ends.map(([, share]) => share)];
  return chart({
    title: "Latency",
    hint: "Share of calls that took at least this long. Further left is better.",
    series: seriesOf(rows),
    x: logScale(times, formatSeconds),
    y: logScale(shares, (share) => `${Number((share * 100).toPrecision(1))}%`),
    xTitle: "time of one call",
    marks: (toX, toY) =>
      curves.map((each, planner) => {
        const points = each.map(([seconds, share]) => [toX(seconds), toY(share)]);
        return curve(colourOf(planner), points, rows[planner].planner);
      }),
  });
}

const spanning = (values, format) => linearScale(Math.min(...values), Math.max(...values), format);

/** `x` and `y` are keys of both a run and a summary. */
const TIME_AGAINST_QUALITY = {
  title: "Time against route quality",
  hint: "Cost over the optimum.",
  xTitle: "planning time per run",
  x: "plan_seconds",
  y: "cost_ratio",
  shows: (run) => run.plan_seconds > 0,
  xScale: (times) => logScale(times, formatSeconds),
  yScale: (ratios) => spanning([1, 1.01, ...ratios], formatExcess),
};
const TRAVEL_AGAINST_CLEARANCE = {
  title: "Travel time against clearance",
  hint: "A run's least gap. Up and to the left is better.",
  xTitle: "time until it arrived or failed",
  x: "time",
  y: "clearance",
  shows: () => true,
  xScale: (times) => spanning(times, formatWithUnit("s")),
  yScale: (gaps) => spanning([0, ...gaps], formatWithUnit("m")),
};

function runDot(run, [x, y]) {
  const colour = colourOf(run.planner);
  const look =
    run.outcome === "reached" ? { fill: colour, opacity: 0.4 } : { fill: "none", stroke: colour };
  return svg("circle", { class: "dot", cx: x, cy: y, r: 3, ...look });
}

function tradePlot(kind, rows, runs) {
  const measured = runs.filter((run) => run[kind.y] != null && kind.shows(run));
  if (measured.length === 0) return null;
  // The golden ratio spreads the sample over planners and seeds, whatever their period.
  const dots = measured.filter((_, i) => (i * 0.618034) % 1 < MOST_DOTS / measured.length);
  const hasMean = (row) => row[kind.x] && row[kind.y];
  const valuesOf = (key) => [
    ...dots.map((run) => run[key]),
    ...rows.filter(hasMean).map((row) => row[key].value),
  ];
  const [xScale, yScale] = [kind.xScale(valuesOf(kind.x)), kind.yScale(valuesOf(kind.y))];
  const mean = (row, planner, toX, toY) => {
    const [x, y] = [row[kind.x], row[kind.y]];
    const across = `M${toX(x.low ?? x.value)} ${toY(y.value)}H${toX(x.high ?? x.value)}`;
    const up = `M${toX(x.value)} ${toY(y.low ?? y.value)}V${toY(y.high ?? y.value)}`;
    const name = `${row.planner}: ${xScale.format(x.value)}, ${yScale.format(y.value)}`;
    const colour = colourOf(planner);
    return [whiskers(colour, across + up), meanMark(colour, [toX(x.value), toY(y.value)], 6, name)];
  };
  const sampled = dots.length < measured.length ? "a sample of the runs" : "runs";
  return chart({
    ...kind,
    hint: `${kind.hint} Small dots are ${sampled}, hollow if they failed.`,
    series: seriesOf(rows),
    x: xScale,
    y: yScale,
    marks: (toX, toY) => [
      dots.map((run) => runDot(run, [toX(run[kind.x]), toY(run[kind.y])])),
      rows.map((row, planner) => Boolean(hasMean(row)) && mean(row, planner, toX, toY)),
    ],
  });
}

export function plots(rows, calls, runs) {
  const figures = hasRobots(rows)
    ? [tradePlot(TRAVEL_AGAINST_CLEARANCE, rows, runs), latencyPlot(rows, calls)]
    : [latencyPlot(rows, calls), tradePlot(TIME_AGAINST_QUALITY, rows, runs)];
  const names = rows.map((row, planner) => plannerName(row.planner, planner));
  return [html("div", { class: "plots" }, figures), html("div", { class: "legend" }, names)];
}
