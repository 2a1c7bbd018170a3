// Axes and frames for the plots. A scale maps a value to 0..1 and lists its own ticks.

import { html, svg } from "./dom.js";

export function logScale(values, format) {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => 10 ** (low + i));
  return { at: (value) => (Math.log10(value) - low) / (high - low), ticks, format };
}

/** From a little under zero, so that marks at zero stand clear of the axis. */
export function linearScale(most, format) {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  const step = power * [1, 2, 5, 10].find((factor) => most / (power * factor) <= 5);
  const steps = Math.ceil(most / step);
  const ticks = Array.from({ length: steps + 1 }, (_, i) => i * step);
  return { at: (value) => 0.06 + (0.94 * value) / (steps * step), ticks, format };
}

const CHART_HEIGHT = 250;
const MARGIN = { left: 52, right: 22, top: 10, bottom: 42 };

function drawChart(width, { x, y, xTitle, title, marks }) {
  const right = width - MARGIN.right;
  const bottom = CHART_HEIGHT - MARGIN.bottom;
  const inside = (share) => Math.min(1, Math.max(0, share));
  const toX = (value) => MARGIN.left + inside(x.at(value)) * (right - MARGIN.left);
  const toY = (value) => bottom - inside(y.at(value)) * (bottom - MARGIN.top);
  const label = (left, top, anchor, text) =>
    svg("text", { x: left, y: top, "text-anchor": anchor }, text);
  const labelEvery = Math.ceil((x.ticks.length * 48) / (right - MARGIN.left));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${CHART_HEIGHT}`, role: "img", "aria-label": title },
    x.ticks.map((tick, i) => [
      svg("path", { class: "rule", d: `M${toX(tick)} ${MARGIN.top}V${bottom}` }),
      i % labelEvery === 0 && label(toX(tick), bottom + 17, "middle", x.format(tick)),
    ]),
    y.ticks.map((tick) => [
      svg("path", { class: "rule", d: `M${MARGIN.left} ${toY(tick)}H${right}` }),
      label(MARGIN.left - 7, toY(tick) + 4, "end", y.format(tick)),
    ]),
    label((MARGIN.left + right) / 2, CHART_HEIGHT - 5, "middle", xTitle),
    marks(toX, toY),
  );
}

/** A plot that is drawn again at each width, so that its text keeps its size on a phone. */
export function chart(plot) {
  const frame = html("div", { class: "chart", style: `height: ${CHART_HEIGHT}px` });
  new ResizeObserver(() => {
    if (frame.clientWidth > 0) frame.replaceChildren(drawChart(frame.clientWidth, plot));
  }).observe(frame);
  const caption = html("figcaption", {}, html("b", {}, plot.title), html("small", {}, plot.hint));
  return html("figure", {}, caption, frame);
}
