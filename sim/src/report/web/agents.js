// Draws grid agents with their routes, and the walks of a potential field.
// `pixel` is the size of a screen pixel, in cells.

import { drawCasedLine, drawDisc, drawLine, drawText } from "./shapes.js";
import { cellsOf } from "./tape.js";

export const PLAN_INK = {
  dropped: "#3c4656",
  minimum: "#7c2bd6",
  escape: "#0b8f6a",
  failure: "#e5484d",
};

/** The same as in run.png. */
const AGENT_COLOURS =
  "1d6ff2 f2711c 0fa3a3 d6339a 6aa312 7c4dff c79a00 8d5a3b 38b6ff c81e1e 14632e ff8fb1 1e3a8a 737b89".split(
    " ",
  );

export const MOST_NAMED = AGENT_COLOURS.length;

export function agentColour(agent) {
  if (agent < MOST_NAMED) return `#${AGENT_COLOURS[agent]}`;
  return `hsl(${(agent * 137.5) % 360} 70% ${32 + (agent % 3) * 8}%)`;
}

/** A team's routes are stored only when they change, so this drops what lies behind `pose`. */
function restOfRoute(corners, [x, y]) {
  const isOnLeg = ([x0, y0], i) => {
    const [x1, y1] = corners[i + 1] ?? corners[i];
    const [from, to] = [
      [x0 - x, y0 - y],
      [x1 - x, y1 - y],
    ];
    return from[0] * to[1] === from[1] * to[0] && from[0] * to[0] + from[1] * to[1] <= 0;
  };
  const leg = corners.findIndex(isOnLeg);
  return leg < 0 ? corners : [[x, y], ...corners.slice(leg + 1)];
}

export function drawDroppedRoute(context, points, pixel) {
  drawLine(context, points, "#ffffffb0", 4 * pixel);
  drawLine(context, points, PLAN_INK.dropped, 2 * pixel, [7 * pixel, 4 * pixel]);
}

const agentRadius = (pixel) => Math.max(0.45, 3.5 * pixel);

/** `look.faint` is for one of a crowd. */
export function drawRoute(context, tape, index, { colour, faint }, pixel) {
  const plan = tape.plans[index] ?? {};
  const route = restOfRoute(cellsOf(plan.route), tape.frame.agents[index].pose);
  context.globalAlpha = faint ? 0.35 : 1;
  if (faint) {
    drawLine(context, route, colour, pixel);
  } else {
    drawDroppedRoute(context, cellsOf(tape.droppedRoute(index) ?? ""), pixel);
    drawCasedLine(context, route, colour, 2.5 * pixel);
  }
  const radius = agentRadius(pixel) * (faint ? 0.6 : 0.9);
  for (const goal of cellsOf(plan.goals)) drawDisc(context, goal, radius, "#fff", colour);
  context.globalAlpha = 1;
}

export function drawAgent(context, { pose }, { colour, number }, pixel) {
  const radius = agentRadius(pixel) * 1.1;
  drawDisc(context, pose, radius, colour, "#fff", Math.min(radius / 3, 2 * pixel));
  if (number != null && radius / pixel >= 3.5 + 2.2 * String(number).length) {
    drawText(context, pose, String(number), { size: 10, colour: "#fff" });
  }
  // Release 1 stored a robot as a place and a heading.
  const [x, y, yaw] = pose;
  if (yaw == null) return;
  const nose = [x + 2 * radius * Math.cos(yaw), y + 2 * radius * Math.sin(yaw)];
  drawLine(context, [pose, nose], colour, 2.5 * pixel);
}

/** `reveal`, from 0 to 1, is the share of the walks to draw. */
export function drawWalks(context, { escapes, failures }, reveal, pixel) {
  const shown = (walks) => walks.slice(0, Math.ceil(reveal * walks.length)).map(cellsOf);
  context.globalAlpha = failures.length > 20 ? 0.45 : 1;
  for (const walk of shown(failures)) drawLine(context, walk, PLAN_INK.failure, 1.5 * pixel);
  context.globalAlpha = 1;
  for (const walk of shown(escapes)) drawLine(context, walk, PLAN_INK.escape, 3 * pixel);
}

export function drawMinima(context, { minima }, pixel) {
  for (const cell of cellsOf(minima)) {
    drawDisc(context, cell, Math.max(0.6, 6 * pixel), "transparent", PLAN_INK.minimum, 2.5 * pixel);
  }
}
