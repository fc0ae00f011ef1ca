// "Set up a device".

import { all, field, one } from './elements.js';
import { fetchBundle, save } from './files.js';
import { opensDrives } from './folder.js';
import { act } from './python.js';
import { Refusal, Report } from './report.js';
import { work, workOnDrive } from './work.js';

export const form = one('#install-form');
const report = new Report('#install-report');
const MOST_SETTINGS_BYTES = 1 << 20; // Python refuses far less, so no huge file need be read whole

form.addEventListener('submit', (event) => event.preventDefault());
for (const choice of all('[name=device]', form)) {
  choice.addEventListener('change', showDevice);
  // An arrow key clicks too, with no detail, and must leave the pictures in sight.
  choice.parentElement?.addEventListener('click', (event) => event.detail && scrollToSteps());
}
if (field(form, 'device').value) showDevice(); // a browser may fill a form in again

one('#install-on-drive').addEventListener('click', () =>
  workOnDrive(report, async (drive) => {
    const given = { ...(await filledIn()), drive, onProgress: report.progress };
    return (await act('install', given)).messages;
  }),
);

one('#download-zip').addEventListener('click', () =>
  work(report, async () => {
    const state = field(form, 'state').value;
    if (!state) throw new Refusal({ key: 'new_or_used' });
    const file = field(form, 'settings').files?.[0];
    if (state === 'used' && !file) throw new Refusal({ key: 'settings_first' });
    const ownSettings = await (file ?? new Blob()).slice(0, MOST_SETTINGS_BYTES).arrayBuffer();
    const given = { ...(await filledIn()), ownSettings, isNew: state === 'new' };
    const { zip, messages } = await act('zip', given);
    const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
    save(`exacto-${given.device}.zip`, new Blob([bytes], { type: 'application/zip' }));
    return messages;
  }),
);

async function filledIn() {
  const [device, use, language, name, pin] = ['device', 'use', 'language', 'name', 'pin'].map(
    (key) => field(form, key).value,
  );
  const choices = { kiosk: use === 'cafe', language, name, pin };
  return { device, choices, bundle: await fetchBundle(device) };
}

function showDevice() {
  const device = field(form, 'device').value;
  for (const part of all('[data-for]'))
    part.hidden = !part.dataset.for?.split(' ').includes(device);
  // The one kind of device that cannot be a café's is the kind that has no drive.
  const hasDrive = !one('label:has([value=cafe])').hidden;
  if (!hasDrive) field(form, 'use').value = 'home';
  one('#by-drive').hidden = !(opensDrives && hasDrive);
  one('#by-zip').hidden = opensDrives && hasDrive;
  one('#later-steps').hidden = false;
  report.tell([]);
}

function scrollToSteps() {
  setTimeout(() => one('.buy:not([hidden])').scrollIntoView({ behavior: 'smooth' }));
}
