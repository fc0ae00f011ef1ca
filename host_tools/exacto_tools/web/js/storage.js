// What outlives a reload. docs/formats.md describes it.

// The number in each key is the format's version.
const [SAVES, VIEW, HANDHELD] = ['exacto/2/saves', 'exacto/2/view', 'exacto/2/handheld'];
const [SAVES_1, SCREEN_1] = ['exacto/1/saves/', 'exacto/1/screen'];
const FIRST_SCREEN_1 = '240x240';

/** Where the browser refuses to keep something, it is kept until the page closes. */
export class Storage {
  /** @type {Map<string, string>} */
  #refused = new Map();
  /** @type {string[]} keys of format 1, which go once the saves that they joined are stored */
  #merged = [];
  #onRefusal;

  /** @param {() => void} onRefusal */
  constructor(onRefusal) {
    this.#onRefusal = onRefusal;
  }

  get view() {
    return this.#read(VIEW);
  }

  set view(name) {
    this.#write(VIEW, name);
  }

  /** The last view other than the table. */
  get handheld() {
    return this.#read(HANDHELD) || this.#read(SCREEN_1);
  }

  set handheld(name) {
    this.#write(HANDHELD, name);
  }

  get saves() {
    return this.#read(SAVES);
  }

  set saves(saves) {
    this.#write(SAVES, saves);
    if (this.#refused.has(SAVES)) return;
    for (const key of this.#merged.splice(0)) localStorage.removeItem(key);
  }

  /**
   * Format 1 kept saves for each size. The size that was last used comes last, and so has the say.
   * @param {string[]} sizes
   * @param {(saves: string, size: string, nvm: string) => string} merged
   */
  mergeFormat1(sizes, merged) {
    const last = this.#read(SCREEN_1) || FIRST_SCREEN_1;
    let saves = this.saves;
    for (const size of new Set([...sizes.filter((one) => one !== last), last])) {
      const nvm = this.#read(SAVES_1 + size);
      if (!/^([0-9a-f]{2})+$/.test(nvm)) continue;
      saves = merged(saves, size, nvm);
      this.#merged.push(SAVES_1 + size);
    }
    if (this.#merged.length) this.saves = saves;
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.#refused.get(key) ?? localStorage.getItem(key) ?? '';
    } catch {
      this.#onRefusal();
      return '';
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    try {
      localStorage.setItem(key, text);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, text);
      this.#onRefusal();
    }
  }
}
