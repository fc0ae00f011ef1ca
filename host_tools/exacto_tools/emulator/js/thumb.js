// A fast path for the common Thumb instructions, with the same cycle counts as rp2040js.
// It stops before anything that involves a peripheral, an exception or a system register,
// and leaves that one instruction to rp2040js. One long function, so that flags stay in locals.
import { bus } from './memory.js';

const u8 = new Uint8Array(bus);
const u16 = new Uint16Array(bus);
const i32 = new Int32Array(bus);
const r = new Int32Array(16);
const SP = 13;
const LR = 14;
const PC = 15;
const SIGN = 1 << 31;

// ROM, RAM and the firmware's half of flash. Reads of the drive take the slow path to be watched.
const readable = (address) => (address & 0xcff00000) === 0;
const writable = (address) => address >>> 20 === 0x200;
// The divider is used for every division and neither reads the clock nor interrupts.
const isDivider = (address) => address >>> 5 === 0xd0000060 >>> 5;
const below = (a, b) => (a ^ SIGN) < (b ^ SIGN);

// Loads and stores, numbered as in the register-offset encoding.
const STR = 0,
  STRH = 1,
  STRB = 2,
  LDRSB = 3,
  LDR = 4,
  LDRH = 5,
  LDRB = 6,
  LDRSH = 7;

/** Make the core keep its registers where the fast path does. */
export function shareRegisters(core) {
  r.set(core.registers);
  core.registers = new Uint32Array(r.buffer);
}

/** Run for about `budget` cycles, or to the first instruction left to rp2040js. Returns cycles. */
export function runThumb(core, sio, budget) {
  let pc = r[PC] & ~1;
  let nz = core.Z ? 0 : core.N ? -1 : 1; // the last result, which holds both N and Z
  let c = core.C ? 1 : 0;
  let v = core.V ? -1 : 0; // V is the sign bit
  let cycles = 0;

  run: for (; cycles < budget && readable(pc); cycles++, pc = (pc + 2) | 0) {
    const op = u16[pc >>> 1];
    let d = op & 7;
    let a = 0;
    let b = 0;
    let access = 0;

    switch (op >>> 11) {
      case 0: // LSLS immediate
        a = r[(op >>> 3) & 7];
        b = (op >>> 6) & 31;
        if (b) c = (a >>> (32 - b)) & 1;
        r[d] = nz = a << b;
        continue;
      case 1: // LSRS immediate, where 0 means 32
        a = r[(op >>> 3) & 7] >>> (((op >>> 6) - 1) & 31);
        c = a & 1;
        r[d] = nz = a >>> 1;
        continue;
      case 2: // ASRS immediate
        a = r[(op >>> 3) & 7] >> (((op >>> 6) - 1) & 31);
        c = a & 1;
        r[d] = nz = a >> 1;
        continue;
      case 3: // ADDS, SUBS with a register or 3 bits
        a = r[(op >>> 3) & 7];
        b = op & 0x400 ? (op >>> 6) & 7 : r[(op >>> 6) & 7];
        if (op & 0x200) {
          r[d] = nz = (a - b) | 0;
          c = below(a, b) ? 0 : 1;
          v = (a ^ b) & (a ^ nz);
        } else {
          r[d] = nz = (a + b) | 0;
          c = below(nz, a) ? 1 : 0;
          v = (a ^ nz) & (b ^ nz);
        }
        continue;
      case 4: // MOVS immediate
        r[(op >>> 8) & 7] = nz = op & 255;
        continue;
      case 5: // CMP immediate
      case 7: // SUBS immediate
        a = r[(op >>> 8) & 7];
        nz = (a - (op & 255)) | 0;
        c = below(a, op & 255) ? 0 : 1;
        v = a & ~nz;
        if (op & 0x1000) r[(op >>> 8) & 7] = nz;
        continue;
      case 6: // ADDS immediate
        a = r[(op >>> 8) & 7];
        r[(op >>> 8) & 7] = nz = (a + (op & 255)) | 0;
        c = below(nz, a) ? 1 : 0;
        v = ~a & nz;
        continue;
      case 8:
        if (op & 0x400) {
          // ADD, CMP, MOV, BX and BLX, which reach all 16 registers
          r[PC] = pc + 4;
          d |= (op >>> 4) & 8;
          b = r[(op >>> 3) & 15];
          if ((op & 0x300) === 0x100) {
            a = r[d];
            nz = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ nz);
            continue;
          }
          if ((op & 0x300) === 0x300) {
            if (b < 0) break run; // a return from an exception
            if (op & 0x80) r[LR] = pc + 3;
            d = PC;
          } else if (!(op & 0x300)) {
            b = (b + r[d]) | 0;
          }
          if (d === PC) {
            pc = ((b & ~1) - 2) | 0;
            cycles++;
          } else {
            r[d] = d === SP ? b & ~3 : b;
          }
          continue;
        }
        a = r[d];
        b = r[(op >>> 3) & 7];
        switch ((op >>> 6) & 15) {
          case 0: // ANDS
            r[d] = nz = a & b;
            continue;
          case 1: // EORS
            r[d] = nz = a ^ b;
            continue;
          case 2: // LSLS
            b &= 255;
            if (b) c = b > 32 ? 0 : (a >>> (32 - b)) & 1;
            r[d] = nz = b > 31 ? 0 : a << b;
            continue;
          case 3: // LSRS
            b &= 255;
            if (b) c = b > 32 ? 0 : (a >>> (b - 1)) & 1;
            r[d] = nz = b > 31 ? 0 : (a >>> b) | 0;
            continue;
          case 4: // ASRS
            b &= 255;
            if (b) c = (a >> (b > 32 ? 31 : b - 1)) & 1;
            r[d] = nz = a >> Math.min(b, 31);
            continue;
          // biome-ignore lint/suspicious/noFallthroughSwitchClause: it is ADCS of the complement
          case 6: // SBCS
            b = ~b;
          case 5: // ADCS
            r[d] = nz = (a + b + c) | 0;
            c = ((a & b) | ((a | b) & ~nz)) >>> 31;
            v = (a ^ nz) & (b ^ nz);
            continue;
          case 7: // RORS
            r[d] = nz = (a >>> b) | (a << -b);
            if (b & 255) c = nz >>> 31;
            continue;
          case 8: // TST
            nz = a & b;
            continue;
          case 9: // NEGS
            r[d] = nz = (0 - b) | 0;
            c = b ? 0 : 1;
            v = b & nz;
            continue;
          case 10: // CMP
            nz = (a - b) | 0;
            c = below(a, b) ? 0 : 1;
            v = (a ^ b) & (a ^ nz);
            continue;
          case 11: // CMN
            nz = (a + b) | 0;
            c = below(nz, a) ? 1 : 0;
            v = (a ^ nz) & (b ^ nz);
            continue;
          case 12: // ORRS
            r[d] = nz = a | b;
            continue;
          case 13: // MULS
            r[d] = nz = Math.imul(a, b);
            continue;
          case 14: // BICS
            r[d] = nz = a & ~b;
            continue;
          default: // MVNS
            r[d] = nz = ~b;
            continue;
        }
      case 9: // LDR literal
        r[(op >>> 8) & 7] = i32[(pc >>> 2) + 1 + (op & 255)];
        cycles++;
        continue;

      // Loads and stores put the address in `a` and finish below the switch.
      case 10:
      case 11:
        a = (r[(op >>> 3) & 7] + r[(op >>> 6) & 7]) | 0;
        access = (op >>> 9) & 7;
        break;
      case 12:
      case 13:
        a = (r[(op >>> 3) & 7] + ((op >>> 4) & 124)) | 0;
        access = op & 0x800 ? LDR : STR;
        break;
      case 14:
      case 15:
        a = (r[(op >>> 3) & 7] + ((op >>> 6) & 31)) | 0;
        access = op & 0x800 ? LDRB : STRB;
        break;
      case 16:
      case 17:
        a = (r[(op >>> 3) & 7] + ((op >>> 5) & 62)) | 0;
        access = op & 0x800 ? LDRH : STRH;
        break;
      case 18: // STR to the stack
        a = (r[SP] + ((op & 255) << 2)) | 0;
        if (!writable(a)) break run;
        i32[a >>> 2] = r[(op >>> 8) & 7];
        cycles++;
        continue;
      case 19: // LDR from the stack
        a = (r[SP] + ((op & 255) << 2)) | 0;
        if (!readable(a)) break run;
        r[(op >>> 8) & 7] = i32[a >>> 2];
        cycles++;
        continue;

      case 20: // ADR
        r[(op >>> 8) & 7] = (pc & ~3) + 4 + ((op & 255) << 2);
        continue;
      case 21: // ADD to SP, into a register
        r[(op >>> 8) & 7] = r[SP] + ((op & 255) << 2);
        continue;
      case 22:
        if ((op & 0x700) === 0) {
          // ADD SP, SUB SP
          r[SP] += op & 0x80 ? -((op & 127) << 2) | 0 : (op & 127) << 2;
        } else if ((op & 0x700) === 0x200) {
          // SXTH, SXTB, UXTH, UXTB
          b = op & 0x40 ? 24 : 16;
          a = r[(op >>> 3) & 7] << b;
          r[d] = op & 0x80 ? a >>> b : a >> b;
        } else if ((op & 0x600) === 0x400 && writable(r[SP])) {
          // PUSH
          a = r[SP] >>> 2;
          for (b = (op & 255) | ((op & 256) << 6); b; b ^= 1 << d, cycles++) {
            d = 31 - Math.clz32(b);
            i32[--a] = r[d];
          }
          r[SP] = a << 2;
          if (op & 256) cycles--; // rp2040js does not count LR
        } else {
          break run;
        }
        continue;
      case 23:
        if ((op & 0x600) === 0x400 && readable(r[SP])) {
          // POP
          a = r[SP] >>> 2;
          if (op & 256 && core.IPSR) break run; // perhaps a return from an exception
          for (b = op & 255; b; b &= b - 1, cycles++) r[31 - Math.clz32(b & -b)] = i32[a++];
          if (op & 256) {
            pc = ((i32[a++] & ~1) - 2) | 0;
            cycles += 2;
          }
          r[SP] = a << 2;
        } else if ((op & 0x7c0) === 0x240) {
          // REV16
          a = r[(op >>> 3) & 7];
          r[d] = ((a & 0x00ff00ff) << 8) | ((a >>> 8) & 0x00ff00ff);
        } else {
          break run;
        }
        continue;
      case 24: // STMIA
        d = (op >>> 8) & 7;
        if (!writable(r[d])) break run;
        a = r[d] >>> 2;
        for (b = op & 255; b; b &= b - 1, cycles++) i32[a++] = r[31 - Math.clz32(b & -b)];
        r[d] = a << 2;
        continue;
      case 25: // LDMIA
        d = (op >>> 8) & 7;
        if (!readable(r[d])) break run;
        a = r[d] >>> 2;
        for (b = op & 255; b; b &= b - 1, cycles++) r[31 - Math.clz32(b & -b)] = i32[a++];
        if (!(op & (1 << d))) r[d] = a << 2;
        continue;
      case 26:
      case 27: {
        // B with a condition; each odd one is the opposite of the one before
        let holds;
        switch ((op >>> 9) & 7) {
          case 0:
            holds = nz === 0;
            break;
          case 1:
            holds = c !== 0;
            break;
          case 2:
            holds = nz < 0;
            break;
          case 3:
            holds = v < 0;
            break;
          case 4:
            holds = c !== 0 && nz !== 0;
            break;
          case 5:
            holds = (nz ^ v) >= 0;
            break;
          case 6:
            holds = (nz ^ v) >= 0 && nz !== 0;
            break;
          default:
            break run;
        }
        if (holds === ((op & 256) === 0)) {
          pc = (pc + 2 + ((op << 24) >> 23)) | 0;
          cycles++;
        }
        continue;
      }
      case 28: // B
        pc = (pc + 2 + ((op << 21) >> 20)) | 0;
        cycles++;
        continue;
      case 30: // BL, within the 4 MB that two set J bits reach
        b = u16[(pc >>> 1) + 1];
        if (b >>> 11 !== 31) break run;
        r[LR] = pc + 5;
        pc = (pc + 2 + (((op << 21) >> 9) | ((b & 0x7ff) << 1))) | 0;
        cycles += 2;
        continue;
      default:
        break run;
    }

    if (access < LDRSB ? !writable(a) : !readable(a)) {
      if (!isDivider(a)) break;
      if (access === LDR) r[d] = sio.readUint32(a & 255);
      else sio.writeUint32(a & 255, r[d] >>> 0);
      continue;
    }
    cycles++;
    switch (access) {
      case STR:
        i32[a >>> 2] = r[d];
        break;
      case STRH:
        u16[a >>> 1] = r[d];
        break;
      case STRB:
        u8[a] = r[d];
        break;
      case LDRSB:
        r[d] = (u8[a] << 24) >> 24;
        break;
      case LDR:
        r[d] = i32[a >>> 2];
        break;
      case LDRH:
        r[d] = u16[a >>> 1];
        break;
      case LDRB:
        r[d] = u8[a];
        break;
      case LDRSH:
        r[d] = (u16[a >>> 1] << 16) >> 16;
        break;
    }
  }

  r[PC] = pc;
  core.N = nz < 0;
  core.Z = nz === 0;
  core.C = c !== 0;
  core.V = v < 0;
  return cycles;
}
