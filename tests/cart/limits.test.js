// What the console asks of a cart, and the budgets that this one sets itself.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { ABI, CONSOLE_VERSIONS } from '../../tools/host/abi.js';
import { Machine } from '../../tools/host/machine.js';
import { press } from '../host/probe.js';
import { BUILD, CART_PATH, STACK_BYTES, boot, cart, randomPlay } from './cart.js';

const MAX_CALLS_A_FRAME = 2500;

const MAX_TEXTURE_BYTES = 3.5 * 1024 * 1024;

test("the cart is under the console's 4,000,000 bytes", () => {
  assert.ok(statSync(CART_PATH).size < 4_000_000);
});

test('memory is fixed at two pages or fewer', () => {
  assert.ok(cart.pages.initial <= 2);
  assert.equal(cart.pages.maximum, cart.pages.initial);
});

// Loading the cart has already checked the signatures.
test('every import is on both versions of the console', () => {
  assert.ok(cart.imports.length > 0);
  for (const { name } of cart.imports) {
    assert.deepEqual(ABI.get(name)?.versions, CONSOLE_VERSIONS, name);
  }
});

test('no sound plays before tick 8, whatever is pressed', async () => {
  for (const buttons of ['', 'a', 'start', 'down', 'select']) {
    const { machine } = await boot();
    for (let tick = 1; tick < 8; tick++) {
      machine.update(press(tick % 2 ? buttons : ''));
      machine.render();
      assert.ok(!machine.audio.playing().some(Boolean), `pressing "${buttons}", tick ${tick}`);
    }
  }
});

for (const players of [1, 2, 3, 4]) {
  test(`${players}-player play is heard, within budget, and gives no warning`, async (t) => {
    const { machine } = await boot({ players });
    const play = randomPlay(players, players);
    const peak = { calls: 0, batches: 0 };
    const sounds = new Set();
    for (let tick = 0; tick < 4000; tick++) {
      const callsBefore = machine.callCount;
      machine.update(play.next().value);
      peak.batches = Math.max(peak.batches, machine.render().batches.length);
      peak.calls = Math.max(peak.calls, machine.callCount - callsBefore);
      machine.audio.playing().forEach((sound) => sounds.add(sound));
      machine.audio.step();
    }
    t.diagnostic(`at most ${peak.calls} calls and ${peak.batches} batches in a frame`);
    assert.deepEqual([...machine.warnings.keys(), ...machine.ignoredCalls.keys()], []);
    assert.ok(sounds.size > 5, `only ${sounds.size - 1} sounds`);
    assert.ok(machine.graphics.textureBytes <= MAX_TEXTURE_BYTES);
    if (players === 1) assert.ok(peak.calls <= MAX_CALLS_A_FRAME, `${peak.calls} calls`);
  });
}

test('a quarter of the stack is never used', async (t) => {
  const module = await WebAssembly.compile(readFileSync(join(BUILD, 'keep-stack/plummet.wasm')));
  const PAINT = 0xa5;
  let untouched = STACK_BYTES;
  for (let seed = 0; seed < 24; seed++) {
    const players = 1 + (seed % 4);
    const machine = new Machine({ players, seedRandom: true });
    await machine.instantiate(module);
    machine.memory.fill(PAINT, 0, STACK_BYTES);
    machine.init();
    const play = randomPlay(seed, players, { wander: true });
    for (let tick = 0; tick < 2000; tick++) {
      machine.update(play.next().value);
      if (tick % 16 === 0) machine.render();
    }
    untouched = Math.min(
      untouched,
      machine.memory.findIndex((byte) => byte !== PAINT),
    );
  }
  t.diagnostic(`peak stack use: ${STACK_BYTES - untouched} of ${STACK_BYTES} bytes`);
  assert.ok(
    untouched >= STACK_BYTES / 4 && untouched < STACK_BYTES,
    `${untouched} bytes untouched`,
  );
});
