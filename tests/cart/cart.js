// The shipped cart, and ways to play it.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';

import { readCart } from '../../tools/host/cli/files.js';
import { randomInput } from '../../tools/host/lab/random-input.js';
import { Machine } from '../../tools/host/machine.js';
import { dice, press } from '../host/probe.js';

export const STACK_BYTES = 8192;
export const MAX_ROLLBACK = 8;
export const MAX_BATCHES = 40;

export const BUILD = process.env.BUILD ?? 'build';
export const CART_PATH = resolve(BUILD, 'plummet.wasm');
export const cart = await readCart(CART_PATH, { seedRandom: process.env.HOST_RNG === '1' });

const LOG_LINE =
  /^plummet event=(floor|sync|round|death|win) tick=([1-9]\d*) seed=([0-9a-f]{8}) floor=(\d+) hash=([0-9a-f]{8})$/;

/** A machine, and its log as it grows. Trace aside, any other form of line fails the test. */
export async function boot(options = {}, module = cart.module) {
  const log = [];
  const onLog = (line) => {
    if (line.startsWith('trace ')) return;
    assert.match(line, LOG_LINE);
    const [, event, tick, seed, floor, hash] = line.match(LOG_LINE);
    log.push({ event, tick: Number(tick), seed, floor: Number(floor), hash });
  };
  const machine = await Machine.boot(module, { seedRandom: true, onLog, ...options });
  return { machine, log, events: (name) => log.filter(({ event }) => event === name) };
}

/** The lab's random input. To wander, it first moves down the title's menu, and may start anything. */
export function* randomPlay(seed, players, { wander = false } = {}) {
  for (let row = wander ? dice(seed)(8) : 0; row > 0; row--) yield* [press('down'), press()];
  yield* randomInput(seed, players);
}

export function assertSameMemory(actual, expected, what) {
  if (Buffer.compare(actual.memory, expected.memory) === 0) return;
  const address = actual.memory.findIndex((byte, i) => byte !== expected.memory[i]);
  assert.fail(
    `${what}: memory differs at tick ${expected.tick}, address 0x${address.toString(16)}`,
  );
}
