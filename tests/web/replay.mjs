// Runs a built site's machine with no page. test_same_frames.py sends the job on stdin.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const job = JSON.parse(readFileSync(0, 'utf8'));
const { loadMachine } = await import(new URL('machine.js', job.folder));
const { Panel } = await import(new URL('panel.js', job.folder));
const { unpackDrive } = await import(new URL('drive.js', job.folder));
const drive = await unpackDrive(new Blob([readFileSync(new URL('drive.bin', job.folder))]));
for (const path of job.emptied) drive.set(path, '');
const machine = await loadMachine(drive);

const panel = new Panel(...job.screen);
const state = { picture: '', saves: 0, tone: [0, 0], led: 0, backlight: 100 };
const passes = [];
const stored = [job.saves];
let seed = job.seed;

const wiring = {
  panel,
  size: job.screen.join('x'),
  features: job.features,
  store(saves) {
    state.saves = stored.push(saves) - 1;
  },
  tone: (...tone) => Object.assign(state, { tone }),
  backlight: (backlight) => Object.assign(state, { backlight }),
  led: (led) => Object.assign(state, { led }),
  entropy: () => seed++,
  today: () => job.today,
};

const actions = {
  ...machine,
  switchOn() {
    Object.assign(state, { tone: [0, 0], led: 0 });
    machine.switchOn(wiring, stored.at(-1), job.settings);
  },
  step(ms) {
    machine.step(ms);
    if (panel.changed) state.picture = createHash('sha1').update(panel.rgba).digest('hex');
    panel.changed = null;
    passes.push({ ...state });
  },
};

for (const [name, ...values] of job.actions) actions[name](...values);
writeFileSync(job.lastPicture, panel.rgba);
console.log(JSON.stringify({ passes, stored }));
