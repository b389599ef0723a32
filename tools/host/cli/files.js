// The files that commands read. Every failure is an InputError that
// names the file, and nothing over its limit is read to the end.
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';

import { MAX_CART_BYTES, loadCart } from '../cart.js';
import { InputError, messageOf } from '../errors.js';
import { MAX_SCRIPT_BYTES, parseScript } from '../script.js';
import { checkSize, decodeText } from '../user-file.js';

/** @type {(path: string, verb: string, error: any) => InputError} */
export function fileError(path, verb, error) {
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? messageOf(error);
  return new InputError(`${path}: cannot ${verb}: ${cause}`);
}

/** @type {(path: string, limit: number) => Promise<Uint8Array<ArrayBuffer>>} */
export async function readBytes(path, limit) {
  const bytes = await buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw fileError(path, 'read', error);
  });
  checkSize(path, bytes.length, limit);
  return new Uint8Array(bytes);
}

/** @type {(path: string, limit: number) => Promise<string>} */
export async function readText(path, limit) {
  return decodeText(await readBytes(path, limit), path);
}

/**
 * @param {string} path
 * @param {{ seedRandom?: boolean }} [options]
 */
export async function readCart(path, { seedRandom } = {}) {
  const bytes = await readBytes(path, MAX_CART_BYTES);
  return { path, bytes, ...(await loadCart(bytes, { name: path, seedRandom })) };
}

/** @param {string} path */
export async function readScript(path) {
  return parseScript(await readText(path, MAX_SCRIPT_BYTES), path);
}
