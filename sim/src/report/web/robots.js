// Draws robots to scale, with what they sense and what moves around them.
// replay/robot_packing.hpp describes the packed strings.

import { drawDroppedRoute } from "./agents.js";
import { drawDisc, drawLine, drawPolygon } from "./shapes.js";
import { cellsOf, unpackGroups } from "./tape.js";

const ROBOT_INK = {
  edge: "#1c2433",
  body: "#ffffffd0",
  returns: "#e5484d",
  trajectory: "#ffb020",
  tracks: "#0b8f6a",
  movers: "#c9a2f2",
  low: "#d9b98a",
  touch: "#c40018",
};

/** A function that turns centimetres into cells. */
const scaleOf = (replay) => (numbers) => numbers.map((number) => number * replay.centimetre);

function pointsOf(replay, packed) {
  let [x, y] = [0, 0];
  return unpackGroups(packed, 2).map(([dx, dy]) => {
    [x, y] = [x + dx, y + dy];
    return scaleOf(replay)([x, y]);
  });
}

/** `pixel` is the size of a screen pixel, in cells. */
export function drawMovers(context, { replay, frame }, pixel) {
  for (const box of replay.low ?? []) {
    drawPolygon(context, pointsOf(replay, box), ROBOT_INK.low, ROBOT_INK.edge, pixel);
  }
  for (const [x, y, radius] of unpackGroups(frame.movers, 3).map(scaleOf(replay))) {
    drawDisc(context, [x, y], radius, ROBOT_INK.movers, ROBOT_INK.movers, pixel / 2);
  }
}

export function drawRobot(context, tape, index, colour, pixel) {
  const { replay } = tape;
  const { pose, robot } = tape.frame.agents[index];
  drawDroppedRoute(context, pointsOf(replay, tape.droppedRoute(index)), pixel);
  const route = pointsOf(replay, robot.route);
  drawLine(context, route, colour, 2 * pixel);
  if (route.length > 0) drawDisc(context, route.at(-1), 4 * pixel, "#fff", colour);
  for (const [x, y, radius, ...later] of unpackGroups(robot.tracks, 5).map(scaleOf(replay))) {
    drawDisc(context, [x, y], radius + pixel, "transparent", ROBOT_INK.tracks, 2 * pixel);
    drawLine(context, [[x, y], later], ROBOT_INK.tracks, 2 * pixel);
  }
  context.fillStyle = ROBOT_INK.returns;
  for (const [x, y] of pointsOf(replay, robot.returns)) {
    context.fillRect(x - pixel, y - pixel, 2 * pixel, 2 * pixel);
  }
  const outline = pointsOf(replay, robot.outline);
  drawPolygon(context, outline, ROBOT_INK.body, replay.names ? colour : ROBOT_INK.edge, 2 * pixel);
  const [x, y, yaw] = pose;
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const nose = Math.max(...outline.map(([u, v]) => (u - x) * cos + (v - y) * sin));
  drawLine(context, [pose, [x + nose * cos, y + nose * sin]], colour, 2 * pixel);
  const trajectory = pointsOf(replay, robot.trajectory);
  drawLine(context, trajectory, ROBOT_INK.edge, 4.5 * pixel);
  drawLine(context, trajectory, ROBOT_INK.trajectory, 3 * pixel);
}

export function drawTouch(context, { replay }, pixel) {
  for (const [x, y] of [...pointsOf(replay, replay.touch), ...cellsOf(replay.crash)]) {
    const arms = [-7 * pixel, 7 * pixel];
    const strokes = [1, -1].map((slope) => arms.map((arm) => [x + arm, y + slope * arm]));
    for (const stroke of strokes) drawLine(context, stroke, "#fff", 6 * pixel);
    for (const stroke of strokes) drawLine(context, stroke, ROBOT_INK.touch, 3 * pixel);
  }
}

/** The class, the colour and the name of each thing that `replays` show of robots. */
export function robotKey(replays) {
  const frames = replays.flatMap((replay) => replay.frames);
  const hasPart = (part) => frames.some(({ agents }) => agents.some(({ robot }) => robot?.[part]));
  return [
    hasPart("outline") && ["footprint", ROBOT_INK.edge, "footprint"],
    hasPart("returns") && ["speck", ROBOT_INK.returns, "sensed"],
    hasPart("trajectory") && ["line", ROBOT_INK.trajectory, "chosen trajectory"],
    hasPart("tracks") && ["ring", ROBOT_INK.tracks, "track, and its next 2 s"],
    frames.some((frame) => frame.movers) && ["disc", ROBOT_INK.movers, "mover"],
    replays.some((replay) => replay.low) && ["block", ROBOT_INK.low, "low obstacle"],
    replays.some((replay) => replay.touch ?? replay.crash) && [
      "cross",
      ROBOT_INK.touch,
      "collision",
    ],
  ].filter(Boolean);
}
