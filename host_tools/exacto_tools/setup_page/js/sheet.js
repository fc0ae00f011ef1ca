// A page within the page, to show, print or save: the leaderboard, or the table card.

import { all, one } from './elements.js';
import { save } from './files.js';

export class Sheet {
  #place;
  #frame;
  #content = new Blob();

  /**
   * @param {string} selector
   * @param {string} fileName
   */
  constructor(selector, fileName) {
    this.#place = one(selector);
    this.#frame = /** @type {HTMLIFrameElement} */ (one('iframe', this.#place));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      show: () => this.#frame.requestFullscreen(),
      print: () => this.#frame.contentWindow?.print(),
      save: () => save(fileName, this.#content),
    };
    for (const button of all('[data-do]', this.#place)) {
      button.addEventListener('click', actions[button.dataset.do ?? '']);
    }
  }

  /** @param {string} html */
  show(html) {
    URL.revokeObjectURL(this.#frame.src);
    this.#content = new Blob([html], { type: 'text/html' });
    this.#frame.src = URL.createObjectURL(this.#content);
    this.#place.hidden = false;
  }
}
