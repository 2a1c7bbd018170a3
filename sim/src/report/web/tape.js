// Plays back what replay/recorder.cpp wrote. replay/packing.hpp describes the packed strings.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_VALUES = new Map([...DIGITS].map((digit, value) => [digit, value]));

export const SHADE = { unknown: 0, free: 1, wall: 7, count: 8 };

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

function paintSpans(layer, text = "") {
  const numbers = unpackNumbers(text);
  let end = 0;
  for (let i = 0; i < numbers.length; i += 2) {
    const start = end + numbers[i];
    end = start + Math.floor(numbers[i + 1] / SHADE.count) + 1;
    layer.fill(numbers[i + 1] % SHADE.count, start, end);
  }
}

/** The state of one run at a chosen time. Its layers hold one shade for each block of cells. */
export class Tape {
  constructor(replay) {
    this.replay = replay;
    this.columns = Math.ceil(replay.width / replay.block);
    this.rows = Math.ceil(replay.height / replay.block);
    this.rewind();
  }

  get frame() {
    return this.replay.frames[this.index];
  }

  get ended() {
    return this.index === this.replay.frames.length - 1;
  }

  rewind() {
    const layer = () => new Uint8Array(this.columns * this.rows);
    [this.world, this.belief, this.expanded] = [layer(), layer(), layer()];
    this.index = -1;
    this.lastSearch = null;
  }

  /** Goes to the last frame at or before `time`. */
  seek(time) {
    const { frames } = this.replay;
    if (this.frame?.t > time) this.rewind();
    const searchBefore = this.lastSearch;
    while (this.index < 0 || frames[this.index + 1]?.t <= time) {
      this.index += 1;
      paintSpans(this.world, this.frame.world);
      paintSpans(this.belief, this.frame.belief);
      if (this.frame.expansions > 0) this.lastSearch = this.frame;
    }
    if (this.lastSearch !== searchBefore)
      paintSpans(this.expanded.fill(0), this.lastSearch.expanded);
  }
}
