// Makes SPI take the time its clock implies. rp2040js alone sends every byte at once.

const SPI_DATA_REGISTERS = [0x4003c008, 0x40040008];
const BUSY = 1 << 24;
const INCREMENT_READ = 1 << 4;
const INCREMENT_WRITE = 1 << 5;

/** `receive(port, bytes, startNs)` is called as the last of `bytes` leaves. It may reply. */
export function paceSpi(chip, processor, receive) {
  const { clock, dma } = chip;
  chip.spi.forEach((spi, port) => {
    let sending;
    let startNs;
    let finish;
    const done = clock.createAlarm(() => finish(receive(port, sending, startNs)));
    function send(bytes, then) {
      [sending, startNs, finish] = [bytes, clock.nanos, then];
      done.schedule((bytes.length * 8e9) / spi.clockFrequency);
    }

    spi.onTransmit = (byte) => send([byte], (reply) => spi.completeTransmit(reply?.[0] ?? 0));

    // A DMA transfer goes as one piece: byte by byte, a frame would cost a million events.
    const dataRegister = SPI_DATA_REGISTERS[port];
    for (const channel of dma.channels) {
      const schedule = channel.scheduleTransfer.bind(channel);
      channel.scheduleTransfer = () => {
        if (channel.writeAddr !== dataRegister) return schedule();
        if (channel.inFlight) return;
        channel.inFlight = true;
        const bytes = new Uint8Array(channel.transCount);
        const step = channel.ctrl & INCREMENT_READ ? 1 : 0;
        for (let i = 0; i < bytes.length; i++)
          bytes[i] = chip.readUint8(channel.readAddr + i * step);
        send(bytes, (reply) => {
          for (const each of dma.channels) {
            if (each.readAddr === dataRegister) deliver(each, reply);
            if (each === channel || each.readAddr === dataRegister) complete(each);
          }
        });
      };
    }
  });

  function deliver({ ctrl, transCount, writeAddr }, reply) {
    if (!(ctrl & BUSY && ctrl & INCREMENT_WRITE)) return;
    for (let i = 0; i < transCount; i++) chip.writeUint8(writeAddr + i, reply?.[i] ?? 0);
  }

  function complete(channel) {
    channel.inFlight = false;
    channel.transCount = 0;
    channel.ctrl &= ~BUSY;
  }

  // CircuitPython only polls the DMA until the transfer ends, so that time can be skipped.
  const read = dma.readUint32.bind(dma);
  dma.readUint32 = (offset) => {
    if (dma.channels.some((channel) => channel.inFlight)) processor.skipNs = Infinity;
    return read(offset);
  };
}
