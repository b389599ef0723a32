// `make new-cart`, and the cart that it writes, outside the checkout.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { ABI, CONSOLE_VERSIONS } from '../../tools/host/abi.js';
import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { randomInput } from '../../tools/host/lab/random-input.js';
import { Raster } from '../../tools/host/raster.js';
import { assertNoneCut, installKiller, makeThroughKills } from './kill.js';
import { Project, ROOT } from './project.js';

const repository = new Project(ROOT);
const home = Project.of([]);
const FOLDER = "games/Jo's $Game";
repository.make(['new-cart', `DIR=~/${FOLDER}`], { HOME: home.folder });
const starter = new Project(home.path(FOLDER));

// In place of `npm ci`, which would fetch the same lock file's packages again.
fs.symlinkSync(repository.path('node_modules'), starter.path('node_modules'));

function built() {
  assert.doesNotMatch(starter.make(), /warning/);
  return loadCart(starter.read('build/jo-s-game.wasm'));
}

test('it builds with no warning into one page of memory, and draws and sounds', async () => {
  const { module, pages } = await built();
  assert.equal(pages.maximum, 1);

  const machine = new Machine({ players: 4 });
  let beep = 0;
  machine.calls.play_sound = (sound) => void (beep = sound);
  await machine.instantiate(module);
  machine.init();
  const inputs = randomInput(1, 4);
  while (!beep && machine.tick < 20000) machine.update(inputs.next().value);
  assert.equal(beep, 1);

  const frame = machine.render();
  assert.equal(new Set(frame.batches.map(({ texture }) => texture)).size, 3);
  assert.equal(new Set(new Uint32Array(new Raster().paint(frame).buffer)).size, 7);
  assert.deepEqual([...machine.warnings.keys(), ...machine.ignoredCalls.keys()], []);
});

test('it has a page under its own id', () => {
  starter.make(['page']);
  assert.match(starter.read('build/jo-s-game.html', 'utf8'), /"id":"jo-s-game"/);
  assert.equal(JSON.parse(starter.read('build/manifest.json', 'utf8')).id, 'jo-s-game');
});

test("it is in sync, and its README's desync is reported by field", () => {
  assert.match(starter.make(['test']), /in sync: 3600 ticks, 4-player/);
  const source = starter.read('main.c', 'utf8');
  starter.write('main.c', source.replace('ZX_RENDER {', '$& state.coin_x++;'));
  assert.match(starter.makeFails(['test']), /state\.coin_x/);
  starter.write('main.c', source);
});

test('zx.h declares every 2D, input, audio and save call as the console has it', async () => {
  const names = [...starter.read('zx.h', 'utf8').matchAll(/ ZX\((\w+)\)\(/g)].map(([, n]) => n);
  const addresses = names.map((name) => `zx_${name}`).join();
  starter.write(
    'all.c',
    `#include "zx.h"\nvoid *all[] = {${addresses}};
     __attribute__((export_name("all"))) void *get_all(void) { return all; }`,
  );
  const { imports } = await built();
  assert.equal(imports.length, names.length);
  for (const { name, signature } of imports) {
    assert.equal(signature, ABI.get(name).signature, name);
    assert.deepEqual(ABI.get(name).versions, CONSOLE_VERSIONS, name);
  }
  const wanted =
    /sprite|draw_(rect|line)|circle|text(_|$)|font|button|stick|trigger_[lr]|sound|channel|music|tracker|^(save|load|delete)$/;
  const lacking = [...ABI.keys()].filter((name) => wanted.test(name) && !names.includes(name));
  assert.deepEqual(lacking, []);
});

test('a make that is killed, or a deleted source, leaves no broken or stale cart', async () => {
  const CART = 'build/jo-s-game.wasm';
  const exported = () => WebAssembly.Module.exports(new WebAssembly.Module(starter.read(CART)));
  starter.write('extra.c', '__attribute__((export_name("extra"))) void extra(void) {}\n');
  starter.write('manifest.json', starter.read('manifest.json'));
  const outputs = [CART, 'build/cart/main.o', 'build/cart/extra.o', 'build/manifest.json'];
  const kills = await makeThroughKills(starter, [], () => assertNoneCut(starter, outputs));
  assert.ok(kills >= 4, `only ${kills} kills`);
  assert.ok(exported().some(({ name }) => name === 'extra'));

  const env = installKiller(starter, { harmless: true });
  assert.doesNotMatch(starter.make([], env), /CC|LINK/);
  fs.rmSync(starter.path('extra.c'));
  starter.make([], env);
  assert.ok(!exported().some(({ name }) => name === 'extra'));
});

test('its clean leaves the files that make did not write', () => {
  starter.write('build/best.ncrs', 'mine');
  starter.make(['clean']);
  assert.deepEqual(starter.files('build'), ['build/best.ncrs']);
});

test('an empty folder is filled, and nothing else is left beside it', () => {
  fs.mkdirSync(home.path('parent/empty'), { recursive: true });
  repository.make(['new-cart', `DIR=${home.path('parent/empty')}/.`]);
  assert.match(home.read('parent/empty/manifest.json', 'utf8'), /"empty"/);
  const hidden = fs.readdirSync(home.path('parent/empty')).filter((name) => name[0] === '.');
  assert.deepEqual([hidden, fs.readdirSync(home.path('parent'))], [['.gitignore'], ['empty']]);
});

test('it overwrites nothing, and asks for a folder', () => {
  home.write('notes/.hidden', 'mine');
  for (const target of ['notes', 'notes/.hidden']) {
    assert.match(repository.makeFails(['new-cart', `DIR=${home.path(target)}`]), /there already/);
  }
  const roundabout = (way) => repository.makeFails(['new-cart', `DIR=${home.folder}/${way}`]);
  assert.match(roundabout('typo/../notes'), /there is no folder .*typo;/);
  assert.ok(!home.has('typo'));
  fs.mkdirSync(home.path('elsewhere'));
  fs.symlinkSync(home.path('games'), home.path('elsewhere/link'));
  assert.match(roundabout('elsewhere/link/../notes'), /there already/);
  assert.deepEqual(fs.readdirSync(home.path('notes')), ['.hidden']);
  assert.equal(home.read('notes/.hidden', 'utf8'), 'mine');
  assert.match(repository.makeFails(['new-cart']), /name a new folder/);
  const unknown = ['new-cart', `DIR=${home.path('new')}`, 'TEMPLATE=../src'];
  assert.match(repository.makeFails(unknown), /no template '..\/src'; there are: plain platformer/);
});
