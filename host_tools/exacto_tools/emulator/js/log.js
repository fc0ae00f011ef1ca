const LIMIT = 500_000;

/** Entries since they were last taken. The oldest go if nobody asks, so a long run stays small. */
export class Log {
  #entries = [];

  add(entry) {
    if (this.#entries.push(entry) > LIMIT) this.#entries.splice(0, LIMIT / 2);
  }

  take() {
    return this.#entries.splice(0);
  }
}
