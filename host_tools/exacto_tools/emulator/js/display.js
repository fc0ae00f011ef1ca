// The panel on its wires: which bytes reach it, when pixels arrived, and whether it is lit.
import { Log } from './log.js';
import { Panel } from './panel.js';

const FUNCTION_SPI = 1;

export class Display {
  bursts = new Log();
  lastPixelNs = -Infinity;
  #burst = null;

  constructor(wiring) {
    this.wiring = wiring;
    this.panel = new Panel(wiring.width);
  }

  connect(chip, pins) {
    this.chip = chip;
    this.pins = pins;
    if (this.wiring.reset !== null) pins.onDriven(this.wiring.reset, (high) => high || this.panel.reset());
  }

  get backlight() {
    return this.pins.duty(this.wiring.backlight);
  }

  get visible() {
    return this.panel.showing && this.backlight > 0;
  }

  receive(port, bytes, startNs, endNs) {
    const { panel, pins, wiring } = this;
    const routed = (pin) => this.chip.gpio[pin].functionSelect === FUNCTION_SPI;
    const wiredPort = (wiring.clock >> 3) & 1;
    if (port !== wiredPort || !routed(wiring.clock) || !routed(wiring.data)) return;
    if (!pins.isDrivenLow(wiring.select)) return;
    if (pins.isDrivenLow(wiring.command)) {
      for (const byte of bytes) panel.command(byte);
      this.#burst = null;
      return;
    }
    for (let i = 0; i < bytes.length; i++) panel.data(bytes[i]);
    if (panel.takingPixels) {
      if (!this.#burst) this.bursts.add((this.#burst = { start_us: startNs / 1000, bytes: 0 }));
      this.#burst.end_us = endNs / 1000;
      this.#burst.bytes += bytes.length;
      this.lastPixelNs = endNs;
    }
  }

  takeBursts() {
    this.#burst = null;
    return this.bursts.take();
  }
}
