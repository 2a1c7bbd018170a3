// Draws a tape's present frame on a canvas.

import { drawMovers, drawRobot, drawTouch } from "./robots.js";
import { drawDisc, drawLine } from "./shapes.js";
import { SHADE, unpackNumbers } from "./tape.js";

export const INK = {
  free: [255, 255, 255],
  unseen: [226, 230, 236],
  wall: [38, 48, 64],
  unseenWall: [160, 169, 183],
  goneWall: [240, 160, 160],
  graded: [176, 146, 96],
  expanded: [255, 196, 46],
};

const blend = (under, over, share) => under.map((value, i) => value + (over[i] - value) * share);

function plainInk(shade) {
  if (shade === SHADE.unknown) return INK.unseen;
  if (shade === SHADE.wall) return INK.wall;
  return blend(INK.free, INK.graded, (shade - SHADE.free) / SHADE.count);
}

function combinedInk(world, belief) {
  if (world === SHADE.wall && belief !== SHADE.wall) return INK.unseenWall;
  if (world !== SHADE.wall && belief === SHADE.wall) return INK.goneWall;
  return plainInk(belief);
}

export const VIEWS = [
  { name: "Belief over world", ink: combinedInk },
  { name: "True world", ink: (world) => plainInk(world) },
  { name: "Belief", ink: (_, belief) => plainInk(belief) },
];

/** A pixel for every mix of world shade, belief shade and expansion. */
function paletteOf(view, glow) {
  const pixels = [];
  for (let world = 0; world < SHADE.count; world += 1) {
    for (let belief = 0; belief < SHADE.count; belief += 1) {
      const ink = view.ink(world, belief);
      const isWall = ink === INK.wall || ink === INK.unseenWall;
      pixels.push(...ink, 255, ...blend(ink, INK.expanded, isWall ? glow / 3 : glow), 255);
    }
  }
  return new Uint32Array(new Uint8ClampedArray(pixels).buffer);
}

function drawCells(context, tape, view) {
  const palette = paletteOf(view, tape.lastSearch === tape.frame ? 0.75 : 0.4);
  const image = new ImageData(tape.columns, tape.rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i += 1) {
    pixels[i] = palette[(tape.world[i] * SHADE.count + tape.belief[i]) * 2 + tape.expanded[i]];
  }
  const blocks = new OffscreenCanvas(tape.columns, tape.rows);
  blocks.getContext("2d").putImageData(image, 0, 0);
  context.imageSmoothingEnabled = context.canvas.width < tape.columns;
  const { block } = tape.replay;
  context.drawImage(blocks, -0.5, -0.5, tape.columns * block, tape.rows * block);
}

function cellsOf(packed) {
  const numbers = unpackNumbers(packed);
  return Array.from({ length: numbers.length / 2 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
}

/** `pixel` is the size of a screen pixel, in cells. */
function drawAgent(context, tape, index, colour, pixel) {
  const agent = tape.frame.agents[index];
  const { pose, route, goals } = agent;
  if (tape.replay.travels) {
    const past = tape.replay.frames.slice(0, tape.index + 1);
    const trail = past.map((frame) => frame.agents[index]?.pose).filter(Boolean);
    drawLine(context, trail, colour, 1.5 * pixel, [3 * pixel, 3 * pixel]);
  }
  if (agent.robot) return drawRobot(context, tape.replay, agent, colour, pixel);
  drawLine(context, cellsOf(route), colour, 2.5 * pixel);
  const radius = Math.max(0.45, 4 * pixel);
  for (const goal of cellsOf(goals)) drawDisc(context, goal, radius, "#fff", colour);
  drawDisc(context, pose, radius * 1.15, colour, "#fff");
  const [x, y, yaw] = pose;
  if (yaw == null) return;
  const nose = [x + 2.2 * radius * Math.cos(yaw), y + 2.2 * radius * Math.sin(yaw)];
  drawLine(context, [pose, nose], colour, 2.5 * pixel);
}

export function drawScene(canvas, tape, view, colour) {
  const { width, height, y_up: yUp } = tape.replay;
  if (canvas.clientWidth === 0) return;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  const scale = canvas.width / width;
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext("2d");
  // Whole coordinates are the centres of cells.
  const top = yUp ? canvas.height - scale / 2 : scale / 2;
  context.setTransform(scale, 0, 0, yUp ? -scale : scale, scale / 2, top);
  drawCells(context, tape, view);
  const pixel = devicePixelRatio / scale;
  drawMovers(context, tape, pixel);
  for (const index of tape.frame.agents.keys()) drawAgent(context, tape, index, colour, pixel);
  if (tape.ended) drawTouch(context, tape.replay, pixel);
}
