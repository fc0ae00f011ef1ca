// Connects the machine to the page: its screen, sound, light, saves and clock.
import { canvas, led, root, sizeChoices } from './elements.js';
import { Panel } from './panel.js';
import { resize, show } from './screen.js';

/** @import { Machine } from './machine.js' */
/** @import { Speaker } from './speaker.js' */
/** @import { Storage } from './storage.js' */

const STEP_MS = 5; // between two passes of the firmware's loop, as in the simulator
const MOST_LATE_MS = 100; // beyond this the clock stands still, as it does in a hidden tab
const SEEDS = 2 ** 24;

export class Handheld {
  #machine;
  #storage;
  #speaker;
  #settings;
  #size = '';
  #saves = '';
  #panel = new Panel(1, 1);
  #ranUntil = 0;

  /**
   * @param {Machine} machine
   * @param {Storage} storage
   * @param {Speaker} speaker
   * @param {string} language to speak until the player chooses another
   */
  constructor(machine, storage, speaker, language) {
    this.#machine = machine;
    this.#storage = storage;
    this.#speaker = speaker;
    this.#settings = `EXACTO_LANGUAGE = "${language}"\n`;
  }

  /** @param {string} size such as "240x240" */
  switchOn(size) {
    const [width, height] = size.split('x').map(Number);
    this.#size = size;
    this.#saves = this.#storage.savesOf(size);
    this.#panel = new Panel(width, height);
    this.#speaker.hush();
    light(0);
    const choice = sizeChoices.find((button) => button.dataset.size === size);
    resize(width, height, Number(choice?.dataset.aspect));
    this.#machine.switchOn(this.#wiring(), this.#settings);
    this.#followLanguage();
    show(this.#panel);
    this.#ranUntil = performance.now();
  }

  /**
   * Runs the passes that are due, and shows the result.
   * @param {number} now in milliseconds
   */
  runUntil(now) {
    const [start, saves] = [Math.max(this.#ranUntil, now - MOST_LATE_MS), this.#saves];
    for (this.#ranUntil = start; this.#ranUntil < now; this.#ranUntil += STEP_MS) {
      this.#speaker.delayMs = this.#ranUntil - start;
      this.#machine.step(STEP_MS);
    }
    if (this.#saves !== saves) this.#followLanguage();
    show(this.#panel);
  }

  /** Before the page is hidden, since it may never be shown again. */
  setAside() {
    this.#speaker.hush();
    if (!this.#isBehind()) this.#machine.save();
  }

  /** If another tab has saved, start again from its saves, so as not to write over them. */
  catchUp() {
    if (this.#isBehind()) this.switchOn(this.#size);
  }

  #isBehind() {
    return this.#storage.savesOf(this.#size) !== this.#saves;
  }

  #followLanguage() {
    root.lang = this.#machine.language() || root.lang;
  }

  /** @returns {import('./machine.js').Wiring} */
  #wiring() {
    return {
      panel: this.#panel,
      saves: this.#saves,
      store: (saves) => {
        this.#saves = saves;
        this.#storage.store(this.#size, saves);
      },
      tone: (hertz, volume) => this.#speaker.tone(hertz, volume),
      backlight: (percent) => {
        canvas.style.opacity = `${percent}%`;
      },
      led: light,
      entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS,
    };
  }
}

/** @param {number} rgb */
function light(rgb) {
  led.style.color = rgb ? `#${rgb.toString(16).padStart(6, '0')}` : '';
}
