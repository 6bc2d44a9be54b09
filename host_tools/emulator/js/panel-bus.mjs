// The SPI wires from the chip to the panel. Every byte takes its time on the wire.
import { GPIOPinState } from './engine.mjs';

const SPI_FUNCTION = 1;
const SPI_DATA = [0x4003c008, 0x40040008]; // the data registers of SPI0 and SPI1
const START_CHANNELS = 0x430; // the DMA register MULTI_CHAN_TRIGGER
const BUSY = 1 << 24, STEP_READ = 1 << 4, STEP_WRITE = 1 << 5; // bits of a channel's control

export class PanelBus {
  constructor(board, mcu) {
    Object.assign(this, { board, mcu });
    mcu.gpio[board.wiring.panel.reset]?.addListener((state) => {
      if (state === GPIOPinState.Low) board.panel.reset();
    });
    mcu.spi.forEach((spi, port) => {
      const sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
      spi.onTransmit = (byte) => {
        this.#deliver(port, 1, () => byte, board.nanos);
        sent.schedule(this.#byteNanos(port));
      };
    });
  }

  /** Do each DMA transfer to SPI as one event, which ends when the byte-by-byte one would. */
  shortcutDma() {
    const { dma } = this.mcu;
    const write = dma.writeUint32.bind(dma);
    dma.writeUint32 = (offset, value) => {
      const started = dma.channels.filter(({ index }) => value & (1 << index));
      if (offset !== START_CHANNELS || !this.#transferWhole(started)) write(offset, value);
    };
  }

  /** CircuitPython writes with two channels: one feeds the port, one discards what comes back. */
  #transferWhole(channels) {
    const { mcu, board } = this;
    const feeder = channels.find(({ writeAddr }) => SPI_DATA.includes(writeAddr));
    const drain = channels.find(({ readAddr }) => readAddr === feeder?.writeAddr);
    if (channels.length !== 2 || !drain || feeder.dataSize !== 1) return false;
    if (!(feeder.ctrl & STEP_READ) || drain.ctrl & STEP_WRITE) return false;
    const port = SPI_DATA.indexOf(feeder.writeAddr);
    const { readAddr, transCountReload: count } = feeder;
    const began = board.nanos;
    for (const channel of channels) channel.ctrl |= BUSY;
    board.chip.after(count * this.#byteNanos(port), () => {
      this.#deliver(port, count, (i) => mcu.readUint8(readAddr + i), began);
      mcu.writeUint8(drain.writeAddr, 0);
      for (const channel of channels) channel.ctrl &= ~BUSY;
    });
    return true;
  }

  #byteNanos(port) {
    return 8e9 / this.mcu.spi[port].clockFrequency;
  }

  /** Hand the panel `count` bytes that were sent from `began` on, if it is listening. */
  #deliver(port, count, byteAt, began) {
    const { gpio } = this.mcu;
    const { panel, wiring } = this.board;
    const { sck, mosi, cs, dc } = wiring.panel;
    const routed = [sck, mosi].every((pin) => gpio[pin].functionSelect === SPI_FUNCTION);
    if (!routed || port !== ((sck >> 3) & 1) || gpio[cs].value !== GPIOPinState.Low) return;
    const isData = gpio[dc].value === GPIOPinState.High;
    const byteNanos = this.#byteNanos(port);
    panel.hertz = this.mcu.spi[port].clockFrequency;
    for (let i = 0; i < count; i++) {
      if (isData) panel.data(byteAt(i), began + (i + 1) * byteNanos);
      else panel.command(byteAt(i));
    }
  }
}
