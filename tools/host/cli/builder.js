// Runs a build command whenever a source is saved, one run at a time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';

import { messageOf } from '../errors.js';

// An editor may save in several steps.
const SETTLE_MS = 20;
const MAX_LOG_CHARACTERS = 20_000;

// Hidden files, editors' backups, and packages.
const NOT_A_SOURCE = /^[.#]|~$|\.(bak|orig|swp|tmp)$|^4913$|^node_modules$/;

/**
 * @param {string[]} command
 * @param {string} changed the file that was saved last; the command finds it in ZX_CHANGED
 * @returns {Promise<string>} what it printed as errors if it failed, or else ''
 */
async function run([program, ...args], changed) {
  const env = { ...process.env, ZX_CHANGED: changed };
  const child = spawn(program, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    process.stderr.write(text);
    log = (log + text).slice(0, MAX_LOG_CHARACTERS);
  });
  try {
    const [status] = await once(child, 'close');
    return status === 0 ? '' : log || `${program} failed, and printed nothing.`;
  } catch (error) {
    return `${program}: ${messageOf(error)}`;
  }
}

/**
 * Builds once, and then after each change.
 * @param {{ command: string[], folders: string[], output: string }} job `output` is a folder that
 *   is not watched
 * @param {(errors: string) => Promise<void>} onBuilt
 */
export async function keepBuilding({ command, folders, output }, onBuilt) {
  /** @type {string | undefined} */
  let changed = '';
  let busy = false;
  async function build() {
    if (busy) return;
    busy = true;
    while (changed !== undefined) {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const file = changed;
      changed = undefined;
      await onBuilt(await run(command, file));
    }
    busy = false;
  }
  /** @param {string} path */
  const ignored = (path) =>
    relative(output, path) === '' ||
    relative('.', path)
      .split(sep)
      .some((name) => name !== '..' && NOT_A_SOURCE.test(name));
  const watcher = watch(folders, { ignored, ignoreInitial: true });
  await new Promise((resolve) => watcher.once('ready', () => resolve(undefined)));
  watcher.on('error', (error) => console.error(`zx: ${messageOf(error)}`));
  watcher.on('all', (_, path) => {
    changed = path;
    build();
  });
  build();
}
