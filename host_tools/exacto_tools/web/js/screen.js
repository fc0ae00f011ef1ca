// Shows a panel on the canvas, as large as fits.
import { canvas, glass, shell, stage } from './elements.js';

let pixelAspect = 1;

/** @param {import('./panel.js').Panel} panel */
export function show(panel) {
  if (!panel.changed) return;
  panel.changed = false;
  canvas.getContext('2d')?.putImageData(new ImageData(panel.rgba, panel.width), 0, 0);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} aspect A pixel's height over its width, on the device's own glass.
 */
export function resize(width, height, aspect) {
  pixelAspect = aspect;
  Object.assign(canvas, { width, height });
  fit();
}

export function keepFitted() {
  addEventListener('resize', fit);
  // Moving to another monitor changes the size of a pixel, but not always that of the window.
  const thisDensity = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  thisDensity.addEventListener('change', keepFitted, { once: true });
  fit();
}

/** Each pixel gets a whole number of the display's own: uneven ones would distort distances. */
function fit() {
  const largest = Math.floor((stage.clientWidth * devicePixelRatio) / canvas.width);
  for (let scale = Math.max(largest, 1); scale >= 1; scale--) {
    const zoom = scale / devicePixelRatio;
    // A browser would round a width, but not this.
    canvas.style.transform = `scale(${zoom}, ${zoom * pixelAspect})`;
    glass.style.width = `${Math.ceil(canvas.width * zoom)}px`;
    glass.style.height = `${Math.ceil(canvas.height * zoom * pixelAspect)}px`;
    if (shell.offsetWidth <= stage.clientWidth && shell.offsetHeight <= stage.clientHeight) return;
  }
}
