// The real-time clock's alarm, which rp2040js lacks and alarm.time.TimeAlarm waits for.

const RTC = 0x4005c;
const RTC_IRQ = 25;
const ALARM_DATE = 0x10;
const ALARM_TIME = 0x14;
const DATE = 0x18;
const TIME = 0x1c;
const MATCH_ENABLED = 1 << 28;
const MATCH_ACTIVE = 1 << 29;
const DATE_FIELDS = 0xffff1f;
const TIME_FIELDS = 0x1f3f3f;
const SECOND_NS = 1e9;

/** CircuitPython always names a full date and time, so repeating alarms are left out. */
export function attachCalendarAlarm(chip) {
  const rtc = chip.peripherals[RTC];
  const read = rtc.readUint32.bind(rtc);
  const write = rtc.writeUint32.bind(rtc);
  let date = 0;
  let time = 0;

  const nextSecond = chip.clock.createAlarm(check);
  function check() {
    const due = !((read(DATE) ^ date) & DATE_FIELDS) && !((read(TIME) ^ time) & TIME_FIELDS);
    const enabled = (date & MATCH_ENABLED) !== 0;
    chip.setInterrupt(RTC_IRQ, enabled && due);
    const intoSecondNs = (chip.clock.nanos - rtc.baselineNanos) % SECOND_NS;
    // A microsecond late, so that rounding cannot read the second before.
    if (enabled) nextSecond.schedule(SECOND_NS - intoSecondNs + 1000);
  }

  rtc.readUint32 = (offset) => {
    if (offset === ALARM_DATE) return date & MATCH_ENABLED ? date | MATCH_ACTIVE : date;
    return offset === ALARM_TIME ? time : read(offset);
  };
  rtc.writeUint32 = (offset, value) => {
    if (offset === ALARM_DATE) date = value & ~MATCH_ACTIVE;
    else if (offset === ALARM_TIME) time = value;
    else return write(offset, value);
    check();
  };
}
