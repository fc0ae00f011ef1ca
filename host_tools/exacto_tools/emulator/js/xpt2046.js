// The XPT2046 touch controller, clock by clock, as its data sheet has it.

export const FULL_SCALE = 4095;
export const [Y, Z1, Z2, X] = [1, 3, 4, 5]; // the channels that measure the panel
export const FASTEST_HERTZ = 2.5e6; // the clock must stay high, and low, for 200 ns

const START = 0x80;
const EIGHT_BITS = 0x08;
const STAYS_ON = 0x01; // PD0. PD1 only powers the reference, which a ratio does not need.
// The next control byte may overlap this many bits of a result: one conversion every 15 clocks.
const OVERLAP = 6;

export class Xpt2046 {
  /** `measure(channel)` gives 12 bits. */
  constructor(measure) {
    this.measure = measure;
    this.powerOn();
  }

  powerOn() {
    this.control = 0;
    this.deselect();
  }

  /** Deselecting ends a conversion, but the last control byte's power-down bits hold. */
  deselect() {
    this.incoming = 0;
    this.result = 0;
    this.clocksLeft = 0;
  }

  get #channel() {
    return (this.control >> 4) & 7;
  }

  /** PENIRQ's level. It follows the finger only while the converter is powered down. */
  penInterrupt(isTouched) {
    if (this.clocksLeft || this.control & STAYS_ON) return ![X, Y, Z1, Z2].includes(this.#channel);
    return !isTouched;
  }

  /** Takes a byte on DIN, and gives the one that DOUT sent meanwhile. */
  exchange(byte) {
    let reply = 0;
    for (let bit = 7; bit >= 0; bit--) reply = (reply << 1) | this.#clock((byte >> bit) & 1);
    return reply;
  }

  #clock(bit) {
    const isListening = this.clocksLeft <= OVERLAP;
    const out = this.clocksLeft ? (this.result >> --this.clocksLeft) & 1 : 0;
    if (isListening) this.incoming = (this.incoming << 1) | bit;
    if (this.incoming & START) this.#convert(this.incoming);
    return out;
  }

  #convert(control) {
    this.control = control;
    this.incoming = 0;
    const bits = control & EIGHT_BITS ? 8 : 12;
    this.result = this.measure(this.#channel) >> (12 - bits);
    this.clocksLeft = 1 + bits; // it is busy for one clock before the first bit
  }
}
