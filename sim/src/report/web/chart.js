// Axes and frames for the plots. A scale maps a value to 0..1 and lists its own ticks.
// Colours are attributes, so that a saved plot needs no style sheet; the page's rules override them.

import { button, html, svg } from "./dom.js";

export function logScale(values, format) {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => 10 ** (low + i));
  return { at: (value) => (Math.log10(value) - low) / (high - low), ticks, format };
}

/** From a little under the first tick, so that marks there stand clear of the axis. */
export function linearScale(least, most, format) {
  const span = most - least || Math.abs(most) / 100 || 1;
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * [1, 2, 5, 10].find((factor) => span / (power * factor) <= 5);
  const first = Math.floor(least / step + 1e-9);
  const steps = Math.max(1, Math.ceil(most / step - 1e-9) - first);
  const ticks = Array.from({ length: steps + 1 }, (_, i) =>
    Number(((first + i) * step).toPrecision(12)),
  );
  return { at: (value) => 0.06 + (0.94 * (value - ticks[0])) / (steps * step), ticks, format };
}

/** A tick at each of a sweep's values. Words are spaced evenly, and numbers by size or by ratio. */
export function stepScale(values) {
  const numeric = values.every((value) => typeof value === "number");
  const ticks = numeric ? values.toSorted((a, b) => a - b) : values;
  const byRatio = numeric && ticks[0] > 0 && ticks.at(-1) / ticks[0] > 20;
  const place = (value) => (byRatio ? Math.log(value) : numeric ? value : ticks.indexOf(value));
  const [low, high] = [place(ticks[0]), place(ticks.at(-1))];
  const at = (value) => (high > low ? 0.08 + (0.84 * (place(value) - low)) / (high - low) : 0.5);
  return { at, ticks, format: String, byRatio };
}

export function curve(colour, points, name) {
  const path = points.map(([x, y], i) => `${i === 0 ? "M" : "L"}${x} ${y}`).join("");
  const pen = { fill: "none", stroke: colour, "stroke-width": 2.2, "stroke-linejoin": "round" };
  return svg("path", { class: "curve", d: path, ...pen }, svg("title", {}, name));
}

export function whiskers(colour, path) {
  return svg("path", { class: "interval", d: path, stroke: colour, "stroke-width": 1.6 });
}

export function meanMark(colour, [x, y], radius, name) {
  const disc = { class: "mean", cx: x, cy: y, r: radius, fill: colour, stroke: "#fff" };
  return svg("circle", disc, svg("title", {}, name));
}

const CHART_HEIGHT = 270;
const LETTER_WIDTH = 6.8;
const SAVED = { width: 720, heading: 50, line: 20 };

function chartLabel(x, y, anchor, text, more = {}) {
  const type = { "font-size": 11.5, fill: "#5c6779", "text-anchor": anchor };
  return svg("text", { x, y, ...type, ...more }, text);
}

/** The ticks whose labels fit, from the left. */
function labelledTicks(scale, toX) {
  let end = -Infinity;
  return scale.ticks.filter((tick) => {
    const half = (scale.format(tick).length * LETTER_WIDTH) / 2;
    if (toX(tick) - half < end + 6) return false;
    end = toX(tick) + half;
    return true;
  });
}

function drawAxesAndMarks(width, { x, y, xTitle, marks }) {
  const left = 14 + LETTER_WIDTH * Math.max(...y.ticks.map((tick) => y.format(tick).length));
  const [right, top, bottom] = [width - 22, 10, CHART_HEIGHT - 42];
  const inside = (share) => Math.min(1, Math.max(0, share || 0));
  const toX = (value) => Number((left + inside(x.at(value)) * (right - left)).toFixed(1));
  const toY = (value) => Number((bottom - inside(y.at(value)) * (bottom - top)).toFixed(1));
  const rule = (path) => svg("path", { class: "rule", stroke: "#e1e5ec", d: path });
  const anchorOf = (tick) => {
    const half = (x.format(tick).length * LETTER_WIDTH) / 2;
    return Math.min(Math.max(toX(tick), half), width - half);
  };
  return [
    x.ticks.map((tick) => rule(`M${toX(tick)} ${top}V${bottom}`)),
    labelledTicks(x, toX).map((tick) =>
      chartLabel(anchorOf(tick), bottom + 17, "middle", x.format(tick)),
    ),
    y.ticks.map((tick) => [
      rule(`M${left} ${toY(tick)}H${right}`),
      chartLabel(left - 7, toY(tick) + 4, "end", y.format(tick)),
    ]),
    chartLabel(width / 2, CHART_HEIGHT - 5, "middle", xTitle),
    marks(toX, toY),
  ];
}

/** A file that stands alone: the plot with its title and its legend, on white. */
function savedChart(plot) {
  const legendTop = SAVED.heading + CHART_HEIGHT + 12;
  const height = legendTop + plot.series.length * SAVED.line + 8;
  const ink = { fill: "#1b2433", "font-size": 13 };
  const entry = ({ name, colour }, i) => [
    svg("circle", { cx: 22, cy: legendTop + i * SAVED.line + 6, r: 5, fill: colour }),
    chartLabel(34, legendTop + i * SAVED.line + 10, "start", name, ink),
  ];
  const page = svg(
    "svg",
    {
      width: SAVED.width,
      height,
      viewBox: `0 0 ${SAVED.width} ${height}`,
      "font-family": "sans-serif",
    },
    svg("rect", { width: SAVED.width, height, fill: "#fff" }),
    chartLabel(14, 22, "start", plot.title, { ...ink, "font-size": 15, "font-weight": "bold" }),
    chartLabel(14, 40, "start", plot.hint),
    svg("g", { transform: `translate(0 ${SAVED.heading})` }, drawAxesAndMarks(SAVED.width, plot)),
    plot.series.map(entry),
  );
  return new XMLSerializer().serializeToString(page);
}

function saveChart(plot) {
  const href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(savedChart(plot))}`;
  html("a", { href, download: `${plot.title.toLowerCase().replace(/\W+/g, "-")}.svg` }).click();
}

/**
 * A plot that is drawn again at each width, so that its text keeps its size on a phone.
 * Each of `plot.series` has a name and a colour.
 */
export function chart(plot) {
  const frame = html("div", { class: "chart", style: `height: ${CHART_HEIGHT}px` });
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    const box = { viewBox: `0 0 ${width} ${CHART_HEIGHT}`, role: "img", "aria-label": plot.title };
    if (width > 0) frame.replaceChildren(svg("svg", box, drawAxesAndMarks(width, plot)));
  }).observe(frame);
  const caption = html(
    "figcaption",
    {},
    html("div", {}, html("b", {}, plot.title), html("small", {}, plot.hint)),
    button("Save SVG", () => saveChart(plot), { class: "save" }),
  );
  return html("figure", {}, caption, frame);
}
