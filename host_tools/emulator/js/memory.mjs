// The boot ROM, the flash and the RAM in one buffer, 2 MB apart, so that core.mjs reaches any of
// them with one test and one index. It is a constant because V8 then compiles the accesses to
// plain loads; the price is one board to a process.
export const FLASH_BYTES = 2 << 20;
export const RAM_START = 0x20000000, RAM_BYTES = 264 << 10;
/** An address with none of these bits set lies in the buffer. */
export const BEYOND_MEMORY = 0xcfe00000 | 0;

export const bytes = new Uint8Array(4 * FLASH_BYTES).fill(0xff);
export const offsetOf = (address) => ((address >> 7) & 0x600000) | (address & 0x1fffff);

const region = (address, size) => bytes.subarray(offsetOf(address), offsetOf(address) + size);
export const rom = region(0, 16 << 10);
export const flash = region(0x10000000, FLASH_BYTES);
export const ram = region(RAM_START, RAM_BYTES);

/** Make rp2040js use this memory in place of its own. */
export function shareMemory(mcu) {
  const view = ({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length);
  mcu.bootrom = new Uint32Array(rom.buffer, rom.byteOffset, rom.length / 4);
  Object.assign(mcu, { flash, flashView: view(flash), sram: ram, sramView: view(ram) });
}
