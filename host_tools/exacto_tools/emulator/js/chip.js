// An RP2040 fresh from reset, with the registers that tell firmware why it was reset.
import { attachCalendarAlarm } from './calendar.js';
import { attachMemory, FLASH_START } from './memory.js';
import { BasePeripheral, RP2040 } from './rp2040js.js';

const WATCHDOG = 0x40058;
const RING_OSCILLATOR = 0x40060;
const CHIP_RESET = 0x40064;
const RANDOM_BIT = 0x1c;
const HAD_POWER_ON = 1 << 8;
const VECTOR_TABLE = FLASH_START + 0x100;
const HARD_FAULT = 3;

const ignore = () => {};
let noise = 1;

// The same on every run, so that a run can be repeated exactly.
function randomBit() {
  noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
  return noise >>> 31;
}

function readOnly(chip, read) {
  return Object.assign(new BasePeripheral(chip, ''), { readUint32: read, writeUint32: ignore });
}

export const watchdogOf = (chip) => chip.peripherals[WATCHDOG];

/** `previous` is the chip whose watchdog caused this reset, or null at power-on. */
export function newChip(previous) {
  const chip = new RP2040();
  chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  attachMemory(chip);
  attachCalendarAlarm(chip);
  chip.peripherals[CHIP_RESET] = readOnly(chip, () => HAD_POWER_ON);
  chip.peripherals[RING_OSCILLATOR] = readOnly(chip, (offset) =>
    offset === RANDOM_BIT ? randomBit() : 0xffffffff,
  );
  if (previous) {
    watchdogOf(chip).reason = watchdogOf(previous).reason;
    watchdogOf(chip).scratchData.set(watchdogOf(previous).scratchData);
  }
  // With no debugger, a breakpoint or an undefined instruction is a hard fault.
  chip.onBreak = () => chip.core.exceptionEntry(HARD_FAULT);
  // Start where the ROM and the second boot stage would hand over.
  chip.core.VTOR = VECTOR_TABLE;
  chip.core.reset();
  return chip;
}
