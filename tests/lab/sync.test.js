// Small carts with one fault each: `zx sync` must name its kind, its tick and its address.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { assertFails, probeCart, scratch, scratchFile, zx } from '../host/probe.js';
import { zxJson } from './lab.js';

const FAULT_TICK = 37;
const ADDRESS = 0x1234;

const fromTick = (code, tick = FAULT_TICK) =>
  `(if (i64.ge_u (call $tick_count) (i64.const ${tick})) (then ${code}))`;
const store = (value) => `(i32.store8 (i32.const ${ADDRESS}) ${value})`;
const loadSave = (at) => `(drop (call $load (i32.const 0) (i32.const ${at}) (i32.const 1)))`;
const countInGlobal = '(global.set $g (i32.add (global.get $g) (i32.const 1)))';
const GLOBAL = '(global $g (mut i32) (i32.const 0))';

// Sound in itself: it sums both players' buttons and the console's random numbers.
const PLAY = `(i32.store (i32.const 64) (i32.add (i32.load (i32.const 64)) (i32.add (call $random)
  (i32.add (call $buttons_pressed (i32.const 0)) (call $buttons_held (i32.const 1))))))`;

function cartFile({ imports = [], update = '', ...parts }) {
  const always = ['tick_count', 'random', 'buttons_pressed', 'buttons_held'];
  return scratchFile(
    'cart.wasm',
    probeCart({ ...parts, imports: [...always, ...imports], update: PLAY + update }),
  );
}

const FAULTS = {
  'render() writes memory': ['render', { render: fromTick(store('(i32.const 1)')) }],
  'render() writes memory only for a guest': [
    'render',
    {
      imports: ['local_player_mask'],
      render: fromTick(store('(i32.eq (call $local_player_mask) (i32.const 2))')),
    },
  ],
  'update() counts in a global': [
    'outside-memory',
    { extra: GLOBAL, update: fromTick(countInGlobal + store('(global.get $g)')) },
  ],
  'render() leaves a global for update()': [
    'outside-memory',
    { extra: GLOBAL, render: countInGlobal, update: fromTick(store('(global.get $g)')) },
  ],
  'update() asks who is local': [
    'local-player',
    { imports: ['local_player_mask'], update: fromTick(store('(call $local_player_mask)')) },
  ],
  'update() loads a save': ['saves', { imports: ['load'], update: fromTick(loadSave(ADDRESS)) }],
  'update() trusts only a save of its own': [
    'saves',
    {
      imports: ['load', 'save'],
      extra: '(data (i32.const 0) "\\07")',
      update:
        fromTick('(drop (call $save (i32.const 0) (i32.const 0) (i32.const 1)))', 100) +
        `(if (i64.eq (call $tick_count) (i64.const ${FAULT_TICK})) (then ${loadSave(ADDRESS)}
          ${store(`(i32.eq (i32.load8_u (i32.const ${ADDRESS})) (i32.const 7))`)}))`,
    },
  ],
  'update() reads a playhead': [
    'playhead',
    {
      imports: ['load_sound', 'music_play', 'music_position'],
      init: '(call $music_play (call $load_sound (i32.const 0) (i32.const 60000)) (f32.const 1) (i32.const 1))',
      update: fromTick(store('(i32.ne (call $music_position) (i32.const 0))')),
    },
  ],
};

for (const [name, [cause, parts]] of Object.entries(FAULTS)) {
  test(`caught: ${name}`, () => {
    const cart = cartFile(parts);
    const { status, desync } = zxJson('sync', cart, '--ticks', 120);
    assert.deepEqual(
      [status, desync.cause, desync.blame, desync.tick],
      [1, cause, 'cart', FAULT_TICK],
    );
    const [{ address, expected, actual }, ...others] = desync.differences;
    assert.deepEqual([address, others], [ADDRESS, []]);
    assert.notEqual(expected, actual);

    const again = zxJson(...desync.reproduce.split(' ').slice(1)).desync;
    assert.deepEqual([again.tick, again.differences], [desync.tick, desync.differences]);
  });
}

test('caught: render() draws a random number, and update() grows memory', () => {
  const draws = zxJson('sync', cartFile({ render: fromTick('(drop (call $random))') })).desync;
  assert.deepEqual(
    [draws.cause, draws.tick, draws.differences[0].field],
    ['render', FAULT_TICK, 'console.generator'],
  );

  const growing = cartFile({ update: fromTick('(drop (memory.grow (i32.const 1)))') });
  for (const command of ['sync', 'net']) {
    const { cause, tick } = zxJson(command, growing).desync;
    assert.deepEqual([cause, tick], ['memory-growth', FAULT_TICK]);
  }
});

test('--draw-all catches a guest whose render() writes on one tick only', () => {
  const render = `(if (i64.eq (call $tick_count) (i64.const ${FAULT_TICK})) (then
    ${store('(i32.eq (call $local_player_mask) (i32.const 2))')}))`;
  const cart = cartFile({ imports: ['local_player_mask'], render });
  const { cause, tick } = zxJson('sync', cart, '--draw-all').desync;
  assert.deepEqual([cause, tick], ['render', FAULT_TICK]);
});

test('a sound cart passes at every depth, and the calls without effect are listed', () => {
  const cart = cartFile({ imports: ['draw_epu'], render: '(call $draw_epu)' });
  for (const depth of [1, 8]) {
    const { status, ok, ticks, ignoredCalls } = zxJson(
      'sync',
      cart,
      '--ticks',
      300,
      '--depth',
      depth,
    );
    assert.deepEqual([status, ok, ticks, ignoredCalls], [0, true, 300, ['draw_epu']]);
  }
});

test('a cart is not warned of busy channels by a test that plays no sound', () => {
  const update = '(call $play_sound (i32.const 1) (f32.const 1) (f32.const 0))';
  const cart = cartFile({ imports: ['play_sound'], update });
  assert.deepEqual(zxJson('sync', cart, '--ticks', 30).warnings, []);
});

test('net does not pass a cart whose memory grows only on a wrong guess', () => {
  // Player 2 holds A for one tick, so only a guess has it held for two.
  const update = `(if (i32.gt_u (call $buttons_held (i32.const 1)) (call $buttons_pressed (i32.const 1)))
    (then (drop (memory.grow (i32.const 1)))))`;
  const script = scratchFile(
    'tap.ncrs',
    'console = "zx"\nplayers = 2\nframes = [{ f = 20, p2 = "a" }, { f = 60 }]',
  );
  const link = ['--jitter', 0, '--loss', 0];
  const { status, desync } = zxJson('net', cartFile({ update }), '--replay', script, ...link);
  assert.deepEqual([status, desync?.cause], [1, 'memory-growth']);
});

test('net blames the cart, not the host, for a fault that sync finds too', () => {
  const { desync } = zxJson('net', cartFile(FAULTS['update() asks who is local'][1]));
  assert.deepEqual([desync.cause, desync.blame, desync.tick], ['local-player', 'cart', FAULT_TICK]);
});

test('dead stack is called that, and --ignore-stack looks past it and nothing else', () => {
  const extra = '(global $sp (mut i32) (i32.const 64)) (data (i32.const 128) "x")';
  const render = '(i32.store (i32.const 60) (i32.const 1))';
  const cart = cartFile({ extra, render });
  assert.match(
    zx('sync', cart).stdout,
    /DESYNC at tick 1: render[^]*0x00003c +\(dead stack\) +0 +1\n[^]*--ignore-stack/,
  );
  assert.equal(zxJson('sync', cart, '--ignore-stack', '--ticks', 60).status, 0);

  const worse = cartFile({ extra, render: render + fromTick(store('(i32.const 1)')) });
  const { tick, differences } = zxJson('sync', worse, '--ignore-stack').desync;
  assert.deepEqual([tick, differences.map(({ address }) => address)], [FAULT_TICK, [ADDRESS]]);
  assertFails(zx('sync', cartFile({}), '--ignore-stack'), 2, /stack is lowest/);
});

test('a script that is already there is not overwritten', () => {
  scratchFile('kept.ncrs', 'mine');
  const cart = cartFile(FAULTS['render() writes memory'][1]);
  assert.equal(zxJson('sync', cart, '--out', 'kept.ncrs').desync.script, 'kept-2.ncrs');
  assert.equal(readFileSync(join(scratch, 'kept.ncrs'), 'utf8'), 'mine');
});

test('a script that cannot be written does not cost the report', () => {
  const cart = cartFile(FAULTS['render() writes memory'][1]);
  const given = scratchFile('given.ncrs', 'console = "zx"\nframes = [{ f = 50 }]');
  const { status, desync } = zxJson('sync', cart, '--replay', given, '--out', 'cart.wasm/a.ncrs');
  assert.deepEqual([status, desync.tick, desync.script], [1, FAULT_TICK, null]);
  assert.match(desync.notes.join(), /cannot write: not a directory/);
  assert.match(desync.reproduce, /--replay \S*given.ncrs/);
});
