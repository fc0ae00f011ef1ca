// The keyboard, the buttons on the shell, and taps on the screen.
import { buttons, canvas, sharing, stage } from './elements.js';
import { pixelUnder } from './screen.js';
import { bringIntoView, isInView } from './stage.js';

/** @import { Machine } from './machine.js' */

// The firmware's logical buttons, in its order.
const BUTTONS = ['prev', 'next', 'ok', 'back', 'up', 'down', 'left', 'right'];
const KEYS = new Map([
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
  [',', 'prev'],
  ['.', 'next'],
  ['enter', 'ok'],
  [' ', 'ok'],
  ['a', 'ok'],
  ['escape', 'back'],
  ['backspace', 'back'],
  ['b', 'back'],
]);

export class Controls {
  /** @type {Map<string | number, string>} each key or finger that is down, and its button */
  #held = new Map();
  /** @type {number | undefined} the one pointer that is on the screen */
  #finger;
  #machine;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
    addEventListener('keydown', (event) => this.#keyDown(event));
    addEventListener('keyup', (event) => this.#release(event.code));
    addEventListener('pointerup', (event) => this.#release(event.pointerId));
    addEventListener('pointercancel', (event) => this.#release(event.pointerId));
    addEventListener('blur', () => this.releaseAll());
    canvas.addEventListener('pointerdown', (event) => this.#land(event));
    canvas.addEventListener('pointerup', (event) => this.#lift(event));
    for (const element of buttons) this.#connect(element, element.dataset.button ?? '');
  }

  /** For when the page will not hear of their release. */
  releaseAll() {
    for (const holder of this.#held.keys()) this.#release(holder);
  }

  /**
   * @param {HTMLElement} element
   * @param {string} button
   */
  #connect(element, button) {
    element.addEventListener('pointerdown', (event) => {
      event.preventDefault(); // or it would take the focus, and Enter with it
      stage.focus({ preventScroll: true }); // in another page's frame, the game gets the keys
      if (event.button === 0) this.#press(event.pointerId, button);
    });
    element.addEventListener('contextmenu', (event) => event.preventDefault()); // a long touch
    element.addEventListener('click', (event) => {
      if (event.detail > 0) return; // only a screen reader or a switch clicks with no pointer
      this.#press('click', button);
      this.#release('click');
    });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (isForThePage(event)) return;
    const letter = event.key === 'Backspace' ? '\b' : event.key;
    const isTyped =
      letter.length === 1 && !this.#held.has(event.code) && this.#machine.typeLetter(letter);
    const button = isTyped ? undefined : KEYS.get(event.key.toLowerCase());
    if (!isTyped && !button) return;
    event.preventDefault();
    bringIntoView();
    if (button && !event.repeat) this.#press(event.code, button); // the firmware has its own repeat
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#finger = event.pointerId;
    canvas.setPointerCapture(event.pointerId);
    this.#machine.setFinger(true, ...pixelUnder(event));
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (event.pointerId !== this.#finger) return;
    this.#finger = undefined;
    this.#machine.setFinger(false, ...pixelUnder(event));
  }

  /**
   * @param {string | number} holder
   * @param {string} button
   */
  #press(holder, button) {
    this.#held.set(holder, button);
    this.#set(button, true);
  }

  /** @param {string | number} holder */
  #release(holder) {
    const button = this.#held.get(holder);
    this.#held.delete(holder);
    if (button) this.#set(button, false);
  }

  /**
   * @param {string} button
   * @param {boolean} down
   */
  #set(button, down) {
    this.#machine.setKey(BUTTONS.indexOf(button), down);
    buttons.find((one) => one.dataset.button === button)?.classList.toggle('down', down);
  }
}

/**
 * A shortcut, Enter on a link that can be seen, or any key while the game cannot be.
 * @param {KeyboardEvent} event
 */
function isForThePage(event) {
  const { target } = event;
  const onControl = target instanceof Element && target.matches('a, button') && isInView(target);
  return (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (onControl && ['Enter', ' '].includes(event.key)) ||
    sharing.open ||
    !isInView(canvas)
  );
}
