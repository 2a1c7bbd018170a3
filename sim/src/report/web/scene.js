// Draws a tape's present frame on a canvas.

import { agentColour, drawAgent, drawMinima, drawRoute, drawWalks, MOST_NAMED } from "./agents.js";
import { drawCells } from "./cells.js";
import { drawNames } from "./names.js";
import { drawMovers, drawRobot, drawTouch } from "./robots.js";
import { drawLine } from "./shapes.js";

/** How each agent is drawn. In a crowd, only the one that is followed stands out. */
function looksOf({ replay, frame }, { colour, camera }) {
  const isTeam = frame.agents.length > 1;
  return frame.agents.map((_, index) => ({
    // A robot's own marks have colours, which a planner's could be taken for.
    colour: isTeam || replay.centimetre ? agentColour(index) : colour,
    name: isTeam ? agentName(replay, index) : null,
    number: frame.agents.length > MOST_NAMED ? index : null,
    faint: index !== camera.followed && (frame.agents.length > MOST_NAMED || camera.followed >= 0),
  }));
}

export const agentName = (replay, index) => replay.names?.[index] ?? `agent ${index}`;

function drawTrail(context, tape, index, colour, pixel) {
  const past = tape.replay.frames.slice(0, tape.index + 1);
  const trail = past.map((frame) => frame.agents[index]?.pose).filter(Boolean);
  drawLine(context, trail, colour, 1.5 * pixel, [2 * pixel, 3 * pixel]);
}

function drawActors(context, tape, show, pixel) {
  const { agents } = tape.frame;
  const looks = looksOf(tape, show);
  for (const [index, look] of looks.entries()) {
    if (tape.replay.travels && !look.faint) drawTrail(context, tape, index, look.colour, pixel);
    if (!agents[index].robot) drawRoute(context, tape, index, look, pixel);
  }
  // The first is on top, as a traveller is on the ferry.
  for (const [index, look] of [...looks.entries()].reverse()) {
    if (agents[index].robot) drawRobot(context, tape, index, look.colour, pixel);
    else drawAgent(context, agents[index], look, pixel);
  }
  drawNames(context, tape.frame, looks, pixel);
}

/** `show` has the `camera`, the `view` of the layers, the search's `reveal` and a `colour`. */
export function drawScene(canvas, tape, show) {
  if (canvas.clientWidth === 0) return;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  const { camera } = show;
  camera.centre = tape.frame.agents[camera.followed]?.pose ?? camera.centre;
  const { scale, middle } = camera.viewOf(canvas);
  const context = canvas.getContext("2d");
  context.translate(canvas.width / 2, canvas.height / 2);
  context.scale(scale * devicePixelRatio, scale * devicePixelRatio * camera.down);
  context.translate(-middle[0], -middle[1]);

  const pixel = 1 / scale;
  const descent = tape.lastSearch?.descent;
  drawCells(context, tape, show, pixel);
  if (descent) drawWalks(context, descent, show.reveal, pixel);
  drawMovers(context, tape, pixel);
  drawActors(context, tape, show, pixel);
  if (descent) drawMinima(context, descent, pixel);
  if (tape.ended) drawTouch(context, tape, pixel);
}
