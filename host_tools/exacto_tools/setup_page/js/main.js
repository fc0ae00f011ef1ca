// The set-up page: its language, and which of its four parts shows.

import { suggest } from './card.js';
import './check.js';
import { all, one } from './elements.js';
import { opensDrives } from './folder.js';
import { form as installForm } from './install.js';
import './week.js';

const root = document.documentElement;
const pageLanguage = /** @type {HTMLSelectElement} */ (one('#page-language select'));

root.classList.toggle('opens-drives', opensDrives);
speak(browsersLanguage());
showPart();
pageLanguage.addEventListener('change', () => speak(pageLanguage.value));
window.addEventListener('hashchange', showPart);
installForm.addEventListener('change', (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  suggest(name, value);
});

function browsersLanguage() {
  const ours = [...pageLanguage.options].map((option) => option.value);
  const wanted = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase());
  return wanted.find((code) => ours.includes(code)) ?? root.lang;
}

/**
 * The device and the card follow the page, unless they were given another language.
 * @param {string} code
 */
function speak(code) {
  for (const choice of /** @type {HTMLSelectElement[]} */ (all('select[name=language]'))) {
    if (choice.value === root.lang) choice.value = code;
  }
  root.lang = code;
  showTitle();
}

function showPart() {
  const links = /** @type {HTMLAnchorElement[]} */ (all('nav a'));
  const chosen = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    one(link.hash).hidden = link !== chosen;
    link.ariaCurrent = link === chosen ? 'page' : null;
  }
  window.scrollTo(0, 0);
  showTitle();
}

function showTitle() {
  const heading = one(`section:not([hidden]) h1 [lang="${root.lang}"]`);
  document.title = `${heading.textContent} - Exacto`;
}
