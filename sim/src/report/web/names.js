// Writes agents' names beside them, each whole and clear of the other names and agents.

import { drawText, spotOf } from "./shapes.js";

const NAME_SIZE = 11;

/** The middles of the lines that fit in `height`: those above `top`, nearest first, then below. */
function* linesBeside(top, gap, height) {
  for (let line = top - gap; line >= NAME_SIZE / 2; line--) yield line;
  for (let line = top + gap; line <= height - NAME_SIZE / 2; line++) yield line;
}

export function drawNames(context, { agents }, looks, pixel) {
  const { clientWidth, clientHeight } = context.canvas;
  const gap = 10 + Math.max(5, 0.5 / pixel);
  const named = looks
    .map((look, index) => ({ ...look, pose: agents[index].pose }))
    .filter(({ name, faint, number }) => name && !(faint && number != null));
  const taken = named.map(({ pose }) => spotOf(context, pose)).map(([x, y]) => ({ x, y, half: 4 }));
  const move = ([left, top], width) => {
    const half = width / 2 + 2;
    const x = Math.min(Math.max(left, half), clientWidth - half);
    const inColumn = taken.filter((other) => Math.abs(other.x - x) < other.half + half);
    const isFree = (line) => inColumn.every((other) => Math.abs(other.y - line) > NAME_SIZE);
    const y = [...linesBeside(top, gap, clientHeight)].find(isFree) ?? top;
    taken.push({ x, y, half });
    return [x, y];
  };
  for (const { pose, name, colour } of named) {
    drawText(context, pose, name, { size: NAME_SIZE, colour, edge: "#fff", move });
  }
}
