// The rules for a file that a user gives, whether it came by a path or through the page.
import { InputError } from './errors.js';

/** @type {(name: string, size: number, limit: number) => void} */
export function checkSize(name, size, limit) {
  if (size > limit) throw new InputError(`${name}: over the limit of ${limit >> 20} MiB`);
}

/** @type {(bytes: Uint8Array, name: string) => string} Drops a byte-order mark. */
export function decodeText(bytes, name) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name}: not UTF-8 text; save it as UTF-8`);
  }
}
