// Serves the Python side: one JSON request a line on stdin, one JSON reply a line on stdout.
import { createInterface } from 'node:readline';

import { measureHeap } from './heap.js';
import { flash, rom } from './memory.js';
import { Pico } from './pico.js';

const MS = 1e6;
const decode = (text) => Buffer.from(text, 'base64');
const encode = ({ buffer, byteOffset, byteLength }) =>
  Buffer.from(buffer, byteOffset, byteLength).toString('base64');

let pico;

const requests = {
  create({ bootrom, ...options }) {
    rom.set(decode(bootrom));
    flash.fill(0xff, 0, options.wiring.base.flash_bytes);
    pico = new Pico(options);
  },
  write_flash: ({ offset, data }) => flash.set(decode(data), offset),
  read_flash: ({ offset, size }) => encode(flash.subarray(offset, offset + size)),
  locate_code: ({ offset }) => {
    pico.codeOffset = offset;
  },
  power_on: () => pico.powerOn(),
  cut_in_flash: ({ after, share }) => {
    pico.cut = { step: pico.flashSteps + after, share };
  },
  set_button: ({ pin, down }) => pico.setButton(pin, down),
  set_finger: ({ pixel }) => pico.touch.setFinger(pixel),
  set_drift: (drift) => {
    pico.touch.plates.drift = drift;
  },
  set_supply: (change) => pico.setSupply(change),
  type: ({ data }) => pico.usb?.type(decode(data)),

  run: ({ ms }) => pico.runTo(pico.nowNs + ms * MS),
  run_until_asleep: ({ limit_ms }) => pico.runTo(pico.nowNs + limit_ms * MS, () => true),
  run_until_quiet({ quiet_ms, limit_ms }) {
    const startNs = pico.nowNs;
    const limitNs = startNs + limit_ms * MS;
    for (;;) {
      const quietNs = Math.max(startNs, pico.display.lastPixelNs) + quiet_ms * MS;
      if (pico.nowNs >= quietNs) return true;
      if (pico.nowNs >= limitNs) return false;
      pico.runTo(Math.min(quietNs, limitNs));
    }
  },

  status: () => ({
    now_us: pico.nowNs / 1000,
    code_start_us: pico.codeStartNs && pico.codeStartNs / 1000,
    last_pixel_us: pico.display.lastPixelNs / 1000, // null before the first
    visible: pico.display.visible,
    backlight: pico.display.backlight,
    led: pico.led,
    nvm_erases: pico.nvmErases,
    flash_steps: pico.flashSteps,
    power_cuts: pico.powerCuts,
    resets: pico.resets,
    usb_interfaces: pico.usb?.offered ?? [],
  }),
  picture: () => (pico.display.visible ? encode(pico.display.panel.view()) : null),
  take_bursts: () => pico.display.takeBursts(),
  take_panel_commands: () => pico.display.commands.take(),
  take_notes: () => pico.piezo.notes.take(),
  take_marks: () => pico.marks.take(),
  take_serial: () => encode(Buffer.concat(pico.serial.splice(0))),
  heap() {
    const heap = measureHeap(pico.chip.core.registers);
    const peak = Math.max(pico.peakHeap, heap.live);
    pico.peakHeap = 0;
    return { ...heap, peak: pico.options.watch_heap ? peak : null };
  },
};

// rp2040js prints some warnings, which must not get among the replies.
console.log = console.warn = () => {};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, parameters] = JSON.parse(line);
  process.stdout.write(`${JSON.stringify(requests[name](parameters) ?? null)}\n`);
}
process.exit();
