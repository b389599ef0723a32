import assert from 'node:assert/strict';
import test from 'node:test';

import { ABI } from '../../tools/host/abi.js';
import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { encodePad, joinPads } from '../../tools/host/pad.js';
import { SAMPLES_PER_TICK } from '../../tools/host/zx/audio.js';
import { importOf, press, probeCart, puppet } from './probe.js';

const A = 4;
const FIRST_DRAWS = [0, 0x602bf3fd, 0xe823a24e];

test('the ABI has the calls of both console versions, and the host invents none', () => {
  const count = (keep) => [...ABI.values()].filter(keep).length;
  const counts = [
    count(({ versions }) => versions.includes('main')),
    count(({ versions }) => versions.includes('newer')),
    count(({ initOnly }) => initOnly),
  ];
  assert.deepEqual(counts, [215, 216, 40]);
  for (const name of Object.keys(new Machine().calls)) assert.ok(ABI.has(name), name);
});

test('a call that the host does not draw is accepted and listed', async () => {
  const { machine, loaded, render } = await puppet({
    init: (zx) => [zx.cube(1, 1, 1), zx.cube(2, 2, 2)],
  });
  assert.deepEqual(loaded, [1, 2]);
  render((zx) => zx.draw_mesh(1));
  assert.deepEqual(Object.fromEntries(machine.ignoredCalls), { cube: 2, draw_mesh: 1 });
});

test('every boot draws the same numbers, and an empty range draws none', async () => {
  const { call } = await puppet();
  assert.equal(call.random_range(5, 5), 5);
  assert.equal(call.random(), FIRST_DRAWS[0]);
  assert.equal(call.random_range(-10, 90), -10 + (FIRST_DRAWS[1] % 100));
  assert.equal(call.random_f32(), Math.fround(FIRST_DRAWS[2] / 2 ** 32));
});

test('seed_random is offered only on request, and zero-extends its seed', async () => {
  const bytes = probeCart({
    extra: '(export "seed" (func $seed_random))',
    header: importOf('seed_random', '(i32)'),
  });
  await assert.rejects(loadCart(bytes), /imports seed_random, which the console lacks/);
  const cart = await loadCart(bytes, { seedRandom: true });
  const machine = await Machine.boot(cart.module, { seedRandom: true });
  machine.exports.seed(-2);
  assert.equal(machine.host.generator[0], 0xfffffffen);
});

test('the tick is 0 in init and 1 in the first update', async () => {
  const { loaded, update } = await puppet({ init: (zx) => zx.tick_count() });
  assert.deepEqual([loaded, update((zx) => zx.tick_count())], [0n, 1n]);
});

test('a press shows for one update, and never in render', async () => {
  const { update, render } = await puppet();
  const read = (zx) => [zx.button_held(0, A), zx.button_pressed(0, A), zx.button_released(0, A)];
  assert.deepEqual(update(read, press('a')), [1, 1, 0]);
  render((zx) => assert.deepEqual(read(zx), [1, 0, 0]));
  assert.deepEqual(update(read, press('a')), [1, 0, 0]);
  assert.deepEqual(update(read), [0, 0, 1]);
});

test('analog input is quantised, and players beyond the count are idle', async () => {
  const { call, update } = await puppet({ players: 2 });
  const pad = encodePad({ buttons: ['start'], lstick: [-0.5, 1], rt: 0.5 });
  update(undefined, joinPads([undefined, pad, pad]));
  assert.deepEqual(
    [call.left_stick_x(1), call.left_stick_y(1), call.trigger_right(1)],
    [-63 / 127, 1, 127 / 255].map(Math.fround),
  );
  assert.deepEqual([call.buttons_held(1), call.buttons_held(2)], [1 << 12, 0]);
});

test('a snapshot holds memory, tick, generator, input and channels, but not saves', async () => {
  const { machine, call, update } = await puppet({ init: (zx) => zx.load_sound(0, 4000) });
  update(undefined, press('a'));
  const snapshot = machine.snapshot();
  const tick = (zx, memory) => {
    const seen = [memory[9]++, zx.tick_count(), zx.elapsed_time(), zx.random()];
    seen.push(zx.button_released(0, A), zx.music_is_playing());
    zx.music_play(1, 1, 0);
    return seen;
  };
  const first = update(tick);
  call.save(0, 0, 3);
  machine.restore(snapshot);
  assert.deepEqual(update(tick), first);
  assert.equal(first[4], 1);
  assert.equal(call.load(0, 100, 10), 3);
});

test('a cart that grows its memory cannot roll back past that', async () => {
  const cart = await loadCart(probeCart({ update: '(drop (memory.grow (i32.const 1)))' }));
  const machine = await Machine.boot(cart.module);
  const snapshot = machine.snapshot();
  machine.update(press());
  assert.throws(() => machine.restore(snapshot), /memory has grown/);
});

test('a cart that is too large to roll back is warned', async () => {
  for (const [pages, warnings] of [
    [62, 0],
    [63, 1],
  ]) {
    const cart = await loadCart(probeCart({ init: `(drop (memory.grow (i32.const ${pages})))` }));
    assert.equal((await Machine.boot(cart.module)).warnings.size, warnings);
  }
});

test('loaders work only in init, and the clear colour is set only once', async () => {
  const { machine, loaded, update } = await puppet({ init: (zx) => zx.load_texture(1, 1, 0) });
  assert.deepEqual([loaded, update((zx) => zx.load_texture(1, 1, 0))], [1, 0]);
  assert.deepEqual([...machine.warnings.keys()], ['load_texture works only in init()']);
  const init = (zx) => [zx.set_clear_color(0), zx.set_clear_color(0)];
  await assert.rejects(puppet({ init }), /trapped in init\(\).*set_clear_color was called twice/);
});

test("a save persists only for a local player, under that player's local rank", async () => {
  const saves = new Map([[0, Uint8Array.of(7, 8)]]);
  const { machine, call } = await puppet({ players: 3, localMask: 0b100, saves });
  assert.deepEqual([call.load(0, 0, 9), call.load(2, 0, 1), machine.memory[0]], [0, 1, 7]);
  assert.deepEqual([call.save(0, 0, 3), call.load(0, 0, 9)], [0, 3]);
  assert.deepEqual([...saves], [[0, Uint8Array.of(7, 8)]]);
  call.save(2, 0, 1);
  assert.deepEqual([...saves], [[0, Uint8Array.of(7)]]);
  assert.deepEqual([call.save(4, 0, 1), call.save(2, 65535, 2), call.delete(2)], [1, 2, 0]);
  assert.equal(saves.size, 0);
});

/** A machine with one sound: 1,000 samples at half of full scale. */
const withSound = () =>
  puppet({
    init(zx, memory) {
      new Int16Array(memory.buffer).fill(16384, 0, 1000);
      zx.load_sound(0, 2000);
    },
  });

function listen(machine) {
  const output = [new Float32Array(SAMPLES_PER_TICK), new Float32Array(SAMPLES_PER_TICK)];
  machine.audio.step(output);
  return output;
}

test('playing the sound that is on a channel does not restart it; stopping first does', async () => {
  for (const stopFirst of [false, true]) {
    const { machine, call } = await withSound();
    for (let tick = 0; tick < 3; tick++) {
      if (stopFirst) call.channel_stop(3);
      call.channel_play(3, 1, 1, 0, 0);
      machine.audio.step();
    }
    assert.equal(machine.audio.playing()[3], stopFirst ? 1 : 0);
  }
});

test('effects pan with equal power, music is at full volume, and sounds end on time', async () => {
  const { machine, call } = await withSound();
  const levels = () => listen(machine).map((side) => Math.round(side[0] * 100));
  call.channel_play(0, 1, 1, 0, 0);
  assert.deepEqual(levels(), [35, 35]);
  call.channel_set(0, 0.5, -1);
  assert.deepEqual(levels(), [25, 0]);
  assert.equal(listen(machine)[0].indexOf(0), 2000 - 2 * SAMPLES_PER_TICK);
  call.music_play(1, 1, 1);
  for (let tick = 0; tick < 9; tick++) assert.ok(listen(machine)[1].every((v) => v === 0.5));
});

test('play_sound takes an idle channel and steals none', async () => {
  const { machine, call } = await withSound();
  machine.audio.step();
  for (let i = 0; i < 17; i++) call.play_sound(1, 1, 0);
  assert.deepEqual(machine.audio.playing(), [...Array(16).fill(1), 0]);
  assert.match([...machine.warnings.keys()].join(), /dropped/);
});
