// An ST7789, ST7735 or ILI9341 and its glass: what the player sees, given the bytes that the controller was sent.
import { randomStream } from './random.mjs';

const SWRESET = 0x01, SLPIN = 0x10, SLPOUT = 0x11, INVOFF = 0x20, INVON = 0x21, DISPOFF = 0x28;
const DISPON = 0x29, CASET = 0x2a, RASET = 0x2b, RAMWR = 0x2c, MADCTL = 0x36, COLMOD = 0x3a;
const RAMWRC = 0x3c;
const MIRROR_ROWS = 0x80, MIRROR_COLUMNS = 0x40, EXCHANGE = 0x20, BGR = 0x08; // bits of MADCTL
const SIXTEEN_BITS = 5, EIGHTEEN_BITS = 6; // the low bits of COLMOD
const LOG_LIMIT = 200_000;

export class Panel {
  /** One entry for each run of pixels; see PanelWrite in records.py. */
  log = [];
  pixelCount = 0;
  hertz = 0; // of the bytes that are arriving
  noise = randomStream(7789);

  /** `rotation` is how the glass is turned, in the terms of Adafruit's driver; see Glass too. */
  constructor({ width, height, rotation, glass }) {
    Object.assign(this, { width, height, rotation, glass });
    [this.columns, this.rows] = glass.memory;
    this.memory = new Uint16Array(this.columns * this.rows);
    this.powerOn();
  }

  /** The memory starts as noise, so that a part of the screen that is never drawn shows. */
  powerOn() {
    this.memory.forEach((_, i) => (this.memory[i] = this.noise() * 0x10000));
    this.reset();
  }

  reset() {
    this.asleep = true;
    this.shown = this.inverted = false;
    this.addressing = 0;
    this.depth = EIGHTEEN_BITS;
    this.left = this.top = this.x = this.y = 0;
    this.right = this.columns - 1;
    this.bottom = this.rows - 1;
    this.command(0);
  }

  get lit() {
    return this.shown && !this.asleep;
  }

  command(code) {
    this.code = code;
    this.parameters = [];
    this.highByte = -1;
    this.write = null;
    if (code === SWRESET) this.reset();
    else if (code === SLPIN || code === SLPOUT) this.asleep = code === SLPIN;
    else if (code === INVON || code === INVOFF) this.inverted = code === INVON;
    else if (code === DISPON || code === DISPOFF) this.shown = code === DISPON;
    else if (code === RAMWR) [this.x, this.y] = [this.left, this.top];
  }

  /** Take a data byte, whose last bit arrives at `nanos`. */
  data(byte, nanos) {
    if (this.code !== RAMWR && this.code !== RAMWRC) {
      this.#parameter(byte);
    } else if (this.highByte < 0) {
      this.highByte = byte;
    } else {
      if (this.depth === SIXTEEN_BITS) this.#pixel((this.highByte << 8) | byte, nanos / 1e6);
      this.highByte = -1;
    }
  }

  #parameter(byte) {
    const { code, parameters } = this;
    const count = parameters.push(byte);
    const word = (i) => (parameters[i] << 8) | parameters[i + 1];
    if (code === MADCTL && count === 1) this.addressing = byte;
    else if (code === COLMOD && count === 1) this.depth = byte & 7;
    else if (code === CASET && count === 4) [this.left, this.right] = [word(0), word(2)];
    else if (code === RASET && count === 4) [this.top, this.bottom] = [word(0), word(2)];
  }

  #pixel(colour, ms) {
    const { addressing, x, y, columns, rows } = this;
    const write = this.write ?? this.#logWrite(ms);
    let column = addressing & EXCHANGE ? y : x;
    let row = addressing & EXCHANGE ? x : y;
    if (column < columns && row < rows) {
      if (addressing & MIRROR_COLUMNS) column = columns - 1 - column;
      if (addressing & MIRROR_ROWS) row = rows - 1 - row;
      if (Boolean(addressing & BGR) !== this.glass.bgr) {
        colour = (colour >> 11) | (colour & 0x07e0) | ((colour & 0x1f) << 11);
      }
      if (this.hertz > this.glass.top_hertz) colour = Math.floor(this.noise() * 0x10000);
      if (this.memory[row * columns + column] !== colour) write.changed++;
      this.memory[row * columns + column] = colour;
    }
    write.end_ms = ms;
    write.pixels++;
    this.pixelCount++;
    if (++this.x > this.right) {
      this.x = this.left;
      if (++this.y > this.bottom) this.y = this.top;
    }
  }

  #logWrite(ms) {
    const { left, top, right, bottom } = this;
    if (this.log.length >= LOG_LIMIT) this.log.splice(0, LOG_LIMIT / 2);
    this.write = { start_ms: ms, end_ms: ms, left, top, right, bottom, pixels: 0, changed: 0 };
    this.log.push(this.write);
    return this.write;
  }

  /** Hand over the log. A write that is still going on continues as a new entry. */
  takeLog() {
    this.write = null;
    return this.log.splice(0);
  }

  /** The glass as big-endian RGB565. */
  picture() {
    const { width, height } = this;
    const picture = Buffer.alloc(2 * width * height);
    if (!this.lit) return picture;
    const flip = this.inverted === this.glass.ips ? 0 : 0xffff;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        picture.writeUInt16BE(this.memory[this.#cell(x, y)] ^ flip, 2 * (y * width + x));
      }
    }
    return picture;
  }

  /** Rotation 0 holds the glass upside down. */
  #cell(x, y) {
    const { width, height, rotation, glass } = this;
    const farX = width - 1 - x, farY = height - 1 - y;
    let [column, row] = [[farX, farY], [y, farX], [x, y], [farY, x]][rotation / 90];
    const [across, along] = rotation % 180 ? [height, width] : [width, height];
    if (glass.columns_reversed) column = across - 1 - column;
    if (glass.rows_reversed) row = along - 1 - row;
    return (glass.origin[1] + row) * this.columns + glass.origin[0] + column;
  }
}
