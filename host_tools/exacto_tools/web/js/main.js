// Starts the game, and follows what happens to the page.
import { Controls } from './controls.js';
import { root, sizeChoices, sizeShown, stage } from './elements.js';
import { Handheld } from './handheld.js';
import { loadMachine } from './machine.js';
import { keepFitted } from './screen.js';
import { Speaker } from './speaker.js';
import { Storage } from './storage.js';
import { keepForOffline, reloadWhenUpdated } from './updates.js';

const storage = new Storage(() => root.classList.add('forgetful'));

root.lang = browsersLanguage();
keepFitted();
reloadWhenUpdated();
start().catch(fail).then(keepForOffline); // after a failure too, which a new version may cure

async function start() {
  const drive = fetch(new URL('drive.json', import.meta.url)).then((answer) => answer.json());
  const machine = await loadMachine(drive);
  const speaker = new Speaker();
  const controls = new Controls(machine);
  const handheld = new Handheld(machine, storage, speaker, root.lang);
  offerSizes(handheld);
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
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    handheld.runUntil(now);
  });
}

/** @param {unknown} error */
function fail(error) {
  root.classList.add('failed');
  console.error(error);
}

function browsersLanguage() {
  const spoken = root.dataset.languages?.split(' ') ?? [];
  const wanted = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase());
  return wanted.find((code) => spoken.includes(code)) ?? root.lang;
}

/**
 * Switches on with the screen of the last visit, and again whenever another is chosen.
 * @param {Handheld} handheld
 */
function offerSizes(handheld) {
  /** @param {string} size */
  const use = (size) => {
    sizeShown.textContent = size;
    for (const one of sizeChoices) one.setAttribute('aria-pressed', `${one.dataset.size === size}`);
    handheld.switchOn(size);
  };
  for (const choice of sizeChoices) {
    choice.addEventListener('click', () => {
      const size = choice.dataset.size ?? '';
      if (size !== sizeShown.textContent) {
        handheld.setAside();
        storage.screen = size;
        use(size);
      }
      stage.focus({ preventScroll: true });
      stage.scrollIntoView();
    });
  }
  const isOffered = sizeChoices.some((one) => one.dataset.size === storage.screen);
  use(isOffered ? storage.screen : (sizeShown.textContent ?? ''));
}
