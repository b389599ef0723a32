// The platformer template, as a new cart's author gets it.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

import { randomInput } from '../lab/random-input.js';
import { Machine } from '../machine.js';
import { MAX_PLAYERS } from '../pad.js';
import { timeScene } from './scenes.js';

const TAKES = 24;
const TICKS_BETWEEN_TAKES = 300;

/** @param {string} scratch */
export function makePlatformer(scratch) {
  const folder = join(scratch, 'platformer');
  if (!existsSync(folder)) {
    execFileSync('tools/new-cart', [folder, 'platformer']);
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    execFileSync('make', ['-C', folder], { stdio: 'ignore' });
  }
  return folder;
}

/**
 * Times four players, from moments of a game played at random.
 * @param {string} scratch
 * @param {number} seed
 */
export async function timePlatformer(scratch, seed) {
  const bytes = readFileSync(join(makePlatformer(scratch), 'build/platformer.wasm'));
  const module = await WebAssembly.compile(bytes);
  const machine = await Machine.boot(module, { players: MAX_PLAYERS });
  const inputs = randomInput(seed, MAX_PLAYERS);
  const takes = Array.from({ length: TAKES }, () => {
    for (let i = 0; i < TICKS_BETWEEN_TAKES; i++) machine.update(inputs.next().value);
    return machine.memory.slice();
  });
  return timeScene(module, { players: MAX_PLAYERS, takes, address: 0 });
}
