// Any measure against each swept key. A line is a list of points, each a value and a summary.

import { chart, curve, linearScale, logScale, meanMark, stepScale, whiskers } from "./chart.js";
import { colourOf, html, note, plannerName } from "./dom.js";

const shortKey = (key) => key.replace(/^(planner|agent\.navigator)\./i, "");

/** Whether `key` is swept with `other`: among `entries`, its value fixes that of the other. */
function variesWith(entries, key, other) {
  const pairs = entries.filter(({ swept }) => key in swept).map(({ swept }) => swept);
  const fixed = new Map(pairs.map((swept) => [swept[key], swept[other]]));
  return pairs.every((swept) => other in swept && fixed.get(swept[key]) === swept[other]);
}

/** What is left of a label without `key` and the keys that vary with it. */
function familyName(entries, label, swept, key) {
  const first = `${shortKey(Object.keys(swept)[0])}=`;
  const stem = label.slice(0, Math.max(0, label.lastIndexOf(` [${first}`)));
  const rest = Object.keys(swept)
    .filter((other) => !variesWith(entries, key, other))
    .map((other) => `${shortKey(other)}=${swept[other]}`)
    .join(", ");
  return stem && rest ? `${stem} [${rest}]` : stem || rest;
}

/** For a key that multiplies the planners: a line through the copies of each. */
function linesOfRivals(rows, key) {
  const lines = new Map();
  for (const [planner, row] of rows.entries()) {
    if (!(key in row.swept)) continue;
    const name = familyName(rows, row.planner, row.swept, key);
    if (!lines.has(name)) lines.set(name, { name, planner, points: [] });
    lines.get(name).points.push({ value: row.swept[key], row, planner });
  }
  return [...lines.values()];
}

/** For a key that multiplies the scenarios: a line for each planner, through `scenario` if given. */
function linesOfPlanners(report, scenario, key) {
  let steps = report.sweeps.find((sweep) => sweep.key === key)?.steps ?? [];
  if (scenario) {
    const family = (each) =>
      key in each.swept && familyName(report.scenarios, each.scenario, each.swept, key);
    const own = family(scenario);
    steps = report.scenarios
      .filter((each) => own && family(each) === own)
      .map((each) => ({ value: each.swept[key], planners: each.planners }));
  }
  if (steps.length === 0) return [];
  return report.planner_labels.map((name, planner) => ({
    name,
    planner,
    points: steps.map(({ value, planners }) => ({ value, row: planners[planner], planner })),
  }));
}

function measureScale(measure, estimates, logarithmic) {
  const ends = estimates.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const positive = ends.filter((end) => end > 0);
  if (logarithmic && !measure.linear && positive.length > 0)
    return logScale(positive, measure.format);
  const least = Math.min(measure.floor ?? 0, ...ends);
  return linearScale(least, measure.ceiling ?? Math.max(least, ...ends), measure.format);
}

function sweepMarks({ name, planner, points }, measure, toX, toY) {
  const spots = points.map(({ value, estimate }) => [toX(value), toY(estimate.value)]);
  const mark = (point, i) => {
    const { value, low, high } = point.estimate;
    const [colour, [x]] = [colourOf(name ? planner : point.planner), spots[i]];
    const cap = (end) => `M${x - 4} ${toY(end)}h8`;
    const range = low != null ? ` (${measure.format(low)} – ${measure.format(high)})` : "";
    return [
      low != null && whiskers(colour, `M${x} ${toY(low)}V${toY(high)}${cap(low)}${cap(high)}`),
      meanMark(
        colour,
        spots[i],
        4.5,
        `${name || "The rival"} at ${point.value}: ${measure.format(value)}${range}`,
      ),
    ];
  };
  return [curve(name ? colourOf(planner) : "#9aa5b6", spots, name), points.map(mark)];
}

function sweepPlot(key, lines, { measure, calls, logarithmic, over }) {
  const x = stepScale([
    ...new Set(lines.flatMap(({ points }) => points.map(({ value }) => value))),
  ]);
  const drawn = lines.map((line) => ({
    ...line,
    points: line.points
      .map((point) => ({ ...point, estimate: measure.of(point.row, calls) }))
      .filter((point) => point.estimate)
      .sort((a, b) => x.at(a.value) - x.at(b.value)),
  }));
  const estimates = drawn.flatMap(({ points }) => points.map((point) => point.estimate));
  if (estimates.length === 0) return note(`No run of the sweep of ${key} has this figure.`);
  // Lines stand a little apart, so that one's intervals do not hide another's.
  const shift = (i) => (i - (drawn.length - 1) / 2) * Math.min(4, 20 / drawn.length);
  // A line with no name of its own joins rivals that differ only in this key.
  const members = lines.flatMap((line) =>
    line.name ? line : line.points.map(({ row, planner }) => ({ name: row.planner, planner })),
  );
  const figure = chart({
    title: `${measure.title} against ${key}`,
    hint: `Over ${over}. Bars are 95% intervals.`,
    series: members.map(({ name, planner }) => ({ name, colour: colourOf(planner) })),
    x,
    y: measureScale(measure, estimates, logarithmic),
    xTitle: x.byRatio ? `${key} (log scale)` : key,
    marks: (toX, toY) =>
      drawn.map((line, i) => sweepMarks(line, measure, (value) => toX(value) + shift(i), toY)),
  });
  const names = members.map(({ name, planner }) => plannerName(name, planner));
  figure.append(html("div", { class: "legend" }, names));
  return figure;
}

/** `scenario` is the chosen one's summary, if there is one. */
export function sweepPlots(report, scenario, view) {
  const rows = (scenario ?? report).planners;
  const found = report.swept_keys.map((key) => {
    const ofRivals = linesOfRivals(rows, key);
    if (ofRivals.length > 0) return [key, ofRivals, scenario?.scenario];
    const family =
      scenario && key in scenario.swept
        ? familyName(report.scenarios, scenario.scenario, scenario.swept, key)
        : null;
    return [key, linesOfPlanners(report, scenario, key), family];
  });
  // Keys that take the same values together, as width with height, would give one plot twice.
  const entries = [...rows, ...report.scenarios];
  const isTwin = (key, other) =>
    entries.some(({ swept }) => key in swept) &&
    entries.every(({ swept }) => swept[key] === swept[other]);
  const twinsOf = (key) => report.swept_keys.filter((other) => other !== key && isTwin(key, other));
  const isFirstTwin = (key) =>
    twinsOf(key).every(
      (other) => report.swept_keys.indexOf(other) > report.swept_keys.indexOf(key),
    );
  const figures = found
    .filter(([key, lines]) => lines.length > 0 && isFirstTwin(key))
    .map(([key, lines, name]) => {
      const over = [name ?? "all scenarios", ...twinsOf(key).map((other) => `${other} the same`)];
      return sweepPlot(key, lines, { ...view, over: over.join(", with ") });
    });
  if (figures.length === 0) return note("There is no sweep to plot here.");
  return html("div", { class: "plots" }, figures);
}
