// rp2040js, from the folder that install.py unpacked it into. It lies outside this package, which
// may be read-only, so it cannot be imported by name.
import { pathToFileURL } from 'node:url';

const load = (module) => import(pathToFileURL(`${process.env.PYRAMID_ENGINE}/dist/esm/${module}`));

export const { RP2040, USBCDC, BasePeripheral, GPIOPinState } = await load('index.js');
