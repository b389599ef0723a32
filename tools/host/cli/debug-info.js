// Finds a cart's debug information: in the cart itself, or else in the folder
// NAME.debug that `make` leaves beside NAME.wasm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { messageOf } from '../errors.js';
import { Layout } from '../lab/layout.js';

const MAX_DUMP_BYTES = 500 * 1024 * 1024;

/** @param {string} reason */
const unnamed = (reason) => ({ note: `fields have no names: ${reason}` });

/**
 * @param {{ path: string, bytes: Uint8Array, module: WebAssembly.Module }} cart
 * @returns {{ layout?: Layout, note?: string }} the note says why there is no layout
 */
export function readLayout({ path, bytes, module }) {
  const folder = path.replace(/(\.wasm)?$/, '.debug');
  const [linked, shipped] = ['linked.wasm', 'shipped.wasm'].map((name) => join(folder, name));
  const embedded = WebAssembly.Module.customSections(module, '.debug_info').length > 0;
  if (!embedded && ![linked, shipped].every((file) => existsSync(file))) {
    return unnamed(`the cart has no DWARF, and there is no ${folder}`);
  }
  if (!embedded && !readFileSync(shipped).equals(bytes)) {
    return unnamed(`${folder} is from another build`);
  }
  const program = process.env.LLVM_DWARFDUMP || 'llvm-dwarfdump';
  const { status, stdout, stderr, error } = spawnSync(program, ['--debug-info', '-'], {
    input: embedded ? bytes : readFileSync(linked),
    encoding: 'utf8',
    maxBuffer: MAX_DUMP_BYTES,
  });
  if (status === 0) return { layout: new Layout(stdout) };
  const isMissing = /** @type {NodeJS.ErrnoException} */ (error)?.code === 'ENOENT';
  if (isMissing) return unnamed(`${program} is not installed; tools/setup lab installs it`);
  return unnamed(`${program} failed: ${stderr.trim() || messageOf(error)}`);
}
