// The SPI wires from the chip to the panel. Every byte takes its time on the wire.
import { GPIOPinState } from './engine.mjs';

const SPI_FUNCTION = 1;

export function connectPanel(board, mcu) {
  const { panel, wiring } = board;
  const [sck, mosi, cs, dc] = ['sck', 'mosi', 'cs', 'dc'].map((name) => mcu.gpio[wiring[name]]);
  const reset = mcu.gpio[wiring.reset];
  reset?.addListener((state) => state === GPIOPinState.Low && panel.reset());

  mcu.spi.forEach((spi, index) => {
    const wired = index === ((wiring.sck >> 3) & 1);
    const sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      const nanos = 8e9 / spi.clockFrequency;
      const routed = sck.functionSelect === SPI_FUNCTION && mosi.functionSelect === SPI_FUNCTION;
      if (wired && routed && cs.value === GPIOPinState.Low) {
        if (dc.value === GPIOPinState.High) panel.data(byte, board.nanos + nanos);
        else panel.command(byte);
      }
      sent.schedule(nanos);
    };
  });
}
