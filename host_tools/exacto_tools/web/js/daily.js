// What today's boards need of a browser: the date, and a way to pass a result on.
import { copied, ownAddress, result, shareAgain, sharing } from './elements.js';
import { bringIntoView } from './stage.js';

const MINUTE_MS = 60 * 1000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** @type {Record<string, string>} They differ in shape too, for the colour-blind. */
const SIGNS = { fit: '✅', near: '🟨', wide: '❌' };
const COPIED_MS = 4000;
let copiedTimer = 0;

/** By local time: the days since 1 January 1970, and the minutes until midnight. */
export function today() {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const untilMidnight = new Date(year, month, day + 1).getTime() - now.getTime();
  return [Date.UTC(year, month, day) / DAY_MS, Math.ceil(untilMidnight / MINUTE_MS)];
}

/**
 * @param {number} day
 * @param {string} words one for each round's grade
 */
export async function share(day, words) {
  const grades = words.split(' ');
  const fits = grades.filter((grade) => grade === 'fit').length;
  const row = grades.map((grade) => SIGNS[grade]).join('');
  const link = ownAddress ?? location.origin + location.pathname;
  result.value = `Exacto #${day} ${fits}/${grades.length}\n${row}\n${link}`;
  if (!(await passOn(result.value))) {
    sharing.showModal();
    result.select();
  }
}

shareAgain.addEventListener('click', async () => {
  result.select();
  // The old command also works on plain HTTP, and in a frame that is denied the clipboard.
  if ((await passOn(result.value)) || (document.execCommand('copy') && sayCopied())) {
    sharing.close();
  }
});
sharing.addEventListener('close', bringIntoView);

/**
 * False if the browser refuses. A computer's share sheet has few places, so there it is copied.
 * @param {string} text
 */
async function passOn(text) {
  try {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
      await navigator.share({ text });
      return true;
    }
    await navigator.clipboard.writeText(text);
    return sayCopied();
  } catch (error) {
    // The player has closed the sheet, or has tapped again while it was opening.
    return (
      error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)
    );
  }
}

function sayCopied() {
  copied.hidden = false;
  clearTimeout(copiedTimer);
  copiedTimer = setTimeout(() => {
    copied.hidden = true;
  }, COPIED_MS);
  return true;
}
