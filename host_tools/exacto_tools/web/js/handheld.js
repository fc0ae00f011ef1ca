// Connects the machine to the page: its screen, sound, light, saves and clock.
import { share, today } from './daily.js';
import { canvas, led, root } from './elements.js';
import { askForLastingStorage } from './keeping.js';
import { Panel } from './panel.js';
import { show } from './screen.js';

/** @import { Machine } from './machine.js' */
/** @import { Speaker } from './speaker.js' */
/** @import { Storage } from './storage.js' */
/** @import { Views } from './views.js' */

const STEP_MS = 5; // between two passes of the firmware's loop, as in the simulator
export const TAP_MS = 2 * STEP_MS; // one pass takes the finger's landing, and one its lift
const MOST_LATE_MS = 100; // beyond this the clock stands still, as it does in a hidden tab
const SEEDS = 2 ** 24;

export class Handheld {
  #machine;
  #storage;
  #speaker;
  #views;
  #settings;
  #saves = '';
  #panel = new Panel(1, 1);
  #ranUntil = 0;

  /**
   * @param {Machine} machine
   * @param {Storage} storage
   * @param {Speaker} speaker
   * @param {Views} views
   * @param {string} language to speak until the player chooses another
   */
  constructor(machine, storage, speaker, views, language) {
    this.#machine = machine;
    this.#storage = storage;
    this.#speaker = speaker;
    this.#views = views;
    this.#settings = `EXACTO_LANGUAGE = "${language}"\n`;
  }

  /** With the screen of the current view. */
  switchOn() {
    const [width, height] = this.#views.current.size.split('x').map(Number);
    this.#saves = this.#storage.saves;
    this.#panel = new Panel(width, height);
    this.#speaker.hush();
    light(0);
    this.#machine.switchOn(this.#wiring(), this.#saves, this.#settings);
    this.#followSaves();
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
    if (this.#saves !== saves) this.#followSaves();
    show(this.#panel);
  }

  /** Before the page is hidden, since it may never be shown again. */
  setAside() {
    this.#speaker.hush();
    if (!this.#isBehind()) this.#machine.save();
  }

  /** If another tab has saved, start again from its saves, so as not to write over them. */
  catchUp() {
    if (this.#isBehind()) this.switchOn();
  }

  #isBehind() {
    return this.#storage.saves !== this.#saves;
  }

  #followSaves() {
    root.lang = this.#machine.language() || root.lang;
    this.#views.markPaused(this.#machine.paused().split(' '));
  }

  /** @returns {import('./machine.js').Wiring} */
  #wiring() {
    const { size, features } = this.#views.current;
    return {
      panel: this.#panel,
      size,
      features,
      store: (saves) => {
        this.#saves = saves;
        this.#storage.saves = saves;
        askForLastingStorage();
      },
      tone: (hertz, volume) => this.#speaker.tone(hertz, volume),
      backlight: (percent) => {
        canvas.style.opacity = `${percent}%`;
      },
      led: light,
      entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS,
      today,
      share,
    };
  }
}

/** @param {number} rgb */
function light(rgb) {
  led.style.color = rgb ? `#${rgb.toString(16).padStart(6, '0')}` : '';
}
