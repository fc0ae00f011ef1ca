// The screen's pixels. Each refresh clears them, and paints every layer from the lowest up.
import { inkOf } from './pixels.js';

/** @import { Palette, Tiles } from './pixels.js' */

export class Panel {
  /** Whoever shows the picture sets this back. */
  changed = true;
  #inks;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.rgba = new Uint8ClampedArray(width * height * 4);
    this.#inks = new Uint32Array(this.rgba.buffer);
  }

  clear() {
    this.#inks.fill(inkOf(0));
    this.changed = true;
  }

  /**
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  box(palette, left, top, width, height) {
    this.#paint(palette, left, top, width, height, () => 0);
  }

  /**
   * The tiles are flipped first, and then transposed.
   * @param {Tiles} tiles
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} scale
   * @param {boolean} flipX
   * @param {boolean} flipY
   * @param {boolean} transposed
   */
  sprite(tiles, palette, left, top, scale, flipX, flipY, transposed) {
    const { width, height } = tiles;
    const [across, down] = transposed ? [height, width] : [width, height];
    this.#paint(palette, left, top, across * scale, down * scale, (column, row) => {
      const x = Math.floor((transposed ? row : column) / scale);
      const y = Math.floor((transposed ? column : row) / scale);
      return tiles.valueAt(flipX ? width - 1 - x : x, flipY ? height - 1 - y : y);
    });
  }

  /**
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} scale
   * @param {...number} corners the x and the y of each
   */
  polygon(palette, left, top, scale, ...corners) {
    const xs = corners.filter((_, at) => at % 2 === 0);
    const ys = corners.filter((_, at) => at % 2 === 1);
    const [leastX, leastY] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - leastX, Math.max(...ys) - leastY];
    const [fromX, fromY] = [left + leastX * scale, top + leastY * scale];
    this.#paint(palette, fromX, fromY, width * scale, height * scale, (column, row) => {
      const [x, y] = [leastX + Math.floor(column / scale), leastY + Math.floor(row / scale)];
      return isInside(xs, ys, x, y) ? 0 : null;
    });
  }

  /**
   * @param {Palette} palette
   * @param {number} x of its middle
   * @param {number} y
   * @param {number} scale
   * @param {number} radius
   */
  circle(palette, x, y, scale, radius) {
    const [reach, across] = [radius * scale, (2 * radius + 1) * scale];
    this.#paint(palette, x - reach, y - reach, across, across, (column, row) => {
      const [right, down] = [Math.floor(column / scale) - radius, Math.floor(row / scale) - radius];
      return right * right + down * down <= radius * radius ? 0 : null;
    });
  }

  /**
   * Paints as much of a rectangle as is on the panel.
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   * @param {(column: number, row: number) => number | null} indexAt null leaves a pixel as it is
   */
  #paint(palette, left, top, width, height, indexAt) {
    const right = Math.min(left + width, this.width);
    const bottom = Math.min(top + height, this.height);
    for (let y = Math.max(top, 0); y < bottom; y++) {
      for (let x = Math.max(left, 0); x < right; x++) {
        const index = indexAt(x - left, y - top);
        if (index !== null && palette.opaque[index]) {
          this.#inks[y * this.width + x] = palette.inks[index];
        }
      }
    }
  }
}

/**
 * As in vectorio: the sides to the right of the point do not go up as often as down. So a point on
 * a left or a top side is inside, and one on a right or a bottom side is not.
 * @param {number[]} xs
 * @param {number[]} ys
 * @param {number} x
 * @param {number} y
 */
function isInside(xs, ys, x, y) {
  let downward = 0;
  for (let from = 0; from < xs.length; from++) {
    const to = (from + 1) % xs.length;
    const way = Number(ys[to] > y) - Number(ys[from] > y); // 0 unless the side spans this row
    const turn = (xs[from] - x) * (ys[to] - y) - (xs[to] - x) * (ys[from] - y);
    if (turn * way > 0) downward += way;
  }
  return downward !== 0;
}
