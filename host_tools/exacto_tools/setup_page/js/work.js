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
 * Asks for a folder first, while the click still counts.
 * @param {string} kind of folder
 * @param {Report} report
 * @param {(folder: Folder) => Promise<Message[]>} action
 */
export async function workOnFolder(kind, report, action) {
  const folder = await pick(kind).catch((error) => report.tell([failure(error)]));
  if (folder) await work(report, () => action(folder));
}

/**
 * @param {Report} report
 * @param {(drive: Folder) => Promise<Message[]>} action
 */
export function workOnDrive(report, action) {
  return workOnFolder('drive', report, (drive) => {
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
