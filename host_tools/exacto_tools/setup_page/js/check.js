// "Update or repair".

import { one } from './elements.js';
import { fetchBundle } from './files.js';
import { act } from './python.js';
import { Report } from './report.js';
import { work, workOnDrive } from './work.js';

const report = new Report('#check-report');
const repair = one('#repair');

one('#check-drive').addEventListener('click', () =>
  workOnDrive(report, async (drive) => {
    repair.hidden = true;
    const { messages, device } = await act('check', { drive });
    repair.hidden = !device;
    repair.onclick = () =>
      work(report, async () => {
        repair.hidden = true;
        report.wait('working');
        const given = { drive, device, bundle: await fetchBundle(device) };
        return (await act('repair', { ...given, onProgress: report.progress })).messages;
      });
    return messages;
  }),
);
