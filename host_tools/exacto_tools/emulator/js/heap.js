// Reads CircuitPython's garbage-collected heap straight from RAM, without disturbing it.
import { bus, RAM_START, ram } from './memory.js';

const u8 = new Uint8Array(bus);
const u32 = new Uint32Array(bus);
const RAM_END = RAM_START + ram.length;
const BLOCK = 16;
const FREE = 0;
const TAIL = 2;
const SP = 13;

const word = (address) => u32[address >>> 2];
const inRam = (address) => address >= RAM_START && address < RAM_END;

// An area's record begins: next, table, table length, one or two more tables, pool, pool's end.
function areaAt(record) {
  const table = word(record + 4);
  const tableBytes = word(record + 8);
  if (!inRam(table) || !tableBytes || word(record + 12) !== table + tableBytes + 1) return null;
  for (const field of [record + 16, record + 20]) {
    const [start, end] = [word(field), word(field + 4)];
    if (inRam(start) && end - start === tableBytes * 4 * BLOCK) {
      return { next: word(record), table, start, end };
    }
  }
  return null;
}

/** The first record is a static variable, so it lies below the others, which are in the heap. */
function findAreas() {
  const areas = [];
  let area = null;
  for (let at = RAM_START; !area && at < RAM_END - 32; at += 4) area = areaAt(at);
  for (; area; area = inRam(area.next) && areaAt(area.next)) areas.push(area);
  return areas;
}

function stateOf(area, address) {
  const block = (address - area.start) / BLOCK;
  return (u8[area.table + (block >> 2)] >> (2 * (block & 3))) & 3;
}

function allocatedBytes(areas) {
  let total = 0;
  for (const area of areas) {
    for (let at = area.start; at < area.end; at += BLOCK)
      if (stateOf(area, at) !== FREE) total += BLOCK;
  }
  return total;
}

/** Follows pointers as the collector does, but from all static memory, so it errs a little high. */
function liveBytes(areas, registers) {
  const seen = new Uint8Array(ram.length / BLOCK);
  const ranges = [RAM_START, areas[0].table, registers[SP], RAM_END];
  let total = 0;

  function visit(pointer) {
    if (pointer & (BLOCK - 1) || !inRam(pointer) || seen[(pointer - RAM_START) / BLOCK]) return;
    seen[(pointer - RAM_START) / BLOCK] = 1;
    const area = areas.find(({ start, end }) => pointer >= start && pointer < end);
    if (!area || stateOf(area, pointer) === FREE || stateOf(area, pointer) === TAIL) return;
    let end = pointer + BLOCK;
    while (end < area.end && stateOf(area, end) === TAIL) end += BLOCK;
    total += end - pointer;
    ranges.push(pointer, end);
  }

  registers.forEach(visit);
  while (ranges.length) {
    const end = ranges.pop();
    for (let at = ranges.pop(); at < end; at += 4) visit(word(at));
  }
  return total;
}

/** Both are 0 while no Python runs. */
export function measureHeap(registers) {
  const areas = findAreas();
  return { allocated: allocatedBytes(areas), live: areas.length && liveBytes(areas, registers) };
}
