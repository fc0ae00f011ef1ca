// rp2040js is installed in a cache folder, which only require() can reach (through NODE_PATH).
import { createRequire } from 'node:module';

export const { BasePeripheral, GPIOPinState, RP2040 } = createRequire(import.meta.url)('rp2040js');
