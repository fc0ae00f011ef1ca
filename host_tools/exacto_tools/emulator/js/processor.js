// Runs the core against the clock, and jumps over the time it spends asleep or waiting.
import { runThumb, shareRegisters } from './thumb.js';

const MAX_CYCLES_AT_ONCE = 1 << 20;
const TIMER = 0x40054;
const TIMERAWL = 0x28;
// Python cannot read the clock this often, so such a run of reads is a delay loop in C.
const POLL_GAP_NS = 4000;
const POLL_PATIENCE_NS = 20000;
const MAX_POLL_SKIP_NS = 30000;

export class Processor {
  asleep = false;
  halted = false;
  /** How long the instruction under way may be taken to have waited. */
  skipNs = 0;

  constructor(chip) {
    this.chip = chip;
    shareRegisters(chip.core);
    this.#hurryDelayLoops(chip.peripherals[TIMER]);
  }

  /** Run until the chip's clock reads `endNs`, or `halted` is set, or `onSleep` returns true. */
  run(endNs, onSleep) {
    const { chip } = this;
    const { core, clock, sio } = chip;
    while (clock.nanos < endNs && !this.halted) {
      if (this.asleep) {
        if (core.pendingInterrupts & core.enabledInterrupts || core.pendingSystick) {
          this.asleep = false;
        } else if (onSleep?.()) {
          return;
        } else {
          clock.tick(this.#timeToNextEvent(endNs));
        }
        continue;
      }
      const cycleNs = 1e9 / chip.clkSys;
      if (core.interruptsUpdated) core.checkForInterrupts();
      const budget = Math.min(
        Math.ceil(this.#timeToNextEvent(endNs) / cycleNs),
        MAX_CYCLES_AT_ONCE,
      );
      const cycles = runThumb(core, sio, budget | 0);
      clock.tick(cycles * cycleNs);
      if (cycles >= budget) continue;

      clock.tick(core.executeInstruction() * cycleNs);
      // rp2040js would run a handler on waking even with interrupts masked; the chip does not.
      this.asleep = core.waiting;
      core.waiting = false;
      if (this.skipNs) {
        clock.tick(Math.min(this.skipNs, this.#timeToNextEvent(endNs)));
        this.skipNs = 0;
      }
    }
  }

  #timeToNextEvent(endNs) {
    const { nextAlarm, nanos } = this.chip.clock;
    return Math.max(0, (nextAlarm ? Math.min(nextAlarm.nanos, endNs) : endNs) - nanos);
  }

  // Skips grow with the wait so far, so a delay overruns by at most an eighth, and 30 us.
  #hurryDelayLoops(timer) {
    const { clock } = this.chip;
    const read = timer.readUint32.bind(timer);
    let firstNs = 0;
    let lastNs = 0;
    timer.readUint32 = (offset) => {
      if (offset === TIMERAWL) {
        if (clock.nanos - lastNs > POLL_GAP_NS) firstNs = clock.nanos;
        const waitedNs = clock.nanos - firstNs;
        if (waitedNs > POLL_PATIENCE_NS) {
          this.skipNs = Math.min(Math.floor(waitedNs / 8), MAX_POLL_SKIP_NS);
        }
        lastNs = clock.nanos + this.skipNs;
      }
      return read(offset);
    };
  }
}
