// What the GPIO pins read and drive: pulls, buttons to ground, and PWM as a steady level.
import { GPIOPinState } from './rp2040js.js';

const { High, Low, InputPullUp, InputBusKeeper } = GPIOPinState;
const FUNCTION_PWM = 4;
const VBUS_SENSE = 24;
const VSYS_CHANNEL = 3;
const TEMPERATURE_CHANNEL = 4;
const adcReading = (volts) => Math.round((volts / 3.3) * 4095);

export class Pins {
  /** `grounded` is the set of pins whose button is held. */
  constructor(chip, grounded, usbPower) {
    this.chip = chip;
    this.grounded = grounded;
    for (const pin of chip.gpio) pin.addListener(() => this.settle(pin.index));
    this.usbPower = usbPower;
    this.settle(VBUS_SENSE);
    chip.adc.channelValues[VSYS_CHANNEL] = adcReading(4.8 / 3);
    chip.adc.channelValues[TEMPERATURE_CHANNEL] = adcReading(0.706);
    // A backlight's edges would be most of all events, and only its duty matters.
    for (const { alarmA, alarmB, alarmBottom } of chip.pwm.channels) {
      alarmA.enable = alarmB.enable = alarmBottom.enable = false;
    }
  }

  /** rp2040js ignores pulls. Here a button without its pull-up reads as held. */
  settle(number) {
    const pin = this.chip.gpio[number];
    const state = pin.value;
    let high = state === InputBusKeeper ? pin.rawInputValue : state === High || state === InputPullUp;
    if (number === VBUS_SENSE) high = this.usbPower;
    if (this.grounded.has(number)) high = false;
    if (high !== pin.rawInputValue) pin.setInputValue(high);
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

  /** The share of the time that the pin is high. */
  duty(number) {
    const pin = this.chip.gpio[number];
    if (pin.functionSelect !== FUNCTION_PWM) return pin.value === High ? 1 : 0;
    const { csr, cc, top } = this.chip.pwm.channels[(number >> 1) & 7];
    const level = number & 1 ? cc >>> 16 : cc & 0xffff;
    return csr & 1 ? Math.min(1, level / (top + 1)) : 0;
  }
}
