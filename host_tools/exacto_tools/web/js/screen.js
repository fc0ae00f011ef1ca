// Shows a panel on the canvas, which the style sheet makes as large as fits.
import { canvas } from './elements.js';

const MOST_PIXELS_ACROSS = 1920;
const small = document.createElement('canvas');
let isLost = false;

// A phone may empty a canvas that is out of sight, and only what changes would be painted again.
canvas.addEventListener('contextrestored', repaintAll);
document.addEventListener('visibilitychange', repaintAll);

function repaintAll() {
  isLost = true;
}

/**
 * Each pixel is first enlarged by a whole number, and the browser smooths that to the exact size.
 * So edges stay sharp, and no pixel is wider than another, which would distort distances.
 * @param {import('./panel.js').Panel} panel
 */
export function show(panel) {
  const needed = Math.ceil(Math.round(canvas.clientWidth * devicePixelRatio) / panel.width);
  const zoom = Math.max(1, Math.min(needed, Math.floor(MOST_PIXELS_ACROSS / panel.width)));
  const { width, height } = panel;
  const isResized = small.width !== width || small.height !== height;
  if (isLost || isResized || canvas.width !== width * zoom) {
    isLost = false;
    Object.assign(small, { width, height });
    Object.assign(canvas, { width: width * zoom, height: height * zoom });
    panel.changed = { left: 0, top: 0, right: width, bottom: height };
  }
  if (!panel.changed) return;
  const { left, top, right, bottom } = panel.changed;
  const part = /** @type {const} */ ([left, top, right - left, bottom - top]);
  panel.changed = null;
  small.getContext('2d')?.putImageData(new ImageData(panel.rgba, width), 0, 0, ...part);
  const large = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  large.imageSmoothingEnabled = false;
  large.setTransform(zoom, 0, 0, zoom, 0, 0);
  large.drawImage(small, ...part, ...part);
}

/**
 * The panel's pixel under a pointer. Offsets follow the canvas even while it is turned.
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
export function pixelUnder(event) {
  const x = (event.offsetX * small.width) / canvas.clientWidth;
  const y = (event.offsetY * small.height) / canvas.clientHeight;
  return [Math.floor(x), Math.floor(y)];
}
