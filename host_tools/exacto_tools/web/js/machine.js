// MicroPython, with the game's drive. It knows no page, so the tests can run it on Node.js.
import { loadMicroPython } from './micropython.js';
import * as pixels from './pixels.js';

/**
 * What device/browser.py is connected to.
 * @typedef {object} Wiring
 * @property {import('./panel.js').Panel} panel
 * @property {string} size such as "240x240"
 * @property {string} features with spaces between them
 * @property {(saves: string) => void} store
 * @property {(hertz: number, volume: number) => void} tone
 * @property {(percent: number) => void} backlight
 * @property {(rgb: number) => void} led
 * @property {() => number} entropy
 * @property {() => number[]} today
 * @property {(day: number, grades: string) => void} share
 */

/**
 * The functions of device/handheld.py.
 * @typedef {object} Handheld
 * @property {(wiring: Wiring, saves: string) => void} switch_on
 * @property {(ms: number) => void} step
 * @property {(key: number, down: boolean) => void} set_key
 * @property {(landed: boolean, x: number, y: number) => void} set_finger
 * @property {(letter: string) => boolean} type_letter
 * @property {() => void} save
 * @property {() => string} language
 * @property {() => string} paused
 * @property {(saves: string, size: string, nvm: string) => string} merged
 */

/** @typedef {Awaited<ReturnType<typeof loadMachine>>} Machine */

const DEVICE = 'exacto_tools.web.device';

/** @param {Promise<Map<string, Uint8Array>>} drive each file, by its path */
export async function loadMachine(drive) {
  const [python, files] = await Promise.all([loadMicroPython(), drive]);
  for (const [path, content] of files) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ''));
    python.FS.writeFile(`/${path}`, content);
  }
  python.registerJsModule('exacto_pixels', pixels);
  /** @type {{ stand_in_for_circuitpython(): void }} */
  const device = python.pyimport(DEVICE);
  device.stand_in_for_circuitpython();
  /** @type {Handheld} */
  const handheld = python.pyimport(`${DEVICE}.handheld`);
  return {
    /**
     * @param {Wiring} wiring
     * @param {string} saves as they are stored
     * @param {string} settings what settings.toml says
     */
    switchOn(wiring, saves, settings) {
      python.FS.writeFile('/settings.toml', settings);
      handheld.switch_on(wiring, saves);
    },
    /** One pass of the firmware's loop, after which its clock moves on by these milliseconds. */
    step: handheld.step,
    setKey: handheld.set_key,
    setFinger: handheld.set_finger,
    typeLetter: handheld.type_letter,
    save: handheld.save,
    language: handheld.language,
    paused: handheld.paused,
    merged: handheld.merged,
  };
}
