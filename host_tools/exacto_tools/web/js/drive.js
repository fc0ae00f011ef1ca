// Unpacks the game's drive, which web/drive.py has packed.

const LINE_END = 10;

/**
 * @param {Blob} packed
 * @returns {Promise<Map<string, Uint8Array>>} each file, by its path
 */
export async function unpackDrive(packed) {
  const inflated = packed.stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let at = bytes.indexOf(LINE_END) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  const files = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}
