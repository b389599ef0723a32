// The files that commands read and write. Every failure is an InputError that
// names the file, and nothing over its limit is read to the end.
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';

import { MAX_CART_BYTES, loadCart } from '../cart.js';
import { InputError, messageOf } from '../errors.js';
import { MAX_SCRIPT_BYTES, parseScript } from '../script.js';
import { checkSize, decodeText } from '../user-file.js';

/** @type {(path: string, verb: string, error: any) => InputError} */
function fileError(path, verb, error) {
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

/** @type {(path: string, inputs: string[]) => void} */
export function refuseToOverwrite(path, inputs) {
  const [output, ...others] = [path, ...inputs].map(
    (each) => existsSync(each) && realpathSync(each),
  );
  if (!output || !others.includes(output)) return;
  throw new InputError(`${path}: this command reads that file, so give --out another name`);
}

/**
 * Writes a file, making its folder if need be.
 * @type {(path: string, data: string | Uint8Array) => void}
 */
export function writeOutput(path, data) {
  try {
    if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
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
  for (let number = 2; existsSync(path) && statSync(path).isFile(); number++) {
    const isSameSize = statSync(path).size === Buffer.byteLength(text);
    if (isSameSize && readFileSync(path, 'utf8') === text) return path;
    path = `${stem}-${number}${extension}`;
  }
  writeOutput(path, text);
  return path;
}
