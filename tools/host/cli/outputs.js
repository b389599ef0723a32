// The files that commands write. Each appears whole or not at all, and replaces only a
// file of its own kind. Every failure is an InputError that names the file.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join, normalize } from 'node:path';

import { InputError } from '../errors.js';
import { fileError } from './files.js';

/**
 * The file that writing to a path would reach. Making the folder "typo" is all that
 * "typo/../mine.c" needs to be mine.c, so it counts as that file already.
 * @param {string} path
 */
const located = (path) => (existsSync(dirname(path)) ? path : normalize(path));

/**
 * Refuses to replace a file that the command reads, or one whose name is not of the output's kind.
 * @param {string} path
 * @param {string[]} extensions of that kind
 * @param {string[]} [inputs]
 */
export function checkReplaceable(path, extensions, inputs = []) {
  if (!existsSync(located(path))) return;
  const stats = statSync(located(path));
  if (!stats.isFile() || !stats.size) return;
  const real = realpathSync.native(located(path));
  if (inputs.some((input) => existsSync(input) && realpathSync.native(input) === real)) {
    throw new InputError(`${path}: this command reads that file, so give --out another name`);
  }
  if (extensions.includes(extname(real).toLowerCase())) return;
  throw new InputError(
    `${path}: exists and is not a ${extensions[0]} file, so delete it or give --out another name`,
  );
}

/**
 * Not write-file-atomic, which takes a short write, as on a full disk, for a whole one.
 * @type {(path: string, data: string | Uint8Array, mode?: number) => void}
 */
function writeThenRename(path, data, mode) {
  const draft = join(realpathSync.native(dirname(path)), `.zx-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, data, { mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Writes a file, making its folder if need be.
 * @type {(path: string, data: string | Uint8Array) => void}
 */
export function writeOutput(path, data) {
  const target = located(path);
  try {
    if (!existsSync(dirname(target))) mkdirSync(dirname(target), { recursive: true });
    const existing = statSync(target, { throwIfNoEntry: false });
    // Renaming would put a file in the place of a pipe or a device, and ignore write protection.
    if (existing && !existing.isFile()) return writeFileSync(target, data);
    if (existing) accessSync(target, constants.W_OK);
    writeThenRename(existing ? realpathSync.native(target) : target, data, existing?.mode);
  } catch (error) {
    throw fileError(path, 'write', error);
  }
}

/** @param {string} path */
function isInUse(path) {
  if (existsSync(path)) return statSync(path).isFile();
  // A link may lead to a file that is yet to be made.
  return existsSync(`${dirname(path)}/.`) && Boolean(lstatSync(path, { throwIfNoEntry: false }));
}

/** @type {(path: string, text: string) => boolean} */
const holds = (path, text) =>
  existsSync(path) &&
  statSync(path).size === Buffer.byteLength(text) &&
  readFileSync(path, 'utf8') === text;

/**
 * Writes a file without replacing a different one: "a.ncrs" becomes "a-2.ncrs" if need be.
 * @type {(wanted: string, text: string) => string} the path that it used
 */
export function writeNewOutput(wanted, text) {
  let path = located(wanted);
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  try {
    for (let number = 2; isInUse(path); number++) {
      if (holds(path, text)) return path;
      path = `${stem}-${number}${extension}`;
    }
  } catch (error) {
    throw fileError(path, 'write', error);
  }
  writeOutput(path, text);
  return path;
}
