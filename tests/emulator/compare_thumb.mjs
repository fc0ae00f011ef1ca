// Runs every 16-bit opcode on the fast path and on rp2040js, and prints where they differ.
import { newChip } from '../../host_tools/exacto_tools/emulator/js/chip.js';
import { RAM_START, ram } from '../../host_tools/exacto_tools/emulator/js/memory.js';
import { runThumb, shareRegisters } from '../../host_tools/exacto_tools/emulator/js/thumb.js';

const CODE = RAM_START + 0x200;
const USED_RAM = 0x800;
const CARRY = 2;
const OVERFLOW = 1;
const EDGES = [0, 1, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xffffffff];

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
const pick = (values) => values[(random() >>> 8) % values.length];
const address = () => RAM_START + 0x100 + ((random() >>> 26) << 2);

const chip = newChip(null);
const { core } = chip;
shareRegisters(core);
const startingRam = Uint8Array.from({ length: USED_RAM }, () => random() >>> 24);

function startingRegisters(op) {
  const usesMemory = (op >= 0x5000 && op < 0x9000) || op >> 12 === 0xc;
  const registers = Array.from({ length: 16 }, () =>
    usesMemory ? address() : pick([random(), pick(EDGES)]),
  );
  if (op >> 12 === 5) registers[(op >> 6) & 7] = 8; // an offset, to add to an address
  registers[13] = address();
  registers[15] = CODE + pick([0, 2]);
  return registers;
}

/** Where rp2040js departs from Arm's manual, which the fast path follows. */
function disputed(op, registers) {
  const amount = registers[(op >> 3) & 7] & 255;
  const isRegisterShift = [0x102, 0x103, 0x104, 0x107].includes(op >> 6);
  const addsCarry = [0x105, 0x106].includes(op >> 6);
  return {
    flags:
      (isRegisterShift && (amount === 0 || amount > 31) ? CARRY : 0) | (addsCarry ? OVERFLOW : 0),
    // BX of PC or with stray low bits, BLX of LR, and STMIA of its own base (not written back).
    wholly:
      op === 0x47f0 ||
      (op >> 8 === 0x47 && (op & 7 || (op & 0x78) === 0x78)) ||
      (op >> 11 === 0x18 && op & (1 << ((op >> 8) & 7))),
  };
}

function outcome(op, next, registers, flags, execute) {
  ram.set(startingRam);
  chip.writeUint16(registers[15], op);
  chip.writeUint16(registers[15] + 2, next);
  core.registers.set(registers);
  core.APSR = flags << 28;
  const cycles = execute();
  core.PC &= ~1;
  core.APSR &= ~(disputed(op, registers).flags << 28);
  return {
    cycles,
    state: `${cycles} cycles, flags ${core.APSR >>> 28}, registers ${core.registers.join(' ')}`,
    memory: Buffer.from(ram.subarray(0, USED_RAM)),
  };
}

let compared = 0;
const differences = [];
for (let op = 0; op < 0x10000; op++) {
  // The one pair that the fast path cannot hold, N with Z, never results from arithmetic.
  for (let round = 0; round < (op >> 10 === 0x10 ? 40 : 3); round++) {
    const trial = [op, 0xf800 | (random() >>> 21), startingRegisters(op), (random() >>> 8) % 12];
    const fast = outcome(...trial, () => runThumb(core, chip.sio, 1));
    if (!fast.cycles || disputed(op, trial[2]).wholly) continue;
    const slow = outcome(...trial, () => core.executeInstruction());
    compared++;
    if (fast.state !== slow.state || !fast.memory.equals(slow.memory)) {
      differences.push({ op: op.toString(16), before: trial, fast: fast.state, slow: slow.state });
    }
  }
}
console.log(JSON.stringify({ compared, differences }));
