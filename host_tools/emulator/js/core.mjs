// A quick interpreter for the common Cortex-M0+ instructions. It gives the results and the cycle
// counts of rp2040js's own, which the tests check, and leaves exceptions and the rare instructions
// to it. It gains by running many instructions between looks at the clock.
import * as memory from './memory.mjs';
import * as opcodes from './opcodes.mjs';

// Local constants and `var` spare V8 a check at every use.
const { BEYOND_MEMORY, RAM_START, RAM_BYTES, bytes, offsetOf } = memory;
const { KINDS } = opcodes;
const halves = new Uint16Array(bytes.buffer);
const words = new Int32Array(bytes.buffer);
const r = new Int32Array(16);
const SP = 13, LR = 14, PC = 15;
const MOST_CYCLES = 1 << 20;

var negative = 0, nonzero = 0, overflow = 0; // N and V are the signs; Z is nonzero === 0
var carry = 0;
var left = 0; // cycles until the batch must end
var budget = 0; // what `left` was at its start
var chip, startNanos, cycleNanos, nextAlarmNanos;

/** Make rp2040js's core keep its registers here. */
export function shareRegisters(core) {
  core.registers = new Uint32Array(r.buffer).fill(0);
}

/**
 * Execute until `endNanos`, the next alarm or an instruction that rp2040js must execute, and
 * move the clock on. Returns the number of cycles, which is 0 if that is the first instruction.
 */
export function runBatch(owner, endNanos) {
  const { core, clock } = owner.mcu;
  chip = owner;
  startNanos = clock.nanos;
  cycleNanos = owner.cycleNanos;
  nextAlarmNanos = clock.nextAlarm?.nanos ?? Infinity;
  const cycles = Math.ceil((Math.min(endNanos, nextAlarmNanos) - startNanos) / cycleNanos);
  left = budget = Math.max(1, Math.min(cycles, MOST_CYCLES)) | 0;
  negative = core.N ? -1 : 0;
  nonzero = core.Z ? 0 : 1;
  carry = core.C ? 1 : 0;
  overflow = core.V ? -1 : 0;
  execute();
  core.N = negative < 0;
  core.Z = nonzero === 0;
  core.C = carry === 1;
  core.V = overflow < 0;
  clock.nanosCounter = startNanos;
  clock.tick((budget - left) * cycleNanos);
  return budget - left;
}

/** Reach a peripheral at the instruction's own time, and end the batch if that has consequences. */
function access(address, size, value) {
  const { mcu } = chip;
  const { clock, core } = mcu;
  const writing = value !== undefined;
  clock.nanosCounter = startNanos + (budget - left - 1) * cycleNanos;
  left -= core.cyclesIO(address, writing);
  address >>>= 0;
  let result = 0;
  if (writing) {
    if (size === 4) mcu.writeUint32(address, value >>> 0);
    else if (size === 2) mcu.writeUint16(address, value >>> 0);
    else mcu.writeUint8(address, value >>> 0);
  } else if (size === 4) result = mcu.readUint32(address);
  else result = size === 2 ? mcu.readUint16(address) : mcu.readUint8(address);
  const sooner = clock.nextAlarm !== null && clock.nextAlarm.nanos < nextAlarmNanos;
  if (sooner || core.interruptsUpdated || chip.interrupted || chip.cycleNanos !== cycleNanos) {
    budget -= left;
    left = 0;
  }
  return result | 0;
}

const inRam = (address) => (address - RAM_START) >>> 0 < RAM_BYTES;

function load(address, size) {
  if (address & (BEYOND_MEMORY | (size - 1))) return access(address, size, undefined);
  left--;
  const offset = offsetOf(address);
  return size === 4 ? words[offset >> 2] : size === 2 ? halves[offset >> 1] : bytes[offset];
}

function store(address, size, value) {
  if (!inRam(address) || address & (size - 1)) return void access(address, size, value);
  left--;
  const offset = offsetOf(address);
  if (size === 4) words[offset >> 2] = value;
  else if (size === 2) halves[offset >> 1] = value;
  else bytes[offset] = value;
}

/** Whether a load or store of up to nine registers from `address` stays in RAM. */
const blockInRam = (address) => inRam(address) && inRam(address + 32) && !(address & 3);

/** Move the low registers in `list` to or from RAM, and return the address after them. */
function transfer(address, list, storing) {
  for (; list; list &= list - 1, address += 4, left--) {
    const register = 31 - Math.clz32(list & -list);
    if (storing) words[offsetOf(address) >> 2] = r[register];
    else r[register] = words[offsetOf(address) >> 2];
  }
  return address;
}

function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

const flagged = (result) => (negative = nonzero = result);

function add(a, b, carryIn) {
  const sum = (a + b + carryIn) | 0;
  carry = ((a & b) | ((a | b) & ~sum)) >>> 31;
  overflow = (a ^ sum) & (b ^ sum);
  return flagged(sum);
}

const subtract = (a, b) => add(a, ~b, 1);

function shiftLeft(value, count) {
  if (count) carry = count > 32 ? 0 : (value >>> (32 - count)) & 1;
  return flagged(count > 31 ? 0 : value << count);
}

function shiftRight(value, count) {
  if (count) carry = count > 32 ? 0 : (value >>> (count - 1)) & 1;
  return flagged(count > 31 ? 0 : (value >>> count) | 0);
}

function shiftRightSigned(value, count) {
  if (count) carry = (value >> Math.min(count - 1, 31)) & 1;
  return flagged(value >> Math.min(count, 31));
}

function rotateRight(value, count) {
  const result = (value >>> count) | (value << (32 - count));
  if (count) carry = result >>> 31;
  return flagged(result);
}

/** Where a conditional branch leads; `next` is the address after it. */
function branchIf(taken, opcode, next) {
  if (!taken) return next;
  left--;
  return (next + 2 + ((opcode << 24) >> 23)) | 0;
}

// The fields of an opcode: d, n and m name low registers, from its low bits up.
const m = (opcode) => (opcode >> 6) & 7;
const upper = (opcode) => (opcode >> 8) & 7;
const five = (opcode) => (opcode >> 6) & 31;
const anyD = (opcode) => ((opcode >> 4) & 8) | (opcode & 7);
const anyM = (opcode) => (opcode >> 3) & 15;
const isExceptionReturn = (address) => address >>> 28 === 15;

/** The case numbers are the kinds of opcodes.mjs. A `break` hands the instruction back. */
function execute() {
  let pc = r[PC] & ~1;
  while (left > 0 && !(pc & BEYOND_MEMORY)) {
    const op = halves[offsetOf(pc) >> 1];
    const d = op & 7, n = (op >> 3) & 7;
    pc = (pc + 2) | 0;
    left--;
    switch (KINDS[op]) {
      case 1: r[d] = shiftLeft(r[n], five(op)); continue;
      case 2: r[d] = shiftRight(r[n], five(op) || 32); continue;
      case 3: r[d] = shiftRightSigned(r[n], five(op) || 32); continue;
      case 4: r[d] = add(r[n], r[m(op)], 0); continue;
      case 5: r[d] = subtract(r[n], r[m(op)]); continue;
      case 6: r[d] = add(r[n], m(op), 0); continue;
      case 7: r[d] = subtract(r[n], m(op)); continue;
      case 8: r[upper(op)] = flagged(op & 255); continue;
      case 9: subtract(r[upper(op)], op & 255); continue;
      case 10: r[upper(op)] = add(r[upper(op)], op & 255, 0); continue;
      case 11: r[upper(op)] = subtract(r[upper(op)], op & 255); continue;

      case 12: r[d] = flagged(r[d] & r[n]); continue;
      case 13: r[d] = flagged(r[d] ^ r[n]); continue;
      case 14: r[d] = shiftLeft(r[d], r[n] & 255); continue;
      case 15: r[d] = shiftRight(r[d], r[n] & 255); continue;
      case 16: r[d] = shiftRightSigned(r[d], r[n] & 255); continue;
      case 17: r[d] = add(r[d], r[n], carry); continue;
      case 18: r[d] = add(r[d], ~r[n], carry); continue;
      case 19: r[d] = rotateRight(r[d], r[n] & 255); continue;
      case 20: flagged(r[d] & r[n]); continue;
      case 21: r[d] = subtract(0, r[n]); continue;
      case 22: subtract(r[d], r[n]); continue;
      case 23: add(r[d], r[n], 0); continue;
      case 24: r[d] = flagged(r[d] | r[n]); continue;
      case 25: r[d] = flagged(Math.imul(r[d], r[n])); continue;
      case 26: r[d] = flagged(r[d] & ~r[n]); continue;
      case 27: r[d] = flagged(~r[n]); continue;

      case 28: // add and mov, which may name sp or pc
      case 30: {
        r[PC] = pc + 2;
        const target = anyD(op);
        const value = (r[anyM(op)] + (op & 0x200 ? 0 : r[target])) | 0;
        if (target === PC) {
          pc = value & ~1;
          left--;
        } else r[target] = target === SP ? value & ~3 : value;
        continue;
      }
      case 29: r[PC] = pc; subtract(r[anyD(op)], r[anyM(op)]); continue;
      case 31: // bx
      case 32: // blx
        if (anyM(op) === PC || isExceptionReturn(r[anyM(op)])) break;
        if (op & 0x80) r[LR] = pc | 1;
        pc = r[anyM(op)] & ~1;
        left--;
        continue;

      case 33: r[upper(op)] = load((((pc + 2) & ~3) + 4 * (op & 255)) | 0, 4); continue;
      case 34: store((r[n] + r[m(op)]) | 0, 4, r[d]); continue;
      case 35: store((r[n] + r[m(op)]) | 0, 2, r[d]); continue;
      case 36: store((r[n] + r[m(op)]) | 0, 1, r[d]); continue;
      case 37: r[d] = (load((r[n] + r[m(op)]) | 0, 1) << 24) >> 24; continue;
      case 38: r[d] = load((r[n] + r[m(op)]) | 0, 4); continue;
      case 39: r[d] = load((r[n] + r[m(op)]) | 0, 2); continue;
      case 40: r[d] = load((r[n] + r[m(op)]) | 0, 1); continue;
      case 41: r[d] = (load((r[n] + r[m(op)]) | 0, 2) << 16) >> 16; continue;
      case 42: store((r[n] + 4 * five(op)) | 0, 4, r[d]); continue;
      case 43: r[d] = load((r[n] + 4 * five(op)) | 0, 4); continue;
      case 44: store((r[n] + five(op)) | 0, 1, r[d]); continue;
      case 45: r[d] = load((r[n] + five(op)) | 0, 1); continue;
      case 46: store((r[n] + 2 * five(op)) | 0, 2, r[d]); continue;
      case 47: r[d] = load((r[n] + 2 * five(op)) | 0, 2); continue;
      case 48: store((r[SP] + 4 * (op & 255)) | 0, 4, r[upper(op)]); continue;
      case 49: r[upper(op)] = load((r[SP] + 4 * (op & 255)) | 0, 4); continue;

      case 50: r[upper(op)] = ((pc + 2) & ~3) + 4 * (op & 255); continue;
      case 51: r[upper(op)] = r[SP] + 4 * (op & 255); continue;
      case 52: r[SP] += 4 * (op & 127); continue;
      case 53: r[SP] -= 4 * (op & 127); continue;
      case 54: r[d] = (r[n] << 16) >> 16; continue;
      case 55: r[d] = (r[n] << 24) >> 24; continue;
      case 56: r[d] = r[n] & 0xffff; continue;
      case 57: r[d] = r[n] & 0xff; continue;

      case 58: { // push
        const bottom = (r[SP] - 4 * countBits(op & 0x1ff)) | 0;
        if (!blockInRam(bottom)) break;
        const end = transfer(bottom, op & 255, true);
        if (op & 0x100) words[offsetOf(end) >> 2] = r[LR];
        r[SP] = bottom;
        continue;
      }
      case 59: { // pop
        if (!blockInRam(r[SP])) break;
        const target = words[(offsetOf(r[SP]) >> 2) + countBits(op & 255)];
        if (op & 0x100 && isExceptionReturn(target)) break;
        r[SP] = transfer(r[SP], op & 255, false);
        if (op & 0x100) {
          pc = target & ~1;
          r[SP] += 4;
          left -= 2;
        }
        continue;
      }
      case 60: // stmia
      case 61: { // ldmia
        const base = upper(op);
        if (!blockInRam(r[base])) break;
        const end = transfer(r[base], op & 255, !(op & 0x800));
        if (!(op & (1 << base))) r[base] = end;
        continue;
      }

      case 62: pc = branchIf(nonzero === 0, op, pc); continue;
      case 63: pc = branchIf(nonzero !== 0, op, pc); continue;
      case 64: pc = branchIf(carry === 1, op, pc); continue;
      case 65: pc = branchIf(carry === 0, op, pc); continue;
      case 66: pc = branchIf(negative < 0, op, pc); continue;
      case 67: pc = branchIf(negative >= 0, op, pc); continue;
      case 68: pc = branchIf(overflow < 0, op, pc); continue;
      case 69: pc = branchIf(overflow >= 0, op, pc); continue;
      case 70: pc = branchIf(carry === 1 && nonzero !== 0, op, pc); continue;
      case 71: pc = branchIf(carry === 0 || nonzero === 0, op, pc); continue;
      case 72: pc = branchIf((negative ^ overflow) >= 0, op, pc); continue;
      case 73: pc = branchIf((negative ^ overflow) < 0, op, pc); continue;
      case 74: pc = branchIf((negative ^ overflow) >= 0 && nonzero !== 0, op, pc); continue;
      case 75: pc = branchIf((negative ^ overflow) < 0 || nonzero === 0, op, pc); continue;
      case 76: pc = (pc + 2 + ((op << 21) >> 20)) | 0; left--; continue;
      case 77: { // bl; one of more than 4 MB, which no flash here is large enough for, goes back
        const second = halves[offsetOf(pc) >> 1];
        if (second >> 11 !== 31) break;
        r[LR] = (pc + 2) | 1;
        pc = (pc + 2 + (((op << 21) >> 9) | ((second & 0x7ff) << 1))) | 0;
        left -= 2;
        continue;
      }
    }
    pc = (pc - 2) | 0;
    left++;
    break;
  }
  r[PC] = pc;
}
