// What outlives a reload. docs/formats.md describes it.

const PREFIX = 'exacto/1/'; // 1 is the format's version

/** Where the browser refuses to keep something, it is kept until the page closes. */
export class Storage {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #onRefusal;

  /** @param {() => void} onRefusal */
  constructor(onRefusal) {
    this.#onRefusal = onRefusal;
  }

  get screen() {
    return this.#read('screen');
  }

  set screen(size) {
    this.#write('screen', size);
  }

  /**
   * Garbled saves start clean, as on a device.
   * @param {string} size
   */
  savesOf(size) {
    const saves = this.#read(`saves/${size}`);
    return /^([0-9a-f]{2})*$/.test(saves) ? saves : '';
  }

  /**
   * @param {string} size
   * @param {string} saves
   */
  store(size, saves) {
    this.#write(`saves/${size}`, saves);
  }

  /** @param {string} name */
  #read(name) {
    try {
      return this.#refused.get(name) ?? localStorage.getItem(PREFIX + name) ?? '';
    } catch {
      this.#onRefusal();
      return '';
    }
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #write(name, text) {
    try {
      localStorage.setItem(PREFIX + name, text);
      this.#refused.delete(name);
    } catch {
      this.#refused.set(name, text);
      this.#onRefusal();
    }
  }
}
