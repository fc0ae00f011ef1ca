// The insides of displayio's Bitmap, Palette and TileGrid. device/displayio.py wraps them.

// Each of these gets a new stamp whenever it changes, by which a panel tells what to paint again.
let stamps = 0;

export class Bitmap {
  stamp = ++stamps;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.values = new Uint8Array(width * height);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} value
   */
  set(x, y, value) {
    this.values[y * this.width + x] = value;
    this.stamp = ++stamps;
  }

  /**
   * Each row begins at a new byte, and a byte's first pixel is in its lowest bits.
   * @param {string} hex bytes cross from Python quickest as text
   * @param {number} bits for each pixel
   */
  unpack(hex, bits) {
    const mask = (1 << bits) - 1;
    let [digit, byte] = [0, 0];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const shift = (x * bits) % 8;
        if (shift === 0) {
          byte = Number.parseInt(hex.slice(digit, digit + 2), 16);
          digit += 2;
        }
        this.set(x, y, (byte >> shift) & mask);
      }
    }
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} right not included
   * @param {number} bottom not included
   * @param {number} value
   */
  fill(left, top, right, bottom, value) {
    for (let y = top; y < bottom; y++) {
      this.values.fill(value, y * this.width + left, y * this.width + right);
    }
    this.stamp = ++stamps;
  }

  /**
   * Puts the source's pixel `fromX`, `fromY` at `left`, `top`, with all that is right and below.
   * @param {Bitmap} source
   * @param {number} left
   * @param {number} top
   * @param {number} fromX
   * @param {number} fromY
   * @param {number} skipped a value that is not copied
   */
  copy(source, left, top, fromX, fromY, skipped) {
    const width = Math.min(source.width - fromX, this.width - left);
    const height = Math.min(source.height - fromY, this.height - top);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const value = source.values[(fromY + y) * source.width + fromX + x];
        if (value !== skipped) this.set(left + x, top + y, value);
      }
    }
  }
}

export class Palette {
  stamp = ++stamps;

  /** @param {number} count */
  constructor(count) {
    this.inks = new Uint32Array(count).fill(inkOf(0));
    this.opaque = new Array(count).fill(true);
  }

  /**
   * @param {number} index
   * @param {number} rgb
   */
  set(index, rgb) {
    this.inks[index] = inkOf(rgb);
    this.stamp = ++stamps;
  }

  /**
   * @param {number} index
   * @param {boolean} opaque
   */
  setOpaque(index, opaque) {
    this.opaque[index] = opaque;
    this.stamp = ++stamps;
  }
}

/** A grid of tiles, each of which is cut from one bitmap. */
export class Tiles {
  stamp = ++stamps;

  /**
   * @param {Bitmap} bitmap
   * @param {number} columns
   * @param {number} rows
   * @param {number} tileWidth
   * @param {number} tileHeight
   * @param {number} tile that every cell starts with
   */
  constructor(bitmap, columns, rows, tileWidth, tileHeight, tile) {
    this.bitmap = bitmap;
    this.columns = columns;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.width = columns * tileWidth;
    this.height = rows * tileHeight;
    this.starts = new Uint32Array(columns * rows).fill(this.#startOf(tile));
  }

  /**
   * @param {number} cell
   * @param {number} tile
   */
  set(cell, tile) {
    this.starts[cell] = this.#startOf(tile);
    this.stamp = ++stamps;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  valueAt(x, y) {
    const { bitmap, tileWidth, tileHeight } = this;
    const cell = Math.floor(y / tileHeight) * this.columns + Math.floor(x / tileWidth);
    return bitmap.values[this.starts[cell] + (y % tileHeight) * bitmap.width + (x % tileWidth)];
  }

  /**
   * Where a tile's top left pixel is among the bitmap's values.
   * @param {number} tile
   */
  #startOf(tile) {
    const across = this.bitmap.width / this.tileWidth;
    const top = Math.floor(tile / across) * this.tileHeight;
    return top * this.bitmap.width + (tile % across) * this.tileWidth;
  }
}

/**
 * A pixel of a canvas, in the colour that an RGB565 panel shows. The colours were chosen on those.
 * @param {number} rgb
 */
export function inkOf(rgb) {
  const red = onPanel(rgb >> 16, 5);
  const green = onPanel((rgb >> 8) & 0xff, 6);
  const blue = onPanel(rgb & 0xff, 5);
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

/**
 * @param {number} channel from 0 to 255
 * @param {number} bits that the panel keeps of it
 */
function onPanel(channel, bits) {
  const kept = channel & (0xff00 >> bits);
  return kept | (kept >> bits);
}
