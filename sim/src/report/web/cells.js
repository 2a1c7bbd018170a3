// Paints a tape's layers: the ground, what is believed of it, and what the planner made of it.

import { FINE_SHADES, SHADE } from "./tape.js";

export const INK = {
  free: [255, 255, 255],
  unseen: [226, 230, 236],
  wall: [38, 48, 64],
  unseenWall: [160, 169, 183],
  goneWall: [240, 160, 160],
  graded: [214, 196, 160],
  water: [160, 208, 238],
  high: [176, 124, 72],
  first: [255, 234, 110],
  last: [226, 96, 150],
  lowField: [255, 243, 196],
  highField: [127, 196, 220],
};
const TERRAIN_INKS = [
  [190, 226, 170],
  [214, 204, 240],
  [205, 214, 150],
  [180, 226, 216],
  [226, 208, 170],
];

export function terrainInk(names, i) {
  return names[i] === "water" ? INK.water : TERRAIN_INKS[i % TERRAIN_INKS.length];
}

const blend = (under, over, share) => under.map((value, i) => value + (over[i] - value) * share);

export const VIEWS = [
  { name: "Belief over world", shows: (_, belief) => belief, compares: true },
  { name: "True world", shows: (world) => world },
  { name: "Belief", shows: (_, belief) => belief },
];

function groundInk({ replay }, terrain, altitude, field) {
  let ink = INK.free;
  // Every second band of four steps of the potential is darker, which draws its contours.
  if (field > 0) ink = blend(INK.lowField, INK.highField, field / FINE_SHADES);
  if (field % 8 >= 4) ink = blend(ink, INK.wall, 0.08);
  if (terrain > 0) ink = terrainInk(replay.terrain.names, terrain - 1);
  return altitude > 0 ? blend(ink, INK.high, altitude / replay.altitude.steps) : ink;
}

function mapInk(view, world, belief, ground) {
  if (view.compares && world === SHADE.wall && belief !== SHADE.wall) return INK.unseenWall;
  if (view.compares && world !== SHADE.wall && belief === SHADE.wall) return INK.goneWall;
  const shade = view.shows(world, belief);
  if (shade === SHADE.wall) return INK.wall;
  if (shade === SHADE.unknown) return blend(ground, INK.unseen, ground === INK.free ? 1 : 0.45);
  return blend(ground, INK.graded, (shade - SHADE.free) / (SHADE.wall - 1 - SHADE.free));
}

function blockPixel(tape, i, view, reveal) {
  const ground = groundInk(tape, tape.terrain[i], tape.altitude[i], tape.field[i]);
  let ink = mapInk(view, tape.world[i], tape.belief[i], ground);
  const rank = tape.order[i];
  if (rank > 0 && rank <= Math.ceil(reveal * tape.ranks)) {
    const isFresh = tape.lastSearch === tape.frame || reveal < 1;
    const glow = (isFresh ? 0.8 : 0.3) / (ink === INK.wall || ink === INK.unseenWall ? 3 : 1);
    ink = blend(ink, blend(INK.first, INK.last, (rank - 1) / Math.max(1, tape.ranks - 1)), glow);
  }
  return new Uint32Array(new Uint8ClampedArray([...ink, 255]).buffer)[0];
}

/** A pixel for each block. `reveal`, from 0 to 1, is how much of the last search to show. */
function paintBlocks(tape, view, reveal) {
  const { world, belief, order, field, terrain, altitude } = tape;
  const image = new ImageData(tape.columns, tape.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const known = new Map();
  let last = -1;
  for (let i = 0; i < pixels.length; i += 1) {
    const fine = (order[i] << 16) | (field[i] << 10) | (terrain[i] << 4) | altitude[i];
    const mix = (fine << 6) | (world[i] << 3) | belief[i];
    if (mix !== last && !known.has(mix)) known.set(mix, blockPixel(tape, i, view, reveal));
    pixels[i] = mix === last ? pixels[i - 1] : known.get(mix);
    last = mix;
  }
  const blocks = new OffscreenCanvas(tape.columns, tape.rows);
  blocks.getContext("2d").putImageData(image, 0, 0);
  return blocks;
}

const paintings = new WeakMap();

/** `pixel` is the size of a screen pixel, in cells. */
export function drawCells(context, tape, { view, reveal }, pixel) {
  const state = `${tape.index} ${view.name} ${reveal}`;
  if (paintings.get(tape)?.state !== state) {
    paintings.set(tape, { state, blocks: paintBlocks(tape, view, reveal) });
  }
  const { block } = tape.replay;
  context.imageSmoothingEnabled = pixel / devicePixelRatio > block;
  context.drawImage(
    paintings.get(tape).blocks,
    -0.5,
    -0.5,
    tape.columns * block,
    tape.rows * block,
  );
}
