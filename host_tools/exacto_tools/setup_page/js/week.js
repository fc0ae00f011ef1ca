// "The café's week".

import { suggest } from './card.js';
import { copyFrom, field, one } from './elements.js';
import { act } from './python.js';
import { Report } from './report.js';
import { Sheet } from './sheet.js';
import { work, workOnDrive, workOnFolder } from './work.js';

/**
 * @typedef {{initials: string, points?: number}} Strike
 * @typedef {{model: string, id: string, day: string, matches: number, runs: number, faults: number}} Row
 */

const leaderboard = new Sheet('#leaderboard', 'exacto-leaderboard.html');
const strikeForm = one('#strike-form');
/** @type {import('./folder.js').Folder | null} */
let archiveFolder = null;

one('#open-archive').addEventListener('click', () =>
  workOnFolder('archive', new Report('#archive-report'), (picked) => {
    archiveFolder = picked;
    one('#archive-name').textContent = picked.name;
    one('#with-archive').hidden = true;
    return actAndShow('openArchive', {});
  }),
);

one('#collect').addEventListener('click', () => collect(false));
one('#collect-and-reset').addEventListener('click', () => collect(true));

strikeForm.addEventListener('submit', (event) => {
  event.preventDefault();
  setStruck({ initials: field(strikeForm, 'initials').value }, true);
  field(strikeForm, 'initials').value = '';
});

/** @param {boolean} reset */
function collect(reset) {
  workOnDrive(new Report('#collect-report'), (drive) => {
    new Report('#archive-report').tell([]);
    return actAndShow('collect', { drive, reset });
  });
}

/**
 * @param {Strike} strike
 * @param {boolean} struck
 */
function setStruck({ initials, points }, struck) {
  const given = { initials, points: String(points ?? ''), struck };
  work(new Report('#strike-report'), () => actAndShow('strike', given));
}

/**
 * @param {string} action
 * @param {object} given
 */
async function actAndShow(action, given) {
  const { messages, overview } = await act(action, { ...given, archiveFolder });
  one('#devices tbody').replaceChildren(...overview.rows.map(tableRow));
  one('#struck').replaceChildren(...overview.struck.map(strikeLine));
  one('#with-archive').hidden = false;
  leaderboard.show(overview.leaderboard);
  suggest('name', overview.name);
  return messages;
}

/** @param {Row} device */
function tableRow({ model, id, day, matches, runs, faults }) {
  const row = document.createElement('tr');
  for (const cell of [model, id, day, matches, runs, faults]) {
    row.insertCell().textContent = String(cell);
  }
  return row;
}

/** @param {Strike} strike */
function strikeLine(strike) {
  const line = copyFrom('#one-strike', 'li');
  one('s', line).textContent = `${strike.initials} ${strike.points ?? ''}`;
  one('button', line).addEventListener('click', () => setStruck(strike, false));
  return line;
}
