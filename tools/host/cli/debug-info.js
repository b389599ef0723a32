// Finds a cart's debug information: in the cart itself, or else in the folder
// NAME.debug that `make` leaves beside NAME.wasm.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { messageOf } from '../errors.js';
import { Layout } from '../lab/layout.js';

const MAX_DUMP_BYTES = 500 * 1024 * 1024;

/**
 * @param {{ path: string, bytes: Uint8Array, module: WebAssembly.Module }} cart
 * @returns {{ layout?: Layout, note?: string }} the note says why there is no layout
 */
export function readLayout({ path, bytes, module }) {
  const folder = path.replace(/(\.wasm)?$/, '.debug');
  const [linked, shipped] = ['linked.wasm', 'shipped.wasm'].map((name) => join(folder, name));
  const embedded = WebAssembly.Module.customSections(module, '.debug_info').length > 0;
  if (!embedded && !existsSync(shipped)) {
    return { note: `fields have no names: the cart has no DWARF, and there is no ${folder}` };
  }
  if (!embedded && !readFileSync(shipped).equals(bytes)) {
    return { note: `fields have no names: ${folder} is from another build` };
  }
  try {
    const dump = execFileSync(
      process.env.LLVM_DWARFDUMP ?? 'llvm-dwarfdump',
      ['--debug-info', '-'],
      {
        input: embedded ? bytes : readFileSync(linked),
        encoding: 'utf8',
        maxBuffer: MAX_DUMP_BYTES,
        stdio: 'pipe',
      },
    );
    return { layout: new Layout(dump) };
  } catch (error) {
    return { note: `fields have no names: ${messageOf(error)} (try tools/setup lab)` };
  }
}
