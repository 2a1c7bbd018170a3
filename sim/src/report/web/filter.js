// Which runs a reader's words pick. A word matches a whole value, so range=2 is not range=20.

const wordsIn = (text) =>
  text
    .toLowerCase()
    .split(/[\s,;[\]]+/)
    .filter(Boolean);

/** The ways to name one word of a label: with less of its key or its path, or by a part alone. */
function spellings(word) {
  const sign = word.indexOf("=");
  const [name, value] = sign < 0 ? [word, null] : [word.slice(0, sign), word.slice(sign + 1)];
  const separator = value == null ? "/" : ".";
  const tails = name.split(separator).map((_, i, parts) => parts.slice(i).join(separator));
  if (value != null) return [value, ...tails, ...tails.map((tail) => `${tail}=${value}`)];
  return [...tails, ...tails.map((tail) => tail.replace(/\.[a-z]+$/, ""))];
}

export class RunFilter {
  /** `textsOf(run)` lists what can be searched for in a run. */
  constructor(runs, textsOf) {
    this.textsOf = textsOf;
    this.terms = new Map();
    for (const text of new Set(runs.flatMap(textsOf))) {
      this.terms.set(text, wordsIn(text).flatMap(spellings));
    }
    this.known = new Set([...this.terms.values()].flat());
  }

  /** A plain word that is no whole value is taken as one still being typed. */
  testFor(query) {
    const tests = wordsIn(query).map((word) => {
      const isWhole = this.known.has(word) || /=.|^[-\d.]+$/.test(word);
      return isWhole ? (term) => term === word : (term) => term.includes(word);
    });
    return (run) =>
      tests.every((test) => this.textsOf(run).some((text) => this.terms.get(text).some(test)));
  }
}
