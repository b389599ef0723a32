// After any export, every byte of memory depends on the players' inputs alone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { PAD_BYTES } from '../../tools/host/pad.js';
import { dice, scratch, scratchFile } from '../host/probe.js';
import { scriptInput } from '../../tools/host/script.js';
import {
  CART_PATH,
  MAX_ROLLBACK,
  STACK_BYTES,
  assertSameMemory,
  boot,
  cart,
  randomPlay,
} from './cart.js';
import { replays } from './replays.js';

function present(machine, renders) {
  for (let i = 0; i < renders; i++) {
    machine.render();
    machine.audio.step();
  }
}

/** A peer that guesses the others' last 1 to 8 inputs wrongly at every tick, then corrects them. */
async function rollingPeer(local) {
  const { machine } = await boot({ players: 4, localMask: 1 << local, blind: true });
  const roll = dice(local);
  const guesses = randomPlay(-1 - local, 4);
  const snapshots = [machine.snapshot()];
  const slot = (tick) => tick % (MAX_ROLLBACK + 1);
  const sometimes = () => (roll(8) === 0 ? 1 + roll(3) : 0);

  return function advance(inputs) {
    const from = Math.max(0, inputs.length - 1 - roll(MAX_ROLLBACK));
    machine.restore(snapshots[slot(from)]);
    for (const input of inputs.slice(from)) {
      const guess = guesses.next().value.slice(); // an idle input is one shared array
      guess.set(input.subarray(local * PAD_BYTES, (local + 1) * PAD_BYTES), local * PAD_BYTES);
      machine.update(guess);
    }
    present(machine, sometimes());
    machine.restore(snapshots[slot(from)]);
    for (const input of inputs.slice(from)) {
      machine.update(input);
      snapshots[slot(machine.tick)] = machine.snapshot(snapshots[slot(machine.tick)]);
    }
    present(machine, sometimes());
    return machine;
  };
}

/** Returns the events of the straight run. */
async function assertPeersKeepUp(play, ticks) {
  const straight = await boot({ players: 4 });
  const peers = await Promise.all([0, 1, 2, 3].map(rollingPeer));
  const inputs = [];
  while (inputs.length < ticks) {
    inputs.push(play(inputs.length));
    straight.machine.update(inputs.at(-1));
    peers.forEach((advance, i) => assertSameMemory(advance(inputs), straight.machine, `peer ${i}`));
  }
  return straight.events;
}

test('four peers that roll back at every tick equal a straight run for 20,000 ticks', async (t) => {
  const random = randomPlay(0, 4);
  const events = await assertPeersKeepUp(() => random.next().value, 20000);
  const [floors, deaths] = ['floor', 'death'].map((name) => events(name).length);
  t.diagnostic(`${floors} floors entered, ${deaths} runs lost`);
  assert.ok(floors >= 3 && deaths >= 2, `only ${floors} floors and ${deaths} deaths`);
});

// Hardly any random party finds an exit, so player 1 follows a kept route until one is behind them.
test('they also do from one floor to the next', async () => {
  const { script } = replays.find(({ name }) => name === 'calm-mines.ncrs');
  const route = scriptInput(script);
  const random = randomPlay(1, 4);
  const play = (tick) => (tick < script.length ? route : random).next().value;
  const events = await assertPeersKeepUp(play, script.length + 1000);
  assert.ok(events('floor').some(({ floor }) => floor > 1));
});

test('memory is the same whoever is local, whatever is saved and however often it draws', async () => {
  const peers = await Promise.all(
    [0, 1, 3, 1].map(async (renders, local) => {
      const saves = new Map(local ? [[0, new Uint8Array(local * 7).fill(local * 85)]] : []);
      return { renders, ...(await boot({ players: 4, localMask: 1 << local, saves })) };
    }),
  );
  const play = randomPlay(2, 4);
  for (let tick = 0; tick < 2000; tick++) {
    const input = play.next().value;
    for (const [i, { machine, renders }] of peers.entries()) {
      machine.update(input);
      present(machine, renders);
      assertSameMemory(machine, peers[0].machine, `peer ${i}`);
    }
  }
  assert.ok(peers[0].events('floor').length > 0);
});

test('linear memory is the whole state: a fresh instance can take over at every tick', async () => {
  const [unbroken, relay] = [await boot({ players: 2 }), await boot({ players: 2 })];
  const play = randomPlay(3, 2);
  for (let tick = 0; tick < 1500; tick++) {
    const { memory } = relay.machine;
    await relay.machine.instantiate(cart.module);
    assert.notEqual(relay.machine.memory.buffer, memory.buffer);
    relay.machine.memory.set(memory);

    const input = play.next().value;
    for (const { machine } of [unbroken, relay]) machine.update(input);
    assertSameMemory(relay.machine, unbroken.machine, 'the fresh instance');
  }
  assert.ok(unbroken.events('floor').length > 0);
  assert.deepEqual(relay.log, unbroken.log);
});

/** The cart with its mutable global exported as `stack_pointer`. */
function exposeStackPointer() {
  const [text, binary] = ['exposed.wat', 'exposed.wasm'].map((name) => join(scratch, name));
  execFileSync(process.env.WASM_DIS ?? 'wasm-dis', ['--all-features', CART_PATH, '-o', text]);
  const exposed = readFileSync(text, 'utf8').replace(
    /^ \(global (\S+) \(mut .*/m,
    '$& (export "stack_pointer" (global $1))',
  );
  const features = ['bulk-memory', 'sign-ext', 'nontrapping-float-to-int', 'mutable-globals'];
  // binaryen 108 wrongly refuses a passive segment that is larger than memory. compile() validates.
  const flags = ['--validate=none', ...features.map((name) => `--enable-${name}`)];
  const source = scratchFile('exposed.wat', exposed);
  execFileSync(process.env.WASM_AS ?? 'wasm-as', [...flags, source, '-o', binary]);
  return WebAssembly.compile(readFileSync(binary));
}

test('the only mutable global is the stack pointer, and every export puts it back', async () => {
  assert.equal(cart.mutableGlobals.length, 1);
  const { machine } = await boot({ players: 4 }, await exposeStackPointer());
  const seen = new Set([machine.exports.stack_pointer.value]);
  const play = randomPlay(4, 4);
  for (let tick = 0; tick < 2000; tick++) {
    machine.update(play.next().value);
    seen.add(machine.exports.stack_pointer.value);
    machine.render();
    seen.add(machine.exports.stack_pointer.value);
  }
  assert.deepEqual([...seen], [STACK_BYTES]);
});
