// "Table card".

import { field, one } from './elements.js';
import { fetchOurs } from './files.js';
import { act } from './python.js';
import { Report } from './report.js';
import { Sheet } from './sheet.js';
import { work } from './work.js';

const form = one('#card-form');
const report = new Report('#card-report');
const sheet = new Sheet('#card-sheet', 'exacto-card.html');

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const [device, language, name] = ['device', 'language', 'name'].map(
    (key) => field(form, key).value,
  );
  work(report, async () => {
    const facts = await fetchOurs(`card-${device}.json`);
    sheet.show((await act('card', { facts, language, name })).page);
    return [];
  });
});

/**
 * Fills in what the owner has said elsewhere.
 * @param {string} name of a field
 * @param {string} value
 */
export function suggest(name, value) {
  if (['device', 'language', 'name'].includes(name) && value) field(form, name).value = value;
}
