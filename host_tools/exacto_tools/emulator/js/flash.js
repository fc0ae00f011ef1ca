// The flash chip, as the boot ROM's erase and program routines talk to it.
import { flash } from './memory.js';
import { BasePeripheral } from './rp2040js.js';

const SSI = 0x18000;
const IO_QSPI = 0x40018;
const SELECT_CONTROL = 0x0c;
const FORCED_LOW = 2;
const RX_LEVEL = 0x24;
const STATUS = 0x28;
const DATA = 0x60;
const READY_AND_EMPTY = 0b0110;
const HAS_REPLY = 0b1000;

const PAGE_PROGRAM = 0x02;
const READ_STATUS = 0x05;
const identityOf = (capacity) => ({
  159: [0xef, 0x40, Math.log2(capacity)], // maker, type, size
  75: [0, 0, 0, 0, ...Buffer.from('EMULATED')], // unique id
});
const QUAD_ENABLED_AND_IDLE = 0x02;
// Typical times for this class of chip.
const PROGRAM_NS = 0.4e6;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const ERASES = { 32: { size: 4096, ns: 45e6 }, 216: { size: 65536, ns: 150e6 } };

/** An erase that is cut short has set that share of the block's bits, scattered all over it. */
function erase(start, size, share) {
  for (let bit = 0; bit < size * 8; bit++) {
    if ((bit * GOLDEN_RATIO) % 1 < share) flash[start + (bit >> 3)] |= 1 << (bit & 7);
  }
}

class Registers extends BasePeripheral {
  values = new Map();

  readUint32(offset) {
    return this.values.get(offset) ?? 0;
  }

  writeUint32(offset, value) {
    this.values.set(offset, value);
  }
}

/**
 * `onErase(offset, size)` is told of each erase.
 * `shareDone()` is asked at each erase and each page. It gives 1, or less if the power goes.
 */
export function attachFlash(chip, processor, capacity, onErase, shareDone) {
  const identity = identityOf(capacity);
  let message = null; // the bytes received, while the chip is selected
  let replies = [];
  let busyUntilNs = 0;

  function exchange(byte) {
    message.push(byte);
    if (message[0] !== READ_STATUS) return identity[message[0]]?.[message.length - 2] ?? 0;
    processor.skipNs = Math.max(0, busyUntilNs - chip.clock.nanos);
    return processor.skipNs ? 1 : 0;
  }

  function carryOut([command, high, middle, low, ...data]) {
    const address = ((high << 16) | (middle << 8) | low) % capacity;
    if (command === PAGE_PROGRAM) {
      // Programming only clears bits, and wraps within the page.
      for (const [i, byte] of data.slice(0, data.length * shareDone()).entries())
        flash[(address & ~255) | ((address + i) & 255)] &= byte;
      busyUntilNs = chip.clock.nanos + PROGRAM_NS;
    } else if (command in ERASES) {
      const { size, ns } = ERASES[command];
      const start = address & -size;
      erase(start, size, shareDone());
      busyUntilNs = chip.clock.nanos + ns;
      onErase(start, size);
    }
  }

  chip.peripherals[SSI] = new (class extends Registers {
    readUint32(offset) {
      if (offset === STATUS) return READY_AND_EMPTY | (replies.length ? HAS_REPLY : 0);
      if (offset === RX_LEVEL) return replies.length;
      return offset === DATA ? (replies.shift() ?? 0) : super.readUint32(offset);
    }

    writeUint32(offset, value) {
      if (offset !== DATA) return super.writeUint32(offset, value);
      // Only the second boot stage talks without forcing the select line, and only for status.
      replies.push(message ? exchange(value & 255) : QUAD_ENABLED_AND_IDLE);
    }
  })(chip, 'SSI');

  chip.peripherals[IO_QSPI] = new (class extends Registers {
    writeUint32(offset, value) {
      super.writeUint32(offset, value);
      if (offset !== SELECT_CONTROL) return;
      if (message?.length >= 4) carryOut(message);
      message = ((value >> 8) & 3) === FORCED_LOW ? [] : null;
      replies = [];
    }
  })(chip, 'IO_QSPI');
}
