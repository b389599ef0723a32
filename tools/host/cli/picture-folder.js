// The folder that `zx shot` fills. A picture under a new name is written at once, so a cart
// that traps still leaves those before the trap. One that replaces a file waits for success.
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, normalize } from 'node:path';

import { checkReplaceable, writeOutput } from './outputs.js';

const PICTURE_NAME = /^frame-\d{6}\.png$/;

export class PictureFolder {
  /** @type {Set<string>} this run's pictures */
  #names = new Set();
  /** @type {string | undefined} a temporary folder, for those that wait */
  #waiting;

  /** @param {string} path */
  constructor(path) {
    this.path = normalize(path);
  }

  /** @type {(frame: number, png: Uint8Array) => string} the picture's path */
  add(frame, png) {
    const name = `frame-${String(frame).padStart(6, '0')}.png`;
    const path = join(this.path, name);
    this.#names.add(name);
    if (existsSync(path)) {
      checkReplaceable(path, ['.png']);
      this.#waiting ??= mkdtempSync(join(tmpdir(), 'zx-shot-'));
      writeOutput(join(this.#waiting, name), png);
    } else writeOutput(path, png);
    return path;
  }

  /** Replaces the old pictures, and returns the names of any that this run did not take again. */
  commit() {
    const waiting = this.#waiting;
    if (waiting) {
      for (const name of readdirSync(waiting)) {
        writeOutput(join(this.path, name), readFileSync(join(waiting, name)));
      }
    }
    this.discard();
    const present = this.#names.size ? readdirSync(this.path) : [];
    return present.filter((name) => PICTURE_NAME.test(name) && !this.#names.has(name));
  }

  /** Drops the pictures that wait, and returns whether there were any. */
  discard() {
    if (!this.#waiting) return false;
    rmSync(this.#waiting, { recursive: true });
    this.#waiting = undefined;
    return true;
  }
}
