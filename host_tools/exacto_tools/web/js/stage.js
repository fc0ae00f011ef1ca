// The top of the page, where the game is: bringing it into view, and filling the screen with it.
import { fullScreen, root, stage } from './elements.js';

/** With the keys, which inside another page's frame would otherwise stay with that page. */
export function bringIntoView() {
  stage.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: 'instant' });
}

/**
 * Whether its middle is.
 * @param {Element} element
 */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top + bottom > 0 && top + bottom < 2 * innerHeight;
}

/** Where a page cannot have the whole screen, as on an iPhone, the game still gets the window. */
export function offerFullScreen() {
  fullScreen.addEventListener('click', () => {
    const isWanted = !root.classList.contains('full');
    setFull(isWanted);
    if (isWanted && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
    if (!isWanted && document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener('fullscreenchange', () => setFull(!!document.fullscreenElement));
}

/** @param {boolean} isFull */
function setFull(isFull) {
  root.classList.toggle('full', isFull);
  fullScreen.setAttribute('aria-pressed', `${isFull}`);
  bringIntoView();
}
