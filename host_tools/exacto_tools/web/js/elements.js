// The parts of the page that the scripts work with. pages/templates/site.html makes them.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

export const root = document.documentElement;
export const [stage] = all('#stage');
export const [shell] = all('#shell');
export const [glass] = all('#glass');
export const [led] = all('#led');
export const [sizeShown] = all('#size');
export const canvas = /** @type {HTMLCanvasElement} */ (all('canvas')[0]);
export const buttons = all('[data-button]');
export const sizeChoices = all('[data-size]');
