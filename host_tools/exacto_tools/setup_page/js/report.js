// Shows how far an action has got, and then what came of it.

import { all, copyFrom, one } from './elements.js';

/** @typedef {{key: string, values?: Record<string, unknown>}} Message */

export class Refusal extends Error {
  /** @param {Message} told */
  constructor(told) {
    super(told.key);
    this.told = told;
  }
}

export class Report {
  #place;
  #bar;

  /** @param {string} selector */
  constructor(selector) {
    this.#place = one(selector);
    this.#bar = /** @type {HTMLProgressElement} */ (one('progress', this.#place));
  }

  /** @param {Message[]} messages */
  tell(messages) {
    one('ul', this.#place).replaceChildren(...messages.map(inWords));
    this.#bar.hidden = true;
    if (messages.length) this.#place.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} key of the message that says what it waits for */
  wait(key) {
    this.#bar.removeAttribute('value');
    this.tell([{ key }]);
    this.#bar.hidden = false;
  }

  /** @param {number} share */
  progress = (share) => {
    this.#bar.value = share;
  };
}

/** @param {Message} message */
function inWords({ key, values = {} }) {
  const line = copyFrom('#messages', `[data-key="${key}"]`);
  for (const slot of all('[data-slot]', line)) {
    slot.textContent = String(values[slot.dataset.slot ?? '']);
  }
  return line;
}
