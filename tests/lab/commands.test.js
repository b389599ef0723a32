// `replay` and `wav`, the faults of `net`, and what every command does with bad input.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import wavefile from 'wavefile';

import { MAX_SCRIPT_BYTES } from '../../tools/host/script.js';
import { CART_PATH, boot } from '../cart/cart.js';
import { assemble, assertFails, probeCart, scratch, scratchFile, zx } from '../host/probe.js';
import { zxJson } from './lab.js';

const script = (...frames) =>
  scratchFile(
    'run.ncrs',
    `console = "zx"\nframes = [\n${frames.map((frame) => `{ ${frame} },\n`).join('')}]`,
  );

// Watches "count", which A adds one to, and offers an action "Add" with a parameter "count".
const COUNTER = scratchFile(
  'counter.wasm',
  probeCart({
    imports: ['debug_watch_i32', 'debug_action_begin', 'debug_action_param_i32', 'button_held'],
    extra: `(data (i32.const 0) "countAdd") (export "Add" (func $add))
      (func $add (param $n i32) (i32.store (i32.const 16) (i32.add (i32.load (i32.const 16)) (local.get $n))))`,
    init: `(call $debug_watch_i32 (i32.const 0) (i32.const 5) (i32.const 16))
      (call $debug_action_begin (i32.const 5) (i32.const 3) (i32.const 5) (i32.const 3))
      (call $debug_action_param_i32 (i32.const 0) (i32.const 5) (i32.const 100))`,
    update: '(call $add (call $button_held (i32.const 0) (i32.const 4)))',
  }),
);

/** Each command that runs a script, as arguments. */
const everyCommand = (cart, file) => [
  ['replay', cart, file],
  ['sync', cart, '--replay', file],
  ['net', cart, '--replay', file],
  ['wav', cart, '--replay', file, '--out', 'out.wav'],
  ['shot', cart, '--replay', file, '--out', 'out'],
];

test('replay acts, then updates, then asserts, then snaps', () => {
  const file = script(
    'f = 0, p1 = "a", assert = "$count == 1", snap = true',
    'f = 1, action = "Add", assert = "$count >= 101"',
    'f = 2, action = "Add", action_params = { count = -200 }, assert = "$count < $prev_count", snap = true',
    'f = 3, assert = "$count != $prev_count"',
  );
  const { status, checks, snaps } = zxJson('replay', COUNTER, file);
  assert.deepEqual([status, checks.map(({ passed }) => passed)], [1, [true, true, true, false]]);
  assert.deepEqual(
    snaps.map(({ values }) => values.count),
    [1, -99],
  );
  assert.match(
    zx('replay', COUNTER, file).stdout,
    /run.ncrs:6: FAILED at frame 3: .*\$count is -99/,
  );
});

test('a name that the cart lacks is an error with its line', () => {
  for (const [cart, frame, message] of [
    [COUNTER, 'assert = "$cuont > 1"', /no watched variable "cuont" \(known: count\)/],
    [COUNTER, 'assert = "$count > $prev_count"', /needs a snap/],
    [COUNTER, 'action = "Warp"', /no action "Warp"/],
    [COUNTER, 'action = "Add", action_params = { n = 1 }', /no parameter "n"/],
  ]) {
    assertFails(
      zx('replay', cart, script(`f = 5, ${frame}`)),
      2,
      new RegExp(`run.ncrs:3: .*${message.source}`),
    );
  }
});

test("the game's watches follow play", () => {
  const file = script(
    'f = 0, p1 = "a"',
    'f = 100, snap = true, assert = "$floor == 1"',
    'f = 101, p1 = "x", assert = "$tick == 102"',
    'f = 110, assert = "$p1/bombs < $prev_bombs"',
  );
  const { status, snaps, log } = zxJson('replay', CART_PATH, file);
  assert.equal(status, 0);
  assert.match(log[0], new RegExp(`seed=0*${snaps[0].values.seed.toString(16)} `));
});

test('values are editable only when every player is local, and memory is the same either way', async () => {
  const [couch, online] = [await boot({ players: 2 }), await boot({ players: 2, localMask: 2 })];
  const editable = ({ machine }) =>
    [...machine.inspector.variables].filter(([, each]) => each.editable).map(([name]) => name);
  assert.ok(editable(couch).includes('p2/health'));
  assert.deepEqual(editable(online), []);
  assert.deepEqual(online.machine.inspector.values(), couch.machine.inspector.values());
  assert.ok(Buffer.compare(online.machine.memory, couch.machine.memory) === 0);
});

test("every command refuses a script from another version of the game's generator", () => {
  const [, version] = readFileSync('src/game/gen/version.h', 'utf8').match(
    /GENERATOR_VERSION (\d+)/,
  );
  assert.equal(
    zx('replay', CART_PATH, script(`f = 0, assert = "$generator == ${version}"`)).status,
    0,
  );
  const message = new RegExp(
    `run.ncrs:3: the script needs \\$generator == 0, but \\$generator is ${version},`,
  );
  for (const args of everyCommand(CART_PATH, script('f = 0, assert = "$generator == 0"'))) {
    assertFails(zx(...args), 2, message);
  }
});

test('wav writes what each side plays, from the tick that starts it', () => {
  const cart = probeCart({
    imports: ['load_sound', 'channel_play', 'buttons_held'],
    extra: `(data (i32.const 0) "${'\\00\\40'.repeat(735)}")`,
    init: '(drop (call $load_sound (i32.const 0) (i32.const 1470)))',
    update: `(if (call $buttons_held (i32.const 0)) (then
      (call $channel_play (i32.const 0) (i32.const 1) (f32.const 1) (f32.const -1) (i32.const 0))))`,
  });
  const file = script('f = 2, p1 = "a"', 'f = 5');
  const { peak, seconds } = zxJson(
    'wav',
    scratchFile('beep.wasm', cart),
    '--replay',
    file,
    '--out',
    'a/b.wav',
  );
  assert.deepEqual([peak, seconds], [0.5, 0.1]);
  const sound = new wavefile.WaveFile(readFileSync(join(scratch, 'a/b.wav')));
  const [left, right] = sound.getSamples();
  assert.deepEqual([sound.fmt.sampleRate, left.length], [44100, 6 * 735]);
  assert.deepEqual(
    [left.indexOf(16384), left.lastIndexOf(16384), right.some(Boolean)],
    [2 * 735, 4 * 735 - 1, false],
  );
});

test("each fault of a host is named, on its peer, and the report's command repeats it", () => {
  for (const [fault, cause, field] of [
    ['stale-snapshot', 'stale-snapshot', 'root.state.app.tick'],
    ['generator', 'generator', 'root.state.app.entropy'],
    ['dropped-input', 'input', 'console.input.p'],
  ]) {
    const { status, desync } = zxJson('net', CART_PATH, '--peers', 3, '--fault', fault);
    assert.deepEqual(
      [status, desync.cause, desync.blame, desync.where],
      [1, cause, 'host', 'peer 3'],
    );
    assert.ok(desync.tick > 120 && desync.tick < 180);
    assert.ok(desync.differences.some((each) => each.field.startsWith(field)));
    assert.deepEqual(zxJson(...desync.reproduce.split(' ').slice(1)).desync, desync);
  }
  assertFails(zx('net', COUNTER, '--fault', 'generator', '--ticks', '10'), 2, /had no effect/);
});

test('bad files and bad carts each get a clear error', () => {
  const good = scratchFile('good.ncrs', 'console = "zx"\nframes = [{ f = 9 }]');
  const atTick3 = (code) =>
    probeCart({
      imports: ['tick_count'],
      update: `(if (i64.eq (call $tick_count) (i64.const 3)) (then ${code}))`,
    });
  const hangs = '(loop $again (br $again))';
  for (const [cart, file, status, message] of [
    [scratchFile('text.wasm', 'hello'), good, 2, /text.wasm: not a WebAssembly file/],
    [
      scratchFile('trap.wasm', atTick3('(unreachable)')),
      good,
      1,
      /trapped in update\(\) at tick 3/,
    ],
    [scratchFile('hang.wasm', atTick3(hangs)), good, 1, /did not return within 0.5 s at tick 3/],
    [
      COUNTER,
      scratchFile('big.ncrs', ' '.repeat(MAX_SCRIPT_BYTES + 1)),
      2,
      /big.ncrs: over the limit/,
    ],
    [COUNTER, script('f = 1, p1 = "jump"'), 2, /run.ncrs:3: unknown button "jump"/],
  ]) {
    for (const args of everyCommand(cart, file).slice(0, 4))
      assertFails(zx(...args, '--timeout', '0.5'), status, message);
  }
  const start = assemble(
    `(memory $0 1) (export "memory" (memory $0)) (func $start ${hangs}) (start $start)`,
  );
  assertFails(
    zx('sync', scratchFile('start.wasm', start), '--timeout', '0.5'),
    1,
    /did not return .* tick 0/,
  );
  assert.deepEqual(zxJson('sync', 'text.wasm').ok, false);
});

test('bad usage exits with 2', () => {
  for (const [args, message] of [
    [['sync', '--depth', '9'], /1 to 8/],
    [['sync', '--ticks', ''], /whole number/],
    [['sync', '--seed', '1', '--replay', 'x'], /cannot be used with/],
    [['net', '--loss', '100'], /0 to 90/],
    [['net', '--peers', '3', '--players', '2'], /too few/],
    [['net', '--fault-tick', '9'], /needs a --fault/],
    [['net', '--fault', 'gremlins'], /stale-snapshot/],
  ]) {
    assertFails(zx(...args, COUNTER), 2, message);
  }
});
