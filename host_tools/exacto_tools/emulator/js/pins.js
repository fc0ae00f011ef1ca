// What the pins read and drive: pulls, buttons, the supply, and PWM as a steady wave.
import { GPIOPinState } from './rp2040js.js';

const { High, Low, InputPullUp, InputBusKeeper } = GPIOPinState;
const FUNCTION_SPI = 1;
const FUNCTION_PWM = 4;
const BOOTSEL = -1; // as in wiring.py
const INPUT_ENABLE = 0x40;
const FIRST_ADC_PIN = 26;
const SUPPLY_DIVIDER = 3;
const TEMPERATURE_CHANNEL = 4;
const adcReading = (volts) => Math.round(Math.min(Math.max(volts / 3.3, 0), 1) * 4095);

export class Pins {
  /** `held` has the level of each pin that a button or another part holds. */
  constructor(chip, base, held) {
    this.chip = chip;
    this.base = base;
    this.held = held;
    for (const pin of chip.gpio) pin.addListener(() => this.settle(pin.index));
    this.settle(BOOTSEL);
    chip.adc.channelValues[TEMPERATURE_CHANNEL] = adcReading(0.706);
    // A backlight's edges would be most of all events, and only its duty matters.
    for (const { alarmA, alarmB, alarmBottom } of chip.pwm.channels) {
      alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    }
  }

  supply(usbPower, volts) {
    const { base, chip } = this;
    this.usbPower = usbPower;
    this.settle(base.usb_sense);
    chip.adc.channelValues[base.supply_sense - FIRST_ADC_PIN] = adcReading(volts / SUPPLY_DIVIDER);
  }

  /** rp2040js ignores pulls. Here a button without its pull-up reads as held. */
  settle(number) {
    if (number === BOOTSEL) return this.#settleFlashSelect();
    const pin = this.chip.gpio[number];
    const state = pin.value;
    let high =
      state === InputBusKeeper ? pin.rawInputValue : state === High || state === InputPullUp;
    if (number === this.base.usb_sense) high = this.usbPower;
    if (this.held.has(number)) high = this.held.get(number);
    if (high !== pin.rawInputValue) pin.setInputValue(high);
  }

  hold(number, high) {
    this.held.set(number, high);
    this.settle(number);
  }

  #settleFlashSelect() {
    const select = this.chip.qspi[1];
    select.padValue |= INPUT_ENABLE;
    select.setInputValue(!this.held.has(BOOTSEL));
  }

  isHigh(number) {
    return this.chip.gpio[number].rawInputValue;
  }

  /** Whether all these pins are switched to that SPI port. */
  carrySpi(port, ...numbers) {
    return numbers.every(
      (pin) => ((pin >> 3) & 1) === port && this.chip.gpio[pin].functionSelect === FUNCTION_SPI,
    );
  }

  isDrivenLow(number) {
    return this.chip.gpio[number].value === Low;
  }

  /** Calls `listener(high)` whenever the pin starts to be driven high or low. */
  onDriven(number, listener) {
    this.chip.gpio[number].addListener((state) => {
      if (state === High || state === Low) listener(state === High);
    });
  }

  /** The frequency on the pin and the share of each cycle that is high, or null without PWM. */
  wave(number) {
    const { csr, div, cc, top } = this.chip.pwm.channels[(number >> 1) & 7];
    if (this.chip.gpio[number].functionSelect !== FUNCTION_PWM || !(csr & 1)) return null;
    const level = number & 1 ? cc >>> 16 : cc & 0xffff;
    const divider = div / 16; // it has four bits of fraction
    return { hertz: this.chip.clkSys / divider / (top + 1), duty: Math.min(1, level / (top + 1)) };
  }

  /** The share of the time that a light on the pin is on. */
  glow(number, onWhenLow = false) {
    const wave = this.wave(number);
    if (wave) return onWhenLow ? 1 - wave.duty : wave.duty;
    return this.chip.gpio[number].value === (onWhenLow ? Low : High) ? 1 : 0;
  }
}
