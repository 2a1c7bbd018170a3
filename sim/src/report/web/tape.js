// Plays back what replay/recorder.cpp wrote. replay/packing.hpp describes the packed strings.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_VALUES = new Map([...DIGITS].map((digit, value) => [digit, value]));

export const SHADE = { unknown: 0, free: 1, wall: 7, count: 8 };
export const FINE_SHADES = 64;
const FRAMES_OF_REPAIR = 6;

export function unpackNumbers(text) {
  const numbers = [];
  let [number, weight] = [0, 1];
  for (const digit of text) {
    const value = DIGIT_VALUES.get(digit);
    number += (value % 32) * weight;
    weight *= 32;
    if (value < 32) {
      numbers.push(number);
      [number, weight] = [0, 1];
    }
  }
  return numbers;
}

/** Numbers that may be negative, in lists of `size`. */
export function unpackGroups(text, size) {
  const numbers = unpackNumbers(text ?? "").map((n) => (n % 2 === 0 ? n / 2 : -(n + 1) / 2));
  return Array.from({ length: numbers.length / size }, (_, i) =>
    numbers.slice(size * i, size * (i + 1)),
  );
}

export const cellsOf = (packed = "") => {
  const numbers = unpackNumbers(packed);
  return Array.from({ length: numbers.length / 2 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
};

function paintSpans(layer, text = "", shades = SHADE.count) {
  const numbers = unpackNumbers(text);
  let end = 0;
  for (let i = 0; i < numbers.length; i += 2) {
    const start = end + numbers[i];
    end = start + Math.floor(numbers[i + 1] / shades) + 1;
    layer.fill(numbers[i + 1] % shades, start, end);
  }
  return layer;
}

/** Whether a packed map has a shade between free and wall. */
export function hasGradedShade(text = "") {
  const isGraded = (shade) => shade > SHADE.free && shade < SHADE.wall;
  return unpackNumbers(text).some((number, i) => i % 2 === 1 && isGraded(number % SHADE.count));
}

/** The state of one run at a chosen time. Its layers hold one shade for each block of cells. */
export class Tape {
  constructor(replay) {
    this.replay = replay;
    this.columns = Math.ceil(replay.width / replay.block);
    this.rows = Math.ceil(replay.height / replay.block);
    this.terrain = paintSpans(this.blankLayer(), replay.terrain?.cells, FINE_SHADES);
    this.altitude = paintSpans(this.blankLayer(), replay.altitude?.cells, FINE_SHADES);
    // Release 1 noted neither the replans nor the order of expansion, but only the searches.
    const searches = () => replay.frames.filter((frame) => frame.expansions > 0);
    this.stops = replay.replans ?? searches().map((frame) => [frame.t, 1]);
    this.ranks = replay.ranks ?? 1;
    this.rewind();
  }

  get frame() {
    return this.replay.frames[this.index];
  }

  get ended() {
    return this.index === this.replay.frames.length - 1;
  }

  blankLayer() {
    return new Uint8Array(this.columns * this.rows);
  }

  rewind() {
    for (const name of ["world", "belief", "field", "order"]) this[name] = this.blankLayer();
    this.index = -1;
    this.lastSearch = null;
    // For each agent: its last route and goals, and the frame of its last replan.
    this.plans = [];
    this.repairs = [];
  }

  /** Goes to the last frame at or before `time`. */
  seek(time) {
    const { frames } = this.replay;
    if (this.frame?.t > time) this.rewind();
    const searchBefore = this.lastSearch;
    while (this.index < 0 || frames[this.index + 1]?.t <= time) this.advance();
    if (this.lastSearch === searchBefore) return;
    paintSpans(this.order.fill(0), this.lastSearch.order, FINE_SHADES);
    paintSpans(this.order, this.lastSearch.expanded);
  }

  advance() {
    this.index += 1;
    const { frame } = this;
    paintSpans(this.world, frame.world);
    paintSpans(this.belief, frame.belief);
    paintSpans(this.field, frame.field, FINE_SHADES);
    if (frame.expansions > 0) this.lastSearch = frame;
    for (const [i, agent] of frame.agents.entries()) {
      if (agent.route != null) this.plans[i] = agent;
      if (agent.before) this.repairs[i] = this.index;
    }
  }

  /** The packed route that an agent gave up in the last few frames, if it did. */
  droppedRoute(agent) {
    const at = this.repairs[agent];
    return this.index - at < FRAMES_OF_REPAIR ? this.replay.frames[at].agents[agent].before : null;
  }
}
