// The computer at the other end of the USB cable: enumerates the device and opens its console.

const STEP_NS = 1e6;
const SETTLE_NS = 100e6; // the least that USB lets a computer wait for a new device
const PATIENCE_NS = 1e9;
const PACKET_US = 50;
const GET_DESCRIPTOR = [0x80, 6];
const SET_ADDRESS = [0, 5];
const SET_CONFIGURATION = [0, 9];
const SET_LINE_STATE = [0x21, 0x22];
const DTR_AND_RTS = 3;
const CONFIGURATION = 2;
const STRING = 3;
const INTERFACE = 4;
const ENDPOINT = 5;
const CDC_CONTROL = 2;
const CTRL_C = 3;
const CLASS_NAMES = { 1: 'midi', 3: 'hid', 8: 'drive', 14: 'video' };

function setupPacket([type, request], value, index = 0, length = 0) {
  const words = new Uint16Array([type | (request << 8), value, index, length]);
  return new Uint8Array(words.buffer);
}

function parseInterfaces(bytes) {
  const interfaces = [];
  for (let at = 0; at < bytes.length && bytes[at]; at += bytes[at]) {
    if (bytes[at + 1] === INTERFACE) {
      interfaces.push({ number: bytes[at + 2], kind: bytes[at + 5], name: bytes[at + 8] });
    } else if (bytes[at + 1] === ENDPOINT) {
      interfaces.at(-1)[bytes[at + 2] & 0x80 ? 'from' : 'to'] = bytes[at + 2] & 15;
    }
  }
  return interfaces;
}

export class UsbHost {
  /** Names of what the device offers, or null until it has enumerated. */
  offered = null;
  #console = null;
  #unsent = [];
  #waitingReads = new Map();

  constructor(chip, onConsoleOutput) {
    const usb = chip.usbCtrl;
    this.usb = usb;
    let steps;
    let reply = [];
    // As a computer does. CircuitPython 9.0.0 loses a request that comes while it is compiling.
    const startOver = chip.clock.createAlarm(() => usb.resetDevice());
    const nextStep = chip.clock.createAlarm(() => {
      const { value: packet } = steps.next(Buffer.from(reply));
      reply = [];
      if (!packet) return startOver.cancel();
      startOver.schedule(PATIENCE_NS);
      usb.sendSetupPacket(packet);
    });

    usb.onUSBEnabled = () => startOver.schedule(SETTLE_NS);
    usb.onResetReceived = () => {
      steps = this.#enumerate();
      nextStep.schedule(10 * STEP_NS);
    };
    // A control transfer ends with an empty packet, in one direction or the other.
    usb.onEndpointWrite = (endpoint, bytes) => {
      if (endpoint === this.#console?.from) onConsoleOutput(bytes);
      else if (endpoint === 0 && bytes.length) reply.push(...bytes);
      else if (endpoint === 0 && !reply.length) nextStep.schedule(STEP_NS);
    };
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint === 0) {
        usb.endpointReadDone(0, new Uint8Array());
        nextStep.schedule(STEP_NS);
      } else {
        // Answering at once with nothing would keep the device busy with empty packets.
        this.#waitingReads.set(endpoint, size);
        this.#deliver();
      }
    };
  }

  /** Bytes wait for enumeration, and are lost if it finds no console. */
  type(bytes) {
    for (const byte of bytes) this.#unsent.push(byte);
    this.#deliver();
  }

  #deliver() {
    if (!this.offered) return;
    if (!this.#console) this.#unsent = [];
    const size = this.#waitingReads.get(this.#console?.to);
    if (size && this.#unsent.length) {
      this.#waitingReads.delete(this.#console.to);
      // A terminal merges writes that USB keeps apart, and Ctrl-C discards the rest of its packet.
      const length = this.#unsent.slice(0, size).indexOf(CTRL_C) + 1 || size;
      const packet = Uint8Array.from(this.#unsent.splice(0, length));
      this.usb.endpointReadDone(this.#console.to, packet, PACKET_US);
    }
  }

  /** Yields each request, and is resumed with the reply. */
  *#enumerate() {
    yield setupPacket(SET_ADDRESS, 1);
    const header = yield setupPacket(GET_DESCRIPTOR, CONFIGURATION << 8, 0, 9);
    const length = header.readUInt16LE(2);
    const interfaces = parseInterfaces(
      yield setupPacket(GET_DESCRIPTOR, CONFIGURATION << 8, 0, length),
    );
    const offered = new Set(interfaces.map(({ kind }) => CLASS_NAMES[kind]).filter(Boolean));
    if (interfaces.length) yield setupPacket(SET_CONFIGURATION, 1);
    for (const { number, name } of interfaces.filter(({ kind }) => kind === CDC_CONTROL)) {
      // Only its name tells the data port from the console.
      const text = yield setupPacket(GET_DESCRIPTOR, (STRING << 8) | name, 0x409, 255);
      if (text.toString('utf16le').includes('CDC2')) {
        offered.add('data');
      } else {
        offered.add('console');
        this.#console = interfaces.find((each) => each.number === number + 1);
        yield setupPacket(SET_LINE_STATE, DTR_AND_RTS, number);
      }
    }
    this.offered = [...offered];
    this.#deliver();
  }
}
