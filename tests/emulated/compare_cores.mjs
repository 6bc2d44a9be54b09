// Executes random instructions from random states, translated and on rp2040js's interpreter, and
// prints as JSON how many were compared and those whose results differ.
const load = (name) => import(`../../host_tools/emulator/js/${name}.mjs`);
const { RP2040 } = await load('engine');
const { runBatch, translate } = await load('core');
const { halfwords, offsetOf, ram, shareMemory } = await load('memory');
const { randomStream } = await load('random');

const CODE = 0x10000100, DATA = 0x20000000, DATA_BYTES = 2048;
const EDGES = [0, 1, 2, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xffffffff, 0xfffffff9];
const random = randomStream(1);
const below = (limit) => Math.floor(random() * limit);
const anyValue = () => [
  () => EDGES[below(EDGES.length)], () => below(2 ** 32), () => DATA + 64 + 4 * below(200),
  () => DATA + below(800), () => below(40),
][below(5)]();

const mcu = new RP2040();
mcu.logger = { debug() {}, info() {}, warn() {}, error() {} };
shareMemory(mcu);
const { core, clock } = mcu;
const chip = { mcu, cycleNanos: 1, interrupted: false };
const data = Uint8Array.from({ length: DATA_BYTES }, () => below(256));

// Accesses outside RAM are recorded and answered here, so that stray ones harm nothing.
let accesses;
for (const bits of [8, 16, 32]) {
  const [read, write] = [mcu[`readUint${bits}`].bind(mcu), mcu[`writeUint${bits}`].bind(mcu)];
  mcu[`readUint${bits}`] = (address) =>
    (address & 0xcfe00000 ? (address >>> 3) % 2 ** bits : read(address >>> 0));
  mcu[`writeUint${bits}`] = (address, value) => {
    const offset = (address - DATA) >>> 0;
    if (offset < DATA_BYTES - 4) write(address >>> 0, value);
    else if (offset >= ram.length) accesses.push([address >>> 0, bits, value >>> 0]);
  };
}

function outcome(registers, flags, execute) {
  core.registers.set(registers);
  core.APSR = flags;
  core.pendingSVCall = core.waiting = false;
  ram.set(data);
  accesses = [];
  const cycles = execute();
  const touched = Buffer.compare(ram.subarray(0, DATA_BYTES - 4), data.subarray(0, -4));
  const stored = touched ? Buffer.from(ram.subarray(0, DATA_BYTES - 4)).toString('base64') : '';
  return cycles && JSON.stringify([cycles, core.APSR, [...core.registers], accesses, stored]);
}

function translated() {
  const began = clock.nanos;
  runBatch(chip, began + 100);
  return clock.nanos - began;
}

// Each instruction stands alone between undefined ones, so that a batch ends after it.
const count = Number(process.argv[2]);
const starts = Array.from({ length: count }, (_, i) => CODE + 8 * i + 2 * (i & 1));
for (const start of starts) {
  const opcode = below(4) ? below(0x10000) : 0x4000 + below(0x800);
  const second = opcode >> 11 === 0b11110 ? 0xf800 + below(0x800) : 0xde00;
  halfwords.set([opcode, second], offsetOf(start) >> 1);
}

let compared = 0;
const differing = new Set();
const isEntry = new Set(starts);
translate(starts, 1);
for (const start of starts) {
  for (let trial = 0; trial < 12; trial++) {
    const registers = Array.from({ length: 16 }, anyValue);
    registers[13] = DATA + 64 + 4 * below(200);
    registers[15] = start;
    const flags = below(16) << 28;
    const expected = outcome(registers, flags, () => core.executeInstruction());
    if (isEntry.has(core.PC)) continue; // the batch would run on into another instruction
    const actual = outcome(registers, flags, translated);
    if (!actual) break; // left to rp2040js
    compared++;
    if (actual !== expected) differing.add(halfwords[offsetOf(start) >> 1].toString(16));
  }
}
console.log(JSON.stringify({ compared, differing: [...differing] }));
