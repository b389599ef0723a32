// Pages of small carts, and stand-ins for gamepads.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { scratch, scratchFile, zx } from '../host/probe.js';

let pages = 0;

/** Makes a page of a cart, with the game's own controls.json apart from `changes`. */
export function buildPage(cart, changes = {}) {
  const game = JSON.parse(readFileSync(new URL('../../cart/controls.json', import.meta.url)));
  const controls = scratchFile('controls.json', JSON.stringify({ ...game, ...changes }));
  const out = join(scratch, `page-${++pages}.html`);
  const built = zx('page', scratchFile('cart.wasm', cart), '--controls', controls, '--out', out);
  assert.equal(built.status, 0, built.stderr);
  return out;
}

/** A gamepad as the browser reports it, with the buttons of these numbers down. */
export const gamepad = (down = [], { buttons = 17, ...rest } = {}) => ({
  id: 'A standard pad',
  mapping: 'standard',
  axes: [0, 0, 0, 0],
  buttons: Array.from({ length: buttons }, (_, i) => ({ pressed: down.includes(i), value: 0 })),
  ...rest,
});
