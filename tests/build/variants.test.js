// The game, built every way that the Makefile allows, is one game that the console can load.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { test } from 'node:test';

import { ABI, CONSOLE_VERSIONS } from '../../tools/host/abi.js';
import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { MAX_PLAYERS, encodePad, joinPads } from '../../tools/host/pad.js';
import { BUILD, PROVEN, Project, ROOT, clang, clangVersions } from './project.js';

const BOOTS = 5;
const TICKS = 1200;
const TICKS_PER_PRESS = 10;
const TICKS_PER_RENDER = 7;
const PLAY_BUTTONS = ['left', 'right', 'down', 'a', 'b', 'x', 'y', 'rb'];

const repository = new Project(ROOT);

/** Builds a variant beside the real cart, whose assets it shares, and returns its bytes. */
function buildVariant(name, ...variables) {
  const folder = path.join(BUILD, 'variants', name);
  repository.make([`BUILD=${BUILD}`, `CART_DIR=${folder}`, ...variables]);
  return repository.read(`${folder}/plummet.wasm`);
}

/** Four players mash buttons, which starts runs, plays them, dies and restarts. */
function inputAt(boot, tick) {
  const press = Math.floor(tick / TICKS_PER_PRESS);
  const masks = [
    ...createHash('sha256').update(`${boot} ${press}`).digest().subarray(0, MAX_PLAYERS),
  ];
  const buttonsOf = (mask) => PLAY_BUTTONS.filter((_, bit) => mask & (1 << bit));
  const tapA = press % 2 ? ['a'] : [];
  return joinPads(masks.map((mask) => encodePad({ buttons: press < 12 ? tapA : buttonsOf(mask) })));
}

/**
 * Boots a cart, plays it and returns its log. The console's own draw, the first of each tick, is
 * pinned: otherwise it would feel a HOST_RNG cart's reseeding, and steer the seeds of later runs.
 */
async function playOnce(module, seedRandom, boot) {
  const log = [];
  const onLog = (line) => log.push(line);
  const machine = new Machine({ players: MAX_PLAYERS, seedRandom, onLog });
  const draw = machine.calls.random_range;
  let lastPinned = 0;
  machine.calls.random_range = (min, max) => {
    if (machine.tick === lastPinned) return draw(min, max);
    lastPinned = machine.tick;
    return min + boot;
  };
  await machine.instantiate(module);
  machine.init();

  for (let tick = 0; tick < TICKS; tick++) {
    machine.update(inputAt(boot, tick));
    if (tick % TICKS_PER_RENDER === 0) machine.render();
  }
  return log;
}

async function play(bytes, { seedRandom = false } = {}) {
  const { module } = await loadCart(bytes, { seedRandom });
  const boots = Array.from({ length: BOOTS }, (_, boot) => playOnce(module, seedRandom, boot));
  return (await Promise.all(boots)).flat();
}

async function assertFitsTheConsole(bytes) {
  const { imports, pages, mutableGlobals } = await loadCart(bytes);
  for (const { name, signature } of imports) {
    assert.equal(signature, ABI.get(name).signature, name);
    assert.deepEqual(ABI.get(name).versions, CONSOLE_VERSIONS, name);
  }
  assert.deepEqual([pages.initial, pages.maximum], [2, 2]);
  assert.equal(mutableGlobals.length, 1);
}

const shipped = repository.read(path.join(BUILD, 'plummet.wasm'));
const shippedLog = await play(shipped);

async function assertSameGame(bytes) {
  await assertFitsTheConsole(bytes);
  assert.deepEqual(await play(bytes), shippedLog);
}

test('the cart fits the console, and the play that variants repeat reaches floors', async () => {
  await assertFitsTheConsole(shipped);
  const hashesOf = (event) =>
    new Set(shippedLog.flatMap((line) => line.match(`event=${event} .* hash=(\\w{8})`)?.[1] ?? []));
  assert.ok(hashesOf('floor').size >= BOOTS);
  assert.ok(hashesOf('sync').size >= BOOTS);
});

const versions = clangVersions();

// A build is the costly part, so each level is paired with another switch or compiler. All are
// still tried, and a failure names the pair to try apart.
const VARIANTS = {
  O0: [], // the replay tests use this build too
  O1: ['LTO='],
  O3: clang(versions.at(-1)),
  Oz: clang(versions[0]),
};

for (const [level, others] of Object.entries(VARIANTS)) {
  const variables = [`OPT=-${level}`, ...others];
  test(`${variables.join(' ')} gives the same game`, () =>
    assertSameGame(buildVariant(level, ...variables)));
}

test("OPT=-Os HOST_RNG=1 makes the same floors with the host's generator", async () => {
  const bytes = buildVariant('Os', 'OPT=-Os', 'HOST_RNG=1');
  await assert.rejects(loadCart(bytes), /imports seed_random/);
  assert.deepEqual(await play(bytes, { seedRandom: true }), shippedLog);
});

test('a build from scratch in another folder, where Node fails, has the same bytes', () => {
  const elsewhere = Project.game();
  elsewhere.script('bin/node', 'exit 1');
  const variables = [PROVEN, `BUILD=${elsewhere.path('out')}`];
  elsewhere.make(variables, { PATH: `${elsewhere.path('bin')}:${process.env.PATH}` });
  assert.equal(elsewhere.make(variables), '', 'a second make has nothing to do');
  assert.ok(elsewhere.read('out/plummet.wasm').equals(shipped));
  elsewhere.make(['clean', ...variables]);
  assert.ok(!elsewhere.has('out'), 'clean knows all that was built');
});
