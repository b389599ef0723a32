// The files that commands read and write. Every failure is an InputError that
// names the file, and nothing over its limit is read to the end.
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';

import { MAX_CART_BYTES, loadCart } from '../cart.js';
import { InputError, messageOf } from '../errors.js';
import { MAX_SCRIPT_BYTES, decodeText, parseScript } from '../script.js';

/** @type {(path: string, verb: string, error: any) => InputError} */
function fileError(path, verb, error) {
  const cause = getSystemErrorMap().get(error.errno)?.[1] ?? messageOf(error);
  return new InputError(`${path}: cannot ${verb}: ${cause}`);
}

/** @type {(path: string, limit: number) => Promise<Uint8Array<ArrayBuffer>>} */
async function readBytes(path, limit) {
  const bytes = await buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw fileError(path, 'read', error);
  });
  if (bytes.length > limit) throw new InputError(`${path}: over the limit of ${limit >> 20} MiB`);
  return new Uint8Array(bytes);
}

/** @param {string} path */
export async function readText(path, limit = MAX_SCRIPT_BYTES) {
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
  return parseScript(await readText(path), path);
}

/**
 * Writes a file, making its folder if need be.
 * @type {(path: string, data: string | Uint8Array) => void}
 */
export function writeOutput(path, data) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, data);
  } catch (error) {
    throw fileError(path, 'write', error);
  }
}

/**
 * Writes a file without replacing a different one: "a.ncrs" becomes "a-2.ncrs" if need be.
 * @type {(path: string, text: string) => string} the path that it used
 */
export function writeNewOutput(path, text) {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  for (let number = 2; existsSync(path); path = `${stem}-${number++}${extension}`) {
    const isSameSize = statSync(path).size === Buffer.byteLength(text);
    if (isSameSize && readFileSync(path, 'utf8') === text) return path;
  }
  writeOutput(path, text);
  return path;
}
