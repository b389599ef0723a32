// `zx diff` on the logs of a small cart that continues a saved game when every player is local.
import assert from 'node:assert/strict';
import test from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { assertFails, press, probeCart, scratchFile, zx } from '../host/probe.js';
import { zxJson } from './lab.js';

const [SAVE_TICK, READ_TICK, TICKS] = [15, 40, 99];
const LINE = 'trace tick=00 local=0 pads=00,00 game=00000000';
const [TICK_AT, MASK_AT, GAME_AT] = [11, 20, LINE.length - 1];

const digit = (at, value) => `(i32.store8 (i32.const ${at}) (i32.add (i32.const 48) ${value}))`;
const TICK = '(i32.wrap_i64 (call $tick_count))';
const offlineAt = (tick, code) => `(if (i32.and (i32.eq ${TICK} (i32.const ${tick}))
  (i32.eq (call $local_player_mask) (i32.const 3))) (then (drop ${code})))`;

// The save is one digit, which is loaded straight into the hash. Tracing begins at tick 10.
const cartBytes = (more = '') =>
  probeCart({
    imports: ['tick_count', 'local_player_mask', 'load', 'save', 'log'],
    extra: `(data (i32.const 0) "${LINE}5")`,
    update: `${more} ${offlineAt(READ_TICK, `(call $load (i32.const 0) (i32.const ${GAME_AT}) (i32.const 1))`)}
      ${digit(TICK_AT, `(i32.div_u ${TICK} (i32.const 10))`)}
      ${digit(TICK_AT + 1, `(i32.rem_u ${TICK} (i32.const 10))`)}
      ${digit(MASK_AT, '(call $local_player_mask)')}
      (if (i32.ge_u ${TICK} (i32.const 10)) (then (call $log (i32.const 0) (i32.const ${LINE.length}))))
      ${digit(MASK_AT, '(i32.const 0)')}`,
  });
const CART = cartBytes();

async function logOf({ cart = CART, localMask = 3, saved }) {
  let log = `trace from=1 local=${localMask} 9x00,00\n`;
  const saves = new Map(saved && [[0, Buffer.from(saved)]]);
  const onLog = (line) => (log += `${line}\n`);
  const { module } = await loadCart(cart);
  const machine = await Machine.boot(module, { players: 2, localMask, saves, onLog });
  while (machine.tick < TICKS) machine.update(press());
  return log;
}

const files = (a, b, cart = CART) => [
  scratchFile('cart.wasm', cart),
  scratchFile('a.log', a),
  scratchFile('b.log', b),
];
const savesOption = (saved) => [
  '--saves',
  scratchFile('saves.ncrs', `console = "zx"\nsaves = ["${btoa(saved)}"]\nframes = [{ f = 0 }]`),
];

const continued = await logOf({ saved: '7' });

test('an offline log is replayed up to its read, with a note, and compared to its end', () => {
  const { status, replayed, compared, notes } = zxJson('diff', ...files(continued, continued));
  assert.deepEqual([status, replayed, compared], [0, READ_TICK - 1, 82]);
  assert.match(notes.join(), new RegExp(`reads a save by tick ${READ_TICK}.*--saves`));

  const spoilt = continued.replace(/(tick=70 .*game=)0/, '$1f');
  const { desync } = zxJson('diff', ...files(continued, spoilt));
  assert.deepEqual([desync.tick, desync.where, desync.script], [70, 'one of the two', null]);
});

test('--saves lets the replay go on, and the wrong saves are refused', () => {
  const logs = files(continued, continued);
  const { status, replayed, notes } = zxJson('diff', ...logs, ...savesOption('7'));
  assert.deepEqual([status, replayed, notes], [0, TICKS - 8, []]);
  assertFails(zx('diff', ...logs, ...savesOption('8')), 2, /at tick 40, but not with this cart/);
});

test('offline logs from different saves are not passed off as a fault', async () => {
  const logs = files(continued, await logOf({}));
  assertFails(zx('diff', ...logs), 2, /part at tick 40, where the cart reads a save/);
  assert.equal(zxJson('diff', ...logs, ...savesOption('7')).desync.where.slice(-5), 'b.log');
});

test('a log traced only after the read may be of another build, and the error says both', () => {
  const late = `trace from=1 local=3 49x00,00\n${continued.slice(continued.indexOf('trace tick=50'))}`;
  const quiet = cartBytes('(if (i64.lt_u (call $tick_count) (i64.const 40)) (then (return)))');
  assertFails(zx('diff', ...files(late, late, quiet)), 2, /the build that they ran\?.*--saves/);
});

test('online logs are replayed as online, where the cart continues nothing', async () => {
  const save = `(call $save (i32.const 0) (i32.const ${LINE.length}) (i32.const 1))`;
  const cart = cartBytes(offlineAt(SAVE_TICK, save));
  const [a, b] = await Promise.all(
    [1, 2].map((localMask) => logOf({ cart, localMask, saved: '7' })),
  );
  const { status, replayed, notes } = zxJson('diff', ...files(a, b, cart));
  assert.deepEqual([status, replayed, notes], [0, TICKS - 8, []]);
});
