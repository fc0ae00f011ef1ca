// The screen's pixels. Each refresh lists its layers from the lowest up, and only where that list
// differs from the last are they painted again.
import { inkOf } from './pixels.js';

/** @import { Palette, Tiles } from './pixels.js' */

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */
/**
 * @typedef {object} Layer
 * @property {string} look the same for two layers only if they paint the same
 * @property {Area} area
 * @property {Palette} palette
 * @property {(column: number, row: number) => number | null} indexAt null paints nothing
 */

export class Panel {
  /** @type {Area | null} all that has been painted since screen.js last showed the panel */
  changed;
  /** @type {Layer[]} */
  #listed = [];
  /** @type {Layer[]} */
  #painted = [];
  #whole;
  #inks;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.rgba = new Uint8ClampedArray(width * height * 4);
    this.#inks = new Uint32Array(this.rgba.buffer).fill(inkOf(0));
    this.#whole = { left: 0, top: 0, right: width, bottom: height };
    this.changed = this.#whole;
  }

  /** Paints the layers that have been listed since the last time. */
  refresh() {
    const areas = differing(this.#painted, this.#listed).map((layer) => layer.area);
    [this.#painted, this.#listed] = [this.#listed, []];
    const area = areas.length ? shared(around(areas), this.#whole) : null;
    if (!area) return;
    for (let y = area.top; y < area.bottom; y++) {
      this.#inks.fill(inkOf(0), y * this.width + area.left, y * this.width + area.right);
    }
    for (const layer of this.#painted) this.#paint(layer, area);
    this.changed = around([area, this.changed ?? area]);
  }

  /**
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   */
  box(palette, left, top, width, height) {
    this.#list('box', palette, left, top, width, height, () => 0);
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
    const look = `${tiles.stamp} ${tiles.bitmap.stamp} ${flipX} ${flipY} ${transposed}`;
    this.#list(look, palette, left, top, across * scale, down * scale, (column, row) => {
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
    this.#list(
      `${corners}`,
      palette,
      fromX,
      fromY,
      width * scale,
      height * scale,
      (column, row) => {
        const [x, y] = [leastX + Math.floor(column / scale), leastY + Math.floor(row / scale)];
        return isInside(xs, ys, x, y) ? 0 : null;
      },
    );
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
    this.#list(`circle ${scale}`, palette, x - reach, y - reach, across, across, (column, row) => {
      const [right, down] = [Math.floor(column / scale) - radius, Math.floor(row / scale) - radius];
      return right * right + down * down <= radius * radius ? 0 : null;
    });
  }

  /**
   * @param {string} shape all that decides its pixels, but for its palette and its place
   * @param {Palette} palette
   * @param {number} left
   * @param {number} top
   * @param {number} width
   * @param {number} height
   * @param {Layer['indexAt']} indexAt
   */
  #list(shape, palette, left, top, width, height, indexAt) {
    const look = `${shape} ${palette.stamp} ${left} ${top} ${width} ${height}`;
    const area = { left, top, right: left + width, bottom: top + height };
    this.#listed.push({ look, area, palette, indexAt });
  }

  /**
   * @param {Layer} layer
   * @param {Area} within
   */
  #paint({ area, palette, indexAt }, within) {
    const part = shared(area, within);
    if (!part) return;
    for (let y = part.top; y < part.bottom; y++) {
      for (let x = part.left; x < part.right; x++) {
        const index = indexAt(x - area.left, y - area.top);
        if (index !== null && palette.opaque[index]) {
          this.#inks[y * this.width + x] = palette.inks[index];
        }
      }
    }
  }
}

/**
 * The layers of both lists, but for those with which both begin or both end.
 * @param {Layer[]} before
 * @param {Layer[]} after
 */
function differing(before, after) {
  const most = Math.min(before.length, after.length);
  let [first, last] = [0, 0];
  while (first < most && before[first].look === after[first].look) first++;
  while (first + last < most && before.at(-1 - last)?.look === after.at(-1 - last)?.look) last++;
  return [before, after].flatMap((layers) => layers.slice(first, layers.length - last));
}

/**
 * @param {Area[]} areas
 * @returns {Area}
 */
function around(areas) {
  return {
    left: Math.min(...areas.map((area) => area.left)),
    top: Math.min(...areas.map((area) => area.top)),
    right: Math.max(...areas.map((area) => area.right)),
    bottom: Math.max(...areas.map((area) => area.bottom)),
  };
}

/**
 * @param {Area} one
 * @param {Area} other
 * @returns {Area | null}
 */
function shared(one, other) {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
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
