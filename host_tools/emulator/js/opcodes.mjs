// Sorts the 65,536 Thumb opcodes into the kinds that core.mjs executes. A kind's number is its
// place in this list, counted from 1; everything else is kind 0 and is left to rp2040js.
// Each pattern gives the leading bits, and `x` matches either.
const PATTERNS = [
  '00000', '00001', '00010', //                    1 lsls, lsrs, asrs by an immediate
  '0001100', '0001101', '0001110', '0001111', //   4 adds, subs with three operands
  '00100', '00101', '00110', '00111', //           8 movs, cmp, adds, subs with 8 bits
  '0100000000', '0100000001', '0100000010', '0100000011', // 12 ands, eors, lsls, lsrs
  '0100000100', '0100000101', '0100000110', '0100000111', // 16 asrs, adcs, sbcs, rors
  '0100001000', '0100001001', '0100001010', '0100001011', // 20 tst, negs, cmp, cmn
  '0100001100', '0100001101', '0100001110', '0100001111', // 24 orrs, muls, bics, mvns
  '01000100', '01000101', '01000110', //          28 add, cmp, mov with any registers
  '010001110xxxx000', '010001111xxxx000', //      31 bx, blx
  '01001', //                                     33 ldr from the literal pool
  '0101000', '0101001', '0101010', '0101011', //  34 str, strh, strb, ldrsb at a register offset
  '0101100', '0101101', '0101110', '0101111', //  38 ldr, ldrh, ldrb, ldrsh
  '01100', '01101', '01110', '01111', '10000', '10001', // 42 str, ldr, strb, ldrb, strh, ldrh
  '10010', '10011', '10100', '10101', //          48 str and ldr on the stack, adr, add to sp
  '101100000', '101100001', //                    52 move sp up, down
  '1011001000', '1011001001', '1011001010', '1011001011', // 54 sxth, sxtb, uxth, uxtb
  '1011010', '1011110', '11000', '11001', //      58 push, pop, stmia, ldmia
  '11010000', '11010001', '11010010', '11010011', '11010100', // 62 beq, bne, bcs, bcc, bmi
  '11010101', '11010110', '11010111', '11011000', '11011001', // 67 bpl, bvs, bvc, bhi, bls
  '11011010', '11011011', '11011100', '11011101', //             72 bge, blt, bgt, ble
  '11100', '11110', //                            76 b, and the first half of bl
];

export const KINDS = new Uint8Array(1 << 16);
PATTERNS.forEach((pattern, index) => {
  const bits = pattern.padEnd(16, 'x');
  const value = parseInt(bits.replaceAll('x', '0'), 2);
  const mask = parseInt(bits.replaceAll('0', '1').replaceAll('x', '0'), 2);
  for (let opcode = value; opcode <= (value | (~mask & 0xffff)); opcode++) {
    if ((opcode & mask) === value) KINDS[opcode] = index + 1;
  }
});
