// Starts the game, and follows what happens to the page.
import { Controls } from './controls.js';
import { unpackDrive } from './drive.js';
import { root } from './elements.js';
import { Handheld, TAP_MS } from './handheld.js';
import { offerToInstall } from './keeping.js';
import { loadMachine } from './machine.js';
import { Speaker } from './speaker.js';
import { offerFullScreen } from './stage.js';
import { Storage } from './storage.js';
import { keepForOffline, reloadWhenUpdated } from './updates.js';
import { VIEWS, Views } from './views.js';

const storage = new Storage(() => root.classList.add('forgetful'));
const views = new Views(storage);

root.lang = browsersLanguage();
offerFullScreen();
offerToInstall();
reloadWhenUpdated();
start().catch(fail).then(keepForOffline); // after a failure too, which a new version may cure

async function start() {
  const packed = fetch(new URL('drive.bin', import.meta.url)).then((answer) => answer.blob());
  const machine = await loadMachine(packed.then(unpackDrive));
  const sizes = VIEWS.map((view) => view.size);
  storage.mergeFormat1(sizes, machine.merged);
  const speaker = new Speaker();
  const controls = new Controls(machine);
  const handheld = new Handheld(machine, storage, speaker, views, root.lang);
  handheld.switchOn();
  views.offer(() => {
    handheld.setAside();
    handheld.switchOn();
  });
  root.classList.add('running');

  for (const gesture of ['keydown', 'mousedown', 'pointerup']) {
    addEventListener(gesture, () => speaker.allow());
  }
  addEventListener('storage', () => handheld.catchUp());
  document.addEventListener('visibilitychange', () => {
    controls.releaseAll();
    if (document.hidden) handheld.setAside();
    else handheld.catchUp();
  });

  /** @param {number} moment */
  const runUntil = (moment) => {
    try {
      if (root.classList.contains('running')) handheld.runUntil(moment);
    } catch (error) {
      speaker.hush();
      fail(error);
    }
  };
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    runUntil(now);
  });
  // WebKit lets a page share or copy only while it is handling the tap or the key.
  for (const gesture of ['keydown', 'pointerup']) {
    addEventListener(gesture, () => runUntil(performance.now() + TAP_MS));
  }
}

/** @param {unknown} error */
function fail(error) {
  root.classList.remove('running');
  root.classList.add('failed');
  console.error(error);
}

function browsersLanguage() {
  const spoken = root.dataset.languages?.split(' ') ?? [];
  const wanted = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase());
  return wanted.find((code) => spoken.includes(code)) ?? root.lang;
}
