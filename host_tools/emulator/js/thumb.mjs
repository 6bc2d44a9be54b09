// The common Cortex-M0+ instructions as WebAssembly, with the results and cycle counts that
// rp2040js gives them. Exceptions and the instructions that are not listed are left to rp2040js.
import { CARRY, NEGATIVE, NONZERO, OVERFLOW } from './memory.mjs';
import { get, set } from './trace.mjs';
import {
  LOCALS, add, and, assign, eq, extend8, extend16, ge, isZero, lt, ltUnsigned, mul, ne, not, or,
  rotateRight, sar, select, shl, shr, sub, when, xor,
} from './wasm.mjs';

const SP = 13, LR = 14, PC = 15;
const [, A, B, RESULT] = LOCALS;
const signed = (field, bits) => (field << (32 - bits)) >> (32 - bits);

// Each of these is code that sets flags, and then has the result as its value.
const flagged = (x) => [assign(RESULT, x), set(NEGATIVE, RESULT), set(NONZERO, RESULT), RESULT];
const withOperands = (a, b, ...code) => [assign(A, a), assign(B, b), code];
const sum = (a, b) => withOperands(a, b, flagged(add(A, B)),
  set(CARRY, ltUnsigned(RESULT, A)), set(OVERFLOW, and(xor(A, RESULT), xor(B, RESULT))));
const difference = (a, b) => withOperands(a, b, flagged(sub(A, B)),
  set(CARRY, isZero(ltUnsigned(A, B))), set(OVERFLOW, and(xor(A, B), xor(A, RESULT))));
const sumWithCarry = (a, b) => withOperands(a, b, flagged(add(add(A, B), get(CARRY))),
  set(CARRY, shr(or(and(A, B), and(or(A, B), not(RESULT))), 31)),
  set(OVERFLOW, and(xor(A, RESULT), xor(B, RESULT))));
const flagsOnly = (result) => assign(RESULT, result);

/** A shift by 1 to 32. It is made in two steps, since WebAssembly would take 32 for 0. */
function shiftBy(shift, x, count) {
  const lastOut = shift === shl ? shr(A, 31) : and(A, 1);
  return [assign(A, shift(x, sub(count, 1))), set(CARRY, lastOut), flagged(shift(A, 1))];
}

/** A shift by a register's low byte, which may be 0 or more than 32. */
function shiftByRegister(shift, d, m) {
  const allOut = shift === sar ? sar(get(d), 31) : 0;
  return [
    assign(B, and(get(m), 255)),
    when(B, set(d, shiftBy(shift, select(get(d), allOut, lt(B, 33)), B))),
    flagsOnly(flagged(get(d))),
  ];
}

const signsDiffer = lt(xor(get(NEGATIVE), get(OVERFLOW)), 0);
/** eq, cs, mi, vs, hi, ge and gt. Each odd condition is the opposite of the one before it. */
const CONDITIONS = [
  isZero(get(NONZERO)), get(CARRY), lt(get(NEGATIVE), 0), lt(get(OVERFLOW), 0),
  and(get(CARRY), ne(get(NONZERO), 0)), ge(xor(get(NEGATIVE), get(OVERFLOW)), 0),
  isZero(or(signsDiffer, isZero(get(NONZERO)))),
];

const anyRegister = (t, m) => (m === PC ? t.address + 4 : get(m));

function writeAnyRegister(t, d, x) {
  if (d === PC) return t.jump(and(x, ~1), 1);
  return set(d, d === SP ? and(x, ~3) : x);
}

const listed = (bits) => [0, 1, 2, 3, 4, 5, 6, 7].filter((register) => bits & (1 << register));
const isExceptionReturn = (address) => eq(shr(address, 28), 15);

function push(t, { x, l }) {
  const registers = [...listed(l), ...(x ? [LR] : [])];
  return [
    t.block(sub(get(SP), 4 * registers.length)),
    t.storeBlock(registers, registers.length - x),
    set(SP, A),
  ];
}

function pop(t, { x, l }) {
  const registers = listed(l);
  return [
    t.block(get(SP)),
    x ? [assign(B, t.blockWord(registers.length)), t.handBackIf(isExceptionReturn(B))] : [],
    t.loadBlock(registers),
    set(SP, add(A, 4 * (registers.length + x))),
    x ? t.jump(and(B, ~1), 2) : [],
  ];
}

function moveMultiple(t, { x, n, l }) {
  const registers = listed(l);
  return [
    t.block(get(n)),
    x ? t.loadBlock(registers) : t.storeBlock(registers, registers.length),
    registers.includes(n) ? [] : set(n, add(A, 4 * registers.length)),
  ];
}

function branchExchange(t, { x, m }) {
  return [
    t.handBackIf(m === PC ? 1 : isExceptionReturn(get(m))),
    x ? set(LR, t.address + 3) : [],
    t.jump(and(get(m), ~1), 1),
  ];
}

function branchIf(t, { c, x, i }) {
  const condition = x ? isZero(CONDITIONS[c]) : CONDITIONS[c];
  return when(condition, t.exit(t.address + 4 + 2 * signed(i, 8), 2));
}

const atSum = (n, m) => add(get(n), get(m));
const at = (n, offset) => add(get(n), offset);
const literal = (t, i) => ((t.address + 4) & ~3) + 4 * i;

/** A letter marks the bits of a field. `t` is the Trace that the instruction is added to. */
const INSTRUCTIONS = {
  '00000 00000 nnn ddd': (t, { d, n }) => set(d, flagged(get(n))), // movs
  '00000 iiiii nnn ddd': (t, { d, n, i }) => set(d, shiftBy(shl, get(n), i)), // lsls
  '00001 iiiii nnn ddd': (t, { d, n, i }) => set(d, shiftBy(shr, get(n), i || 32)), // lsrs
  '00010 iiiii nnn ddd': (t, { d, n, i }) => set(d, shiftBy(sar, get(n), i || 32)), // asrs
  '0001100 mmm nnn ddd': (t, { d, n, m }) => set(d, sum(get(n), get(m))), // adds
  '0001101 mmm nnn ddd': (t, { d, n, m }) => set(d, difference(get(n), get(m))), // subs
  '0001110 iii nnn ddd': (t, { d, n, i }) => set(d, sum(get(n), i)), // adds
  '0001111 iii nnn ddd': (t, { d, n, i }) => set(d, difference(get(n), i)), // subs
  '00100 ddd iiiiiiii': (t, { d, i }) => set(d, flagged(i)), // movs
  '00101 ddd iiiiiiii': (t, { d, i }) => flagsOnly(difference(get(d), i)), // cmp
  '00110 ddd iiiiiiii': (t, { d, i }) => set(d, sum(get(d), i)), // adds
  '00111 ddd iiiiiiii': (t, { d, i }) => set(d, difference(get(d), i)), // subs

  '0100000000 mmm ddd': (t, { d, m }) => set(d, flagged(and(get(d), get(m)))), // ands
  '0100000001 mmm ddd': (t, { d, m }) => set(d, flagged(xor(get(d), get(m)))), // eors
  '0100000010 mmm ddd': (t, { d, m }) => shiftByRegister(shl, d, m), // lsls
  '0100000011 mmm ddd': (t, { d, m }) => shiftByRegister(shr, d, m), // lsrs
  '0100000100 mmm ddd': (t, { d, m }) => shiftByRegister(sar, d, m), // asrs
  '0100000101 mmm ddd': (t, { d, m }) => set(d, sumWithCarry(get(d), get(m))), // adcs
  '0100000110 mmm ddd': (t, { d, m }) => set(d, sumWithCarry(get(d), not(get(m)))), // sbcs
  '0100000111 mmm ddd': (t, { d, m }) => withOperands(get(d), and(get(m), 255), // rors
    set(d, flagged(rotateRight(A, B))), when(B, set(CARRY, shr(RESULT, 31)))),
  '0100001000 mmm ddd': (t, { d, m }) => flagsOnly(flagged(and(get(d), get(m)))), // tst
  '0100001001 mmm ddd': (t, { d, m }) => set(d, difference(0, get(m))), // negs
  '0100001010 mmm ddd': (t, { d, m }) => flagsOnly(difference(get(d), get(m))), // cmp
  '0100001011 mmm ddd': (t, { d, m }) => flagsOnly(sum(get(d), get(m))), // cmn
  '0100001100 mmm ddd': (t, { d, m }) => set(d, flagged(or(get(d), get(m)))), // orrs
  '0100001101 mmm ddd': (t, { d, m }) => set(d, flagged(mul(get(d), get(m)))), // muls
  '0100001110 mmm ddd': (t, { d, m }) => set(d, flagged(and(get(d), not(get(m))))), // bics
  '0100001111 mmm ddd': (t, { d, m }) => set(d, flagged(not(get(m)))), // mvns

  '01000100 d mmmm ddd': (t, { d, m }) => // add
    writeAnyRegister(t, d, add(anyRegister(t, d), anyRegister(t, m))),
  '01000101 d mmmm ddd': (t, { d, m }) => // cmp
    [t.handBackIf(Number(d === PC || m === PC)), flagsOnly(difference(get(d), get(m)))],
  '01000110 d mmmm ddd': (t, { d, m }) => writeAnyRegister(t, d, anyRegister(t, m)), // mov
  '01000111 x mmmm 000': branchExchange, // bx, blx

  '01001 ddd iiiiiiii': (t, { d, i }) => t.load(4, d, literal(t, i)), // ldr
  '0101000 mmm nnn ddd': (t, { d, n, m }) => t.store(4, d, atSum(n, m)), // str
  '0101001 mmm nnn ddd': (t, { d, n, m }) => t.store(2, d, atSum(n, m)), // strh
  '0101010 mmm nnn ddd': (t, { d, n, m }) => t.store(1, d, atSum(n, m)), // strb
  '0101011 mmm nnn ddd': (t, { d, n, m }) => t.load(1, d, atSum(n, m), extend8), // ldrsb
  '0101100 mmm nnn ddd': (t, { d, n, m }) => t.load(4, d, atSum(n, m)), // ldr
  '0101101 mmm nnn ddd': (t, { d, n, m }) => t.load(2, d, atSum(n, m)), // ldrh
  '0101110 mmm nnn ddd': (t, { d, n, m }) => t.load(1, d, atSum(n, m)), // ldrb
  '0101111 mmm nnn ddd': (t, { d, n, m }) => t.load(2, d, atSum(n, m), extend16), // ldrsh
  '01100 iiiii nnn ddd': (t, { d, n, i }) => t.store(4, d, at(n, 4 * i)), // str
  '01101 iiiii nnn ddd': (t, { d, n, i }) => t.load(4, d, at(n, 4 * i)), // ldr
  '01110 iiiii nnn ddd': (t, { d, n, i }) => t.store(1, d, at(n, i)), // strb
  '01111 iiiii nnn ddd': (t, { d, n, i }) => t.load(1, d, at(n, i)), // ldrb
  '10000 iiiii nnn ddd': (t, { d, n, i }) => t.store(2, d, at(n, 2 * i)), // strh
  '10001 iiiii nnn ddd': (t, { d, n, i }) => t.load(2, d, at(n, 2 * i)), // ldrh
  '10010 ddd iiiiiiii': (t, { d, i }) => t.store(4, d, at(SP, 4 * i)), // str
  '10011 ddd iiiiiiii': (t, { d, i }) => t.load(4, d, at(SP, 4 * i)), // ldr
  '1011010 x llllllll': push,
  '1011110 x llllllll': pop,
  '1100 x nnn llllllll': moveMultiple, // stmia, ldmia

  '10100 ddd iiiiiiii': (t, { d, i }) => set(d, literal(t, i)), // adr
  '10101 ddd iiiiiiii': (t, { d, i }) => set(d, at(SP, 4 * i)), // add
  '10110000 x iiiiiii': (t, { x, i }) => set(SP, at(SP, x ? -4 * i : 4 * i)), // add, sub
  '1011001000 mmm ddd': (t, { d, m }) => set(d, extend16(get(m))), // sxth
  '1011001001 mmm ddd': (t, { d, m }) => set(d, extend8(get(m))), // sxtb
  '1011001010 mmm ddd': (t, { d, m }) => set(d, and(get(m), 0xffff)), // uxth
  '1011001011 mmm ddd': (t, { d, m }) => set(d, and(get(m), 0xff)), // uxtb
  '1011101000 mmm ddd': (t, { d, m }) => // rev
    set(d, or(rotateRight(and(get(m), 0xff00ff), 8), and(rotateRight(get(m), 24), 0xff00ff))),
  '1011111100000000': () => [], // nop

  '1101111 xxxxxxxxx': null, // udf and svc, which look like conditional branches
  '1101 ccc x iiiiiiii': branchIf,
  '11100 iiiiiiiiiii': (t, { i }) => t.follow(t.address + 4 + 2 * signed(i, 11), 1), // b
  '11110 iiiiiiiiiii 11111 iiiiiiiiiii': (t, { i }) => // bl, within 4 MB
    [set(LR, t.address + 5), t.follow(t.address + 4 + 2 * signed(i, 22), 2)],
  '1111001110111111 1000111101 0x xxxx': (t) => t.follow(t.address + 4, 2), // dsb, dmb
};

const PATTERNS = Object.entries(INSTRUCTIONS).map(([text, emit]) => {
  const bits = text.replaceAll(' ', '').padEnd(32, '.');
  const mask = parseInt(bits.replace(/./g, (bit) => ('01'.includes(bit) ? 1 : 0)), 2);
  return { bits, emit, mask, value: parseInt(bits.replace(/[^1]/g, 0), 2) | 0 };
});

/** What adds an instruction to a trace, given its two halfwords; null if it is not translated. */
export function decode(first, second) {
  const word = (first << 16) | second;
  const pattern = PATTERNS.find(({ mask, value }) => (word & mask) === value);
  if (!pattern?.emit) return null;
  return (trace) => {
    const fields = {};
    for (let i = 0; i < 32; i++) {
      const letter = pattern.bits[i];
      if (letter >= 'a') fields[letter] = (fields[letter] << 1) | ((word >>> (31 - i)) & 1);
    }
    return pattern.emit(trace, fields);
  };
}

const known = new Int8Array(1 << 16);

/** Whether `decode` knows a halfword as a whole instruction. Cheap, since it is asked so often. */
export function translatable(opcode) {
  known[opcode] ||= decode(opcode, 0) ? 1 : -1;
  return known[opcode] > 0;
}
