// Numbers as people read them. Each function gives a dash for a figure that was not measured.

const orDash = (format) => (value) => (value == null ? "–" : format(value));
const threeDigits = (value) => Number(value.toPrecision(3));
const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export const formatNumber = orDash((value) => grouped.format(value));

export const formatCount = orDash((value) => grouped.format(Math.round(value)));

/** Three digits, or every whole one. */
export const formatFigure = orDash((value) =>
  Math.abs(value) >= 100 ? formatCount(value) : String(threeDigits(value)),
);

export const formatWithUnit = (unit) => orDash((value) => `${formatFigure(value)}\u00a0${unit}`);

export const formatSeconds = orDash((value) => {
  const seconds = threeDigits(value);
  if (seconds >= 1 || seconds === 0) return `${seconds}\u00a0s`;
  if (seconds >= 1e-3) return `${threeDigits(seconds * 1e3)}\u00a0ms`;
  if (seconds >= 1e-6) return `${threeDigits(seconds * 1e6)}\u00a0µs`;
  return `${threeDigits(seconds * 1e9)}\u00a0ns`;
});

/** A share as a percentage that is never rounded up to 100 or down to 0. */
export const formatShare = orDash((share) => {
  if (share > 0.999 && share < 1) return ">99.9%";
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${Number((share * 100).toFixed(share > 0.99 || share < 0.01 ? 1 : 0))}%`;
});

/** A ratio as the percentage by which it passes 1. */
export const formatExcess = orDash((ratio) => {
  const percent = (ratio - 1) * 100;
  if (percent === 0) return "0%";
  if (percent > 0 && percent < 0.01) return "<0.01%";
  return `${percent > 0 ? "+" : ""}${Number(percent.toFixed(Math.abs(percent) < 1 ? 2 : 1))}%`;
});

export function plural(count, noun, nouns = `${noun}s`) {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}
