// The table and the handhelds: which one shows, and the ways from one to another.
import { root, swap, viewChoices } from './elements.js';
import { bringIntoView } from './stage.js';

/** @import { Storage } from './storage.js' */

/**
 * @typedef {object} View
 * @property {string} name
 * @property {string} size
 * @property {string} features
 * @property {string} shape its width over its height, on the glass
 * @property {HTMLElement} choice its button in the list
 */

/** @type {View[]} */
export const VIEWS = viewChoices.map((choice) => {
  const { view: name = '', size = '', features = '', shape = '' } = choice.dataset;
  return { name, size, features, shape, choice };
});
/** @param {string | undefined} name */
const named = (name) => VIEWS.find((view) => view.name === name);
const TABLE = /** @type {View} */ (named(root.dataset.table));
const FIRST_HANDHELD = /** @type {View} */ (named(root.dataset.firstHandheld));

export class Views {
  current;
  /** @type {string[]} the sizes on which a game waits */
  #paused = [];
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
    this.current = named(storage.view) ?? TABLE;
    this.#layOut();
  }

  /** @param {() => void} onChange */
  offer(onChange) {
    /** @param {View} view */
    const choose = (view) => {
      if (view !== this.current) {
        this.current = view;
        this.#storage.view = view.name;
        if (view !== TABLE) this.#storage.handheld = view.name;
        this.#layOut();
        onChange();
      }
      bringIntoView();
    };
    for (const view of VIEWS) view.choice.addEventListener('click', () => choose(view));
    swap.addEventListener('click', () => choose(this.#other()));
  }

  /** @param {string[]} sizes */
  markPaused(sizes) {
    this.#paused = sizes;
    for (const view of VIEWS) view.choice.classList.toggle('paused', sizes.includes(view.size));
    root.classList.toggle('paused-elsewhere', sizes.includes(this.#other().size));
  }

  /** Where the swap leads. From the table, to the last handheld, unless a game waits on another. */
  #other() {
    if (this.current !== TABLE) return TABLE;
    const last = named(this.#storage.handheld) ?? FIRST_HANDHELD;
    const handhelds = [last, ...VIEWS].filter((view) => view !== TABLE);
    return handhelds.find((view) => this.#paused.includes(view.size)) ?? last;
  }

  #layOut() {
    const { features, shape } = this.current;
    root.classList.toggle('table', this.current === TABLE);
    root.classList.toggle('touch', features.includes('touch'));
    root.style.setProperty('--shape', shape);
    for (const view of VIEWS) view.choice.setAttribute('aria-pressed', `${view === this.current}`);
  }
}
