// Runs the console's own player, with data folders of its own. `make console-test` gives it a display.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { CART_PATH } from '../../cart/cart.js';
import { scratch } from '../../host/probe.js';
import { encodeSaveFile } from './save-file.js';

const PLAYER = process.env.NETHERCORE_ZX || 'nethercore-zx';
const TIMEOUT_MS = 20 * 60 * 1000;

// After any of these the player stays on an error screen, or exits with 0.
const FAILURE = /.*(Game error:|Failed to initialize window).*/;

/** The main version slips ticks in a replay, and fails its sync test with any cart. */
export const isNewer = execFileSync(PLAYER, ['--help'], { encoding: 'utf8' }).includes(
  '--exit-after-frames',
);

// Mesa's software renderer then draws nothing, which lets the player keep up 60 ticks a second.
export const NO_PICTURE = { LP_NO_RAST: '1', LP_NUM_THREADS: '0' };

// The player files a cart's saves under the id in the manifest beside it.
const GAME_ID = 'plummet';
const MANIFEST = {
  id: GAME_ID,
  title: 'Plummet',
  author: 'test',
  version: '0.0.0',
  downloaded_at: '2025-01-01T00:00:00Z',
};

/** `saves` is what each slot holds at power-on, as in a script: the player ignores a script's own. */
export function startPlayer(args, { config, environment, saves, cart = CART_PATH } = {}) {
  const folder = mkdtempSync(join(scratch, 'player-'));
  const cartPath = join(folder, 'plummet.wasm');
  copyFileSync(cart, cartPath);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(MANIFEST));
  const savePath = join(folder, `nethercore/saves/zx/${GAME_ID}.ncsav`);
  mkdirSync(dirname(savePath), { recursive: true });
  if (saves?.size) writeFileSync(savePath, encodeSaveFile(saves));
  if (config) writeFileSync(join(folder, 'nethercore/config.toml'), config);
  const own = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, RUST_LOG: 'info' };
  const env = { ...process.env, ...own, ...environment };
  delete env.WAYLAND_DISPLAY;
  const child = spawn(PLAYER, [cartPath, ...args.map(String)], {
    cwd: folder,
    env,
    timeout: TIMEOUT_MS,
  });
  const player = { child, folder, savePath, log: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      player.log += text;
      if (FAILURE.test(text)) child.kill();
    });
  }
  return player;
}

export const assertNoFailure = ({ log }) => assert.equal(log.match(FAILURE)?.[0], undefined);

export async function runPlayer(args, options) {
  const player = startPlayer(args, options);
  const [status] = await player.closed;
  assertNoFailure(player);
  assert.equal(status, 0, player.log.slice(-1000));
  return player;
}
