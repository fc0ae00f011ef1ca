// Runs a built site's machine with no page. test_same_frames.py sends the job on stdin.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const job = JSON.parse(readFileSync(0, 'utf8'));
const { loadMachine } = await import(new URL('machine.js', job.folder));
const { Panel } = await import(new URL('panel.js', job.folder));
const drive = JSON.parse(readFileSync(new URL('drive.json', job.folder)));
for (const path of job.emptied) drive[path] = '';
const machine = await loadMachine(drive);

const panel = new Panel(...job.screen);
const state = { picture: '', saves: 0, tone: [0, 0], led: 0, backlight: 100 };
const passes = [];
const stored = [job.saves];
let seed = job.seed;

const wiring = {
  panel,
  saves: job.saves,
  store(saves) {
    wiring.saves = saves;
    state.saves = stored.push(saves) - 1;
  },
  tone: (...tone) => Object.assign(state, { tone }),
  backlight: (backlight) => Object.assign(state, { backlight }),
  led: (led) => Object.assign(state, { led }),
  entropy: () => seed++,
};

const actions = {
  ...machine,
  switchOn() {
    Object.assign(state, { tone: [0, 0], led: 0 });
    machine.switchOn(wiring, job.settings);
  },
  step(ms) {
    machine.step(ms);
    if (panel.changed) state.picture = createHash('sha1').update(panel.rgba).digest('hex');
    panel.changed = false;
    passes.push({ ...state });
  },
};

for (const [name, ...values] of job.actions) actions[name](...values);
writeFileSync(job.lastPicture, panel.rgba);
console.log(JSON.stringify({ passes, stored }));
