// The shipped cart, and ways to play it.
import assert from 'node:assert/strict';
import { join } from 'node:path';

import { readCart } from '../../tools/host/cli/files.js';
import { Machine } from '../../tools/host/machine.js';
import { encodePad, joinPads } from '../../tools/host/pad.js';
import { dice, press } from '../host/probe.js';

export const STACK_BYTES = 8192;

export const BUILD = process.env.BUILD ?? 'build';
export const CART_PATH = join(BUILD, 'plummet.wasm');
export const cart = await readCart(CART_PATH, { seedRandom: process.env.HOST_RNG === '1' });

const LOG_LINE =
  /^plummet event=(floor|sync|death|win) tick=([1-9]\d*) seed=([0-9a-f]{8}) floor=(\d+) hash=([0-9a-f]{8})$/;

/** A machine, and its log as it grows. A line of any other form fails the test. */
export async function boot(options = {}, module = cart.module) {
  const log = [];
  const onLog = (line) => {
    assert.match(line, LOG_LINE);
    const [, event, tick, seed, floor, hash] = line.match(LOG_LINE);
    log.push({ event, tick: Number(tick), seed, floor: Number(floor), hash });
  };
  const machine = await Machine.boot(module, { seedRandom: true, onLog, ...options });
  return { machine, log, events: (name) => log.filter(({ event }) => event === name) };
}

// How many times in 1,000 each button is part of a move. Noise on every button would only sit in
// the pause menu; this runs, jumps, fights, digs, dies and starts again.
const ODDS = { a: 450, b: 200, up: 150, down: 150, x: 25, y: 25, lb: 60, start: 3, select: 3 };

/**
 * Endless seeded input: each player holds a random move for a few ticks, then picks another. It
 * opens with A, for an ordinary run, unless it may wander the title's menu and start any kind.
 */
export function* randomPlay(seed, players, { wander = false } = {}) {
  if (!wander) yield press('a');
  const roll = dice(seed);
  const hands = Array.from({ length: players }, () => ({ ticks: 0, heading: 0 }));
  for (;;) {
    for (const hand of hands.filter((each) => each.ticks-- === 0)) {
      if (roll(4) === 0) hand.heading = roll(3) - 1;
      const buttons = Object.keys(ODDS).filter((name) => roll(1000) < ODDS[name]);
      const byStick = roll(5) === 0;
      if (hand.heading && !byStick) buttons.push(hand.heading < 0 ? 'left' : 'right');
      const lstick = byStick ? [hand.heading, roll(201) / 100 - 1] : undefined;
      hand.pad = encodePad({ buttons, lstick });
      hand.ticks = roll(20);
    }
    yield joinPads(hands.map(({ pad }) => pad));
  }
}

export function assertSameMemory(actual, expected, what) {
  if (Buffer.compare(actual.memory, expected.memory) === 0) return;
  const address = actual.memory.findIndex((byte, i) => byte !== expected.memory[i]);
  assert.fail(
    `${what}: memory differs at tick ${expected.tick}, address 0x${address.toString(16)}`,
  );
}
