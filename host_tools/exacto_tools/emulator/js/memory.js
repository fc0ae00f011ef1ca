// ROM, flash and RAM in one buffer indexed by bus address, so an access needs no decoding.
// The gaps are never touched and so cost no real memory. It outlives each reset of the chip.

export const FLASH_START = 0x10000000;
export const RAM_START = 0x20000000;

export const bus = new ArrayBuffer(RAM_START + 0x100000);
export const rom = new Uint8Array(bus, 0, 16 * 1024);
export const flash = new Uint8Array(bus, FLASH_START, 16 * 1024 * 1024); // a Pico uses less
export const ram = new Uint8Array(bus, RAM_START, 264 * 1024);

const viewOf = (bytes) => new DataView(bus, bytes.byteOffset, bytes.length);

export function attachMemory(chip) {
  chip.bootrom = new Uint32Array(bus, 0, rom.length / 4);
  chip.flash = flash;
  chip.flashView = viewOf(flash);
  chip.sram = ram;
  chip.sramView = viewOf(ram);
}
