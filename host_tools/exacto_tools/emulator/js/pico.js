// A base with all that is wired to it: everything that outlasts a reset of the chip.
import { newChip, watchdogOf } from './chip.js';
import { Display } from './display.js';
import { attachFlash } from './flash.js';
import { measureHeap } from './heap.js';
import { Log } from './log.js';
import { FLASH_START, ram } from './memory.js';
import { Piezo } from './piezo.js';
import { Pins } from './pins.js';
import { Processor } from './processor.js';
import { paceSpi } from './spi.js';
import { Touch } from './touch.js';
import { UsbHost } from './usb.js';

const HEAP_SAMPLE_NS = 1e6;

export class Pico {
  marks = new Log();
  serial = [];
  nvmErases = 0;
  resets = 0;
  flashSteps = 0; // erases and pages
  /** The flash step at which the power is to go, and the share of it that gets done. */
  cut = null;
  powerCuts = 0;
  peakHeap = 0;
  /** Where in flash code.py's first byte is, if there is one. */
  codeOffset = null;
  #held = new Map();
  #supply;
  #bootNs = 0;
  #isCut = false;

  constructor(options) {
    this.options = options;
    this.display = new Display(options.wiring);
    this.piezo = new Piezo(options.wiring.piezo, () => this.nowNs);
    this.touch =
      options.wiring.touch && new Touch(options.wiring, options.touch_seed, () => this.nowNs);
    this.#supply = { charger: false, volts: options.wiring.base.supply_volts };
  }

  /** Time since the first power-on. The chip's own clock restarts at each reset. */
  get nowNs() {
    return this.#bootNs + (this.chip?.clock.nanos ?? 0);
  }

  powerOn() {
    this.#isCut = false;
    ram.fill(0);
    this.display.panel.powerOn();
    this.touch?.controller.powerOn();
    this.#boot(null);
  }

  setButton(pin, down) {
    if (down) this.#held.set(pin, this.options.wiring.high_when_pressed.includes(pin));
    else this.#held.delete(pin);
    this.pins.settle(pin);
  }

  /** `change` has `charger` or `volts`. The rest stays as it was. */
  setSupply(change) {
    const { charger, volts } = Object.assign(this.#supply, change);
    this.pins.supply(this.options.usb || charger, volts);
  }

  get led() {
    const { led, led_on_when_low: onWhenLow } = this.options.wiring;
    return led.map((pin) => this.pins.glow(pin, onWhenLow));
  }

  /** Run to `endNs`. Returns true if it stopped early, asleep with `enough()` true. */
  runTo(endNs, enough) {
    for (;;) {
      this.processor.run(Math.ceil(endNs - this.#bootNs), enough);
      if (!this.processor.halted) return this.nowNs < endNs;
      if (this.#isCut) {
        this.powerCuts++;
        this.powerOn();
      } else {
        this.resets++;
        this.#boot(this.chip);
      }
    }
  }

  #boot(previous) {
    const { wiring, usb, nvm_offset: nvmOffset } = this.options;
    this.#bootNs = Math.ceil(this.nowNs);
    this.codeStartNs = null;
    const chip = newChip(previous);
    const processor = new Processor(chip);
    this.chip = chip;
    this.processor = processor;
    watchdogOf(chip).onWatchdogTrigger = () => {
      processor.halted = true;
      watchdogOf(chip).alarm.enable = false; // or it fires again at the same instant, for ever
    };

    this.pins = new Pins(chip, wiring.base, this.#held);
    this.setSupply({});
    this.pins.onDriven(wiring.mark, (high) => this.marks.add({ time_us: this.nowNs / 1000, high }));
    this.display.connect(this.pins);
    this.touch?.connect(chip, this.pins);
    this.piezo.connect(chip, this.pins);
    paceSpi(chip, processor, (port, bytes, startNs) => {
      this.display.receive(port, bytes, this.#bootNs + startNs, this.nowNs);
      return this.touch?.exchange(port, bytes);
    });
    this.usb = usb ? new UsbHost(chip, (bytes) => this.serial.push(bytes)) : null;
    const onErase = (start, size) => {
      const covers = (offset) => offset >= start && offset < start + size;
      if (covers(nvmOffset)) this.nvmErases++;
      // A read of code.py just before its sector is erased was only to rewrite a neighbouring file.
      if (covers(this.codeOffset) && this.nowNs - this.codeStartNs < 20e6) this.codeStartNs = null;
    };
    attachFlash(chip, processor, wiring.base.flash_bytes, onErase, () => this.#stepFlash());
    this.#watchForCode(chip.core);
    if (this.options.watch_heap) this.#sampleHeap(chip);
  }

  #stepFlash() {
    if (this.#isCut) return 0;
    if (this.flashSteps++ !== this.cut?.step) return 1;
    this.#isCut = this.processor.halted = true;
    return this.cut.share;
  }

  #watchForCode(core) {
    for (const name of ['readUint32', 'readUint8']) {
      const read = core[name].bind(core);
      core[name] = (address) => {
        if (address - FLASH_START === this.codeOffset) this.codeStartNs ??= this.nowNs;
        return read(address);
      };
    }
  }

  #sampleHeap({ clock, core }) {
    const alarm = clock.createAlarm(() => {
      if (this.codeStartNs !== null && !this.processor.asleep) {
        this.peakHeap = Math.max(this.peakHeap, measureHeap(core.registers).live);
      }
      alarm.schedule(HEAP_SAMPLE_NS);
    });
    alarm.schedule(HEAP_SAMPLE_NS);
  }
}
