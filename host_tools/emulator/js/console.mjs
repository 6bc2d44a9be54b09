// The PC's end of the USB console, which outlasts the chip's resets.
import { USBCDC } from './engine.mjs';

export class Console {
  output = ''; // one character for each byte
  connected = false;
  onOutput = () => {};
  #input = [];
  #taken = 0;
  #cdc = null;

  plugInto(mcu) {
    const usb = mcu.usbCtrl;
    const cdc = (this.#cdc = new USBCDC(usb));
    cdc.onDeviceConnected = () => {
      this.connected = true;
      this.#feed();
    };
    cdc.onSerialData = (bytes) => {
      this.output += Buffer.from(bytes).toString('latin1');
      this.onOutput(bytes.length);
    };
    const read = usb.onEndpointRead;
    usb.onEndpointRead = (endpoint, size) => {
      read(endpoint, size);
      this.#feed();
    };
  }

  /** What was typed but not yet delivered is lost, as it is when a real port vanishes. */
  unplug() {
    this.connected = false;
    this.#input = [];
    this.#taken = 0;
  }

  get backlog() {
    return this.#input.length - this.#taken;
  }

  type(bytes) {
    this.#input = Buffer.concat([Buffer.from(this.#input).subarray(this.#taken), bytes]);
    this.#taken = 0;
    this.#feed();
  }

  take() {
    const { output } = this;
    this.output = '';
    return output;
  }

  /** rp2040js's queue drops what does not fit, so it is topped up as the chip drains it. */
  #feed() {
    while (this.connected && this.backlog && !this.#cdc.txFIFO.full) {
      this.#cdc.sendSerialByte(this.#input[this.#taken++]);
    }
  }
}
