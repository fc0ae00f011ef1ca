// The parts of the page that the scripts work with. pages/templates/site.html makes them.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

export const root = document.documentElement;
export const [stage] = all('#stage');
export const canvas = /** @type {HTMLCanvasElement} */ (all('canvas')[0]);
export const [led] = all('#led');
export const buttons = all('[data-button]');
export const viewChoices = all('[data-view]');
export const [swap] = all('#swap');
export const [fullScreen] = all('#full-screen');
export const [install] = all('#install');
export const [copied] = all('#copied');
export const sharing = /** @type {HTMLDialogElement} */ (all('#sharing')[0]);
export const result = /** @type {HTMLTextAreaElement} */ (all('#result')[0]);
export const [shareAgain] = all('#share-again');
export const ownAddress = all('link[rel=canonical]')[0]?.getAttribute('href');
