// A machine that is booted from a record of init() must be just as if it had run init().
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { BUILD, cart } from '../cart/cart.js';
import { press, probeCart, scratchFile } from './probe.js';

const store = (value) => `(i32.store (i32.const 16) ${value})`;

/** Boots a machine, and says whether the cart's own init() ran. */
function boot(module, { replace, ...options } = {}, { inEarnest = false } = {}) {
  const log = [];
  const machine = new Machine({ seedRandom: true, ...options, onLog: (line) => log.push(line) });
  Object.assign(machine.calls, replace);
  const { init } = machine;
  let ran = false;
  machine.init = (...args) => ((ran = true), init.apply(machine, args));
  machine.start(module);
  assert.ok(ran || !inEarnest);
  return { machine, log, ran };
}

function outcome({ machine, log }) {
  machine.update(press('a'));
  const { audio, graphics, inspector, warnings, ignoredCalls, callCount } = machine;
  const frame = machine.render();
  const loaded = [audio.sounds, graphics.textures];
  return [
    machine.snapshot(),
    frame,
    loaded,
    inspector.values(),
    warnings,
    ignoredCalls,
    callCount,
    log,
  ];
}

/** Boots with each of the options in turn. Returns whether init() ran for each. */
async function bootEach(bytes, optionsList) {
  const { module } = await loadCart(bytes, { seedRandom: true });
  const plain = await WebAssembly.compile(bytes); // which never has records
  return optionsList.map((options) => {
    const booted = boot(module, options);
    assert.deepEqual(outcome(booted), outcome(boot(plain, options, { inEarnest: true })));
    return booted.ran;
  });
}

test('the cart runs init() once for each party and set of local players, whatever is saved', async () => {
  const saves = new Map([[0, Uint8Array.of(1, 2, 3)]]);
  const options = [{ players: 2 }, { players: 2, saves }, { players: 2, localMask: 2 }, {}, {}];
  const bytes = readFileSync(join(BUILD, 'plummet.wasm'));
  assert.deepEqual(await bootEach(bytes, options), [true, false, true, true, false]);
});

test('the cart loads the very samples that the sound compiler measured', async () => {
  const PAD_SAMPLES = 3675;
  const hash = createHash('sha1');
  for (const sound of (await Machine.boot(cart.module, { seedRandom: true })).audio.sounds) {
    hash.update(sound.subarray(0, -PAD_SAMPLES));
  }
  assert.ok(readFileSync(join(BUILD, 'gen/clips.h'), 'utf8').includes(`"${hash.digest('hex')}"`));
});

test('a record holds globals, growth, the generator, the log, warnings and what was loaded', async () => {
  const bytes = probeCart({
    imports: ['random', 'log', 'load_sound', 'load_mesh', 'set_clear_color', 'left_stick'],
    extra: '(global $g (mut i32) (i32.const 0)) (data (i32.const 0) "abcdefgh")',
    init: `(drop (call $random)) (global.set $g (call $random))
      (call $log (i32.const 0) (i32.const 4))
      (drop (call $load_sound (i32.const 0) (i32.const 8)))
      (drop (call $load_sound (i32.const 0) (i32.const 7)))
      (drop (call $load_mesh (i32.const 0) (i32.const 0) (i32.const 0)))
      (call $left_stick (i32.const 0) (i32.const 0) (i32.const 4))
      (call $set_clear_color (i32.const 77))
      (drop (memory.grow (i32.const 1))) (i32.store (i32.const 70000) (i32.const 5))`,
    update: store('(i32.add (global.get $g) (call $random))'),
  });
  const options = [{ blind: true }, {}, {}, { players: 3 }];
  assert.deepEqual(await bootEach(bytes, options), [true, true, false, false]);
});

test('an init() that asks who is local runs once for each answer', async () => {
  const bytes = probeCart({
    imports: ['local_player_mask'],
    init: store('(call $local_player_mask)'),
  });
  const options = [1, 2, 1, 3, 2].map((localMask) => ({ players: 2, localMask }));
  assert.deepEqual(await bootEach(bytes, options), [true, true, false, true, false]);
});

test('an init() that loads a save always runs', async () => {
  const init = '(drop (call $load (i32.const 0) (i32.const 16) (i32.const 1)))';
  const options = [1, 2].map((byte) => ({ saves: new Map([[0, Uint8Array.of(byte)]]) }));
  assert.deepEqual(await bootEach(probeCart({ imports: ['load'], init }), options), [true, true]);
});

test('a replaced call is neither recorded nor passed over', async () => {
  const bytes = probeCart({ imports: ['random'], init: store('(call $random)') });
  const replaced = { replace: { random: () => 9 } };
  assert.deepEqual(await bootEach(bytes, [replaced, {}, replaced, {}]), [true, true, true, false]);
});

test('a cart whose start function asks the host always runs init()', async () => {
  const extra = `(func $start ${store('(call $player_count)')}) (start $start)`;
  const bytes = probeCart({ imports: ['player_count'], extra });
  assert.deepEqual(await bootEach(bytes, [{}, { players: 2 }]), [true, true]);
});

test('a cart that can drop a segment, which no record holds, always runs init()', async () => {
  const source = scratchFile(
    'drop.wat',
    `(module (memory $0 1) (export "memory" (memory $0)) (data "a")
      (func $init (data.drop 0)) (export "init" (func $init)))`,
  );
  execFileSync(process.env.WASM_AS ?? 'wasm-as', [
    '--enable-bulk-memory',
    source,
    '-o',
    `${source}.wasm`,
  ]);
  assert.deepEqual(await bootEach(readFileSync(`${source}.wasm`), [{}, {}]), [true, true]);
});
