// Follows docs/tutorial.md, step by step, and looks at what each step promises.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { Raster } from '../../tools/host/raster.js';
import { press } from '../host/probe.js';
import { newCart } from './new-cart.js';
import { Project, ROOT } from './project.js';

const repository = new Project(ROOT);
const steps = repository.read('docs/tutorial.md', 'utf8').split(/^## /m).slice(1);
const cart = newCart('my-game');
fs.cpSync(repository.path('templates/platformer/assets'), cart.path('assets'), { recursive: true });

function applyHunk(source, hunk) {
  const side = (left) => hunk.replace(new RegExp(`^[${left}].*\\n`, 'gm'), '').replace(/^./gm, '');
  const parts = source.split(side('+'));
  assert.equal(parts.length, 2, `this has no one place in main.c:\n${hunk}`);
  return parts.join(side('-'));
}

function follow(number) {
  const [, language, code] = steps[number - 1].match(/^```(c|diff)\n([^]*?)^```/m);
  const source = cart.read('main.c', 'utf8');
  cart.write('main.c', language === 'c' ? code : code.split('@@\n').reduce(applyHunk, source));
  assert.doesNotMatch(cart.make(), /warning/);
}

/** Runs right, over the first three coins. */
async function play({ jumps = false, saves = new Map(), ticks = 160 } = {}) {
  const { module } = await loadCart(cart.read('build/my-game.wasm'));
  const machine = new Machine({ saves });
  const clips = new Set();
  machine.calls.channel_play = (_, clip) => void clips.add(clip);
  await machine.instantiate(module);
  machine.init();
  for (let tick = 0; tick < ticks; tick++) {
    machine.update(press(tick > 155 ? '' : jumps && tick === 150 ? 'right+a' : 'right'));
  }
  const pixels = new Raster().paint(machine.render());
  assert.deepEqual([...machine.warnings.keys()], []);
  return { pixels, colors: new Set(new Uint32Array(pixels.buffer)).size, clips };
}

const differ = (a, b) => !Buffer.from(a.pixels).equals(Buffer.from(b.pixels));

test('1: the cart builds with the borrowed art', () => {
  assert.match(steps[0], /^cp -R templates\/platformer\/assets \.\.\/my-game$/m);
  assert.doesNotMatch(cart.make(), /warning/);
});

test('2: a figure slides on a blue sky', async () => {
  follow(2);
  const seen = await play();
  assert.equal(seen.colors, 4);
  assert.ok(differ(seen, await play({ ticks: 1 })));
});

test('3: there are hills, and no jumping yet', async () => {
  follow(3);
  const seen = await play();
  assert.ok(seen.colors > 10);
  assert.ok(!differ(seen, await play({ jumps: true })));
});

test('4: the figure jumps', async () => {
  follow(4);
  assert.ok(differ(await play(), await play({ jumps: true })));
});

test('5: coins are counted, and there is sound', async () => {
  const before = await play();
  follow(5);
  const after = await play();
  assert.ok(differ(before, after));
  assert.ok(before.clips.size === 0 && after.clips.size > 3);
});

test('6: the desync is named as the tutorial says', () => {
  follow(6);
  const log = cart.makeFails(['test']);
  for (const words of ['render() changed the state', 'game.tick']) {
    assert.ok(log.includes(words) && steps[5].includes(words), log);
  }
});

test('7: the best score is saved and shown, and the cart is in sync', async () => {
  follow(7);
  const saves = new Map();
  await play({ saves, ticks: 300 });
  assert.equal(Buffer.from(saves.get(0)).readUInt32LE(18), 3);
  assert.ok(differ(await play({ ticks: 1 }), await play({ ticks: 1, saves })));
  assert.match(cart.make(['test']), /in sync: 3600 ticks, 4-player/);
  assert.equal(steps.length, 8);
});
