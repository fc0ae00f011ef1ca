// A display controller: takes its command stream, and gives what the glass shows. The ST7789,
// the ST7735R and the ILI9341 agree on all of these commands.

const SWRESET = 0x01;
const SLPIN = 0x10;
const SLPOUT = 0x11;
const INVOFF = 0x20;
const INVON = 0x21;
const DISPOFF = 0x28;
const DISPON = 0x29;
const CASET = 0x2a;
const RASET = 0x2b;
const RAMWR = 0x2c;
const MADCTL = 0x36;
const COLMOD = 0x3a;
const RAMWRC = 0x3c;

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const SWAP_AXES = 0x20;
const BGR = 0x08;
const SIXTEEN_BITS = 5;
const EIGHTEEN_BITS = 6;

const redForBlue = (colour) => (colour << 11) | (colour & 0x7e0) | (colour >> 11);

export class Panel {
  /** `glass` is as in glass.py. */
  constructor(glass) {
    this.glass = glass;
    this.memory = new Uint16Array(glass.columns * glass.rows);
    this.powerOn();
  }

  powerOn() {
    // Memory starts as noise, so whatever is never drawn stands out.
    for (let i = 0; i < this.memory.length; i++)
      this.memory[i] = Math.imul(i * i, 0x9e3779b1) >>> 16;
    this.reset();
  }

  reset() {
    this.awake = this.on = this.inverted = false;
    this.order = 0;
    this.format = EIGHTEEN_BITS;
    this.window = { left: 0, right: this.glass.columns - 1, top: 0, bottom: this.glass.rows - 1 };
    this.x = this.y = 0;
    this.command(0);
  }

  get showing() {
    return this.awake && this.on;
  }

  get takingPixels() {
    return this.current === RAMWR || this.current === RAMWRC;
  }

  get drawing() {
    return this.takingPixels || this.current === CASET || this.current === RASET;
  }

  command(code) {
    this.current = code;
    this.value = this.count = 0;
    if (code === SWRESET) this.reset();
    else if (code === SLPIN || code === SLPOUT) this.awake = code === SLPOUT;
    else if (code === INVOFF || code === INVON) this.inverted = code === INVON;
    else if (code === DISPOFF || code === DISPON) this.on = code === DISPON;
    else if (code === RAMWR) [this.x, this.y] = [this.window.left, this.window.top];
  }

  data(byte) {
    this.value = (this.value << 8) | byte;
    const { value } = this;
    const count = ++this.count;
    if (this.takingPixels) {
      if (this.format === SIXTEEN_BITS) {
        if (count === 2) this.#plot(value & 0xffff);
      } else if (count === 3) {
        this.#plot(((value >> 8) & 0xf800) | ((value >> 5) & 0x7e0) | ((value >> 3) & 0x1f));
      }
    } else if (count === 1) {
      if (this.current === MADCTL) this.order = byte;
      if (this.current === COLMOD) this.format = byte & 7;
    } else if (count === 4) {
      const range = [value >>> 16, value & 0xffff];
      if (this.current === CASET) [this.window.left, this.window.right] = range;
      if (this.current === RASET) [this.window.top, this.window.bottom] = range;
    }
  }

  #plot(colour) {
    const { order, window } = this;
    const { columns, rows } = this.glass;
    let column = order & SWAP_AXES ? this.y : this.x;
    let row = order & SWAP_AXES ? this.x : this.y;
    if (column < columns && row < rows) {
      if (order & MIRROR_COLUMNS) column = columns - 1 - column;
      if (order & MIRROR_ROWS) row = rows - 1 - row;
      if (order & BGR) colour = redForBlue(colour);
      this.memory[row * columns + column] = colour;
    }
    this.value = this.count = 0;
    if (++this.x > window.right) {
      this.x = window.left;
      if (++this.y > window.bottom) this.y = window.top;
    }
  }

  /** RGB565, row by row, with the device held upright. */
  view() {
    const { width, height, origin, across, down, inverted, bgr } = this.glass;
    const pixels = new Uint16Array(width * height);
    const flip = this.inverted === inverted ? 0 : 0xffff;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const colour = this.memory[origin + x * across + y * down];
        pixels[y * width + x] = (bgr ? redForBlue(colour) : colour) ^ flip;
      }
    }
    return pixels;
  }
}
