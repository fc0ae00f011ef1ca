// One action at a time, in all tabs together.

import { all } from './elements.js';
import { pick } from './folder.js';
import { ready } from './python.js';
import { Refusal } from './report.js';

/**
 * @typedef {import('./report.js').Report} Report
 * @typedef {import('./report.js').Message} Message
 * @typedef {import('./folder.js').Folder} Folder
 */

/**
 * @param {Report} report
 * @param {() => Promise<Message[]>} action
 */
export async function work(report, action) {
  setBusy(true);
  try {
    report.wait('starting');
    await ready();
    report.tell(await alone(action));
  } catch (error) {
    report.tell([error instanceof Refusal ? error.told : failure(error)]);
  } finally {
    setBusy(false);
  }
}

/**
 * Asks for a drive first, while the click still counts.
 * @param {Report} report
 * @param {(drive: Folder) => Promise<Message[]>} action
 */
export async function workOnDrive(report, action) {
  const drive = await pick('drive');
  if (!drive) return;
  await work(report, () => {
    report.wait('working');
    return action(drive);
  });
}

/** @param {() => Promise<Message[]>} action */
function alone(action) {
  // A page that came over plain HTTP has no locks, but cannot open a folder either.
  if (!navigator.locks) return action();
  return navigator.locks.request('exacto set-up', { ifAvailable: true }, (lock) => {
    if (!lock) throw new Refusal({ key: 'busy' });
    return action();
  });
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  for (const button of all('button')) button.toggleAttribute('disabled', isBusy);
  window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null;
}

/** @param {unknown} error */
function failure(error) {
  console.error(error);
  return { key: 'failed', values: { detail: String(error).trim().split('\n').at(-1) } };
}
