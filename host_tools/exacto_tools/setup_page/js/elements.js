// Finding the parts of the page, which pages/templates/setup*.html make.

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) => all(selector, within)[0];

/**
 * A field of a form. For radio buttons, its value is that of the chosen one.
 * @param {HTMLElement} form
 * @param {string} name
 */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (form).elements.namedItem(name));

/**
 * A copy of something in a template.
 * @param {string} template
 * @param {string} selector
 */
export function copyFrom(template, selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (one(template));
  return /** @type {HTMLElement} */ (one(selector, content).cloneNode(true));
}
