// Continue, in the shipped cart. tests/game/app/continue_test.c has the rules of what is saved and when.
import assert from 'node:assert/strict';
import test from 'node:test';

import { MAX_ROLLBACK, assertSameMemory, boot } from './cart.js';
import { GIVE_UP, OPEN_OPTIONS, RESET_SAVE, SAVE_AND_QUIT, YES, inputsOf, work } from './menus.js';
import { inputsToFloor } from './replays.js';
import { KILLED, bootWith, decode, keyOf, runOf, saveWithRun, sectionsOf } from './save-file.js';

const watch = (machine, name) => machine.inspector.variables.get(name).read();
const generator = watch((await boot()).machine, 'generator');

const EXPLORER = { gold: 4321, health: 7, bombs: 5, ropes: 6 };
const SOLO = saveWithRun({ floor: 6, generator, players: [EXPLORER] });
const PAIR = saveWithRun({ floor: 6, generator, players: [EXPLORER, { health: 1 }] });

const standing = (machine) =>
  [
    'seed',
    'floor',
    ...['health', 'bombs', 'ropes', 'gold', 'x', 'y'].map((name) => `p1/${name}`),
  ].map((name) => watch(machine, name));

async function playMines({ machine }, floor) {
  for (const input of await inputsToFloor(floor)) machine.update(input);
}

test('a run that is closed at any moment of floor 3 goes on from its entrance', async () => {
  const first = await bootWith();
  await playMines(first, 3);
  const entrance = standing(first.machine);
  for (const ticks of ['1', '700']) {
    const { machine, events } = await bootWith(first.records.get(0));
    for (const input of inputsOf('20 y 60')) {
      if (events('floor').length === 0) machine.update(input);
    }
    assert.deepEqual(standing(machine), entrance);
    work(first.machine, ticks);
  }
});

test("a save that the console's player wrote in format 2 opens whole", async () => {
  const { machine, saved } = await bootWith(KILLED);
  work(machine, 'y 60');
  assert.deepEqual(standing(machine).slice(0, 6), [1, 3, 2, 4, 4, 5500]);
  work(machine, `${SAVE_AND_QUIT} 40`);
  const { lessons, deepest, mostGold, runs, keys } = saved();
  assert.deepEqual([lessons, deepest, mostGold, runs], [3, 3, 5500, 1]);
  assert.deepEqual(keys.slice(0, 18), decode(KILLED).keys);
});

test('gear and tools are saved by name, and those that this version lacks are left out', async () => {
  const gear = [keyOf('CRICKET_BOOTS'), keyOf('SPARE_CANDLE')];
  const player = { ...EXPLORER, held: keyOf('PICK'), gear };
  const players = [{ ...player, gear: [keyOf('NOT_YET_MADE'), ...gear, keyOf('POT')] }];
  const { machine, records } = await bootWith(saveWithRun({ floor: 6, generator: 1, players }));
  work(machine, 'y 60');
  records.delete(0);
  work(machine, `${SAVE_AND_QUIT} 40`);
  const run = runOf(records.get(0));
  run.players[0].gear.sort();
  assert.deepEqual(run, {
    seed: 1,
    floor: 6,
    players: [{ ...player, gear: gear.sort() }],
    story: [0x10, keyOf('MINER')], // the explorer that a run with no such note has
  });
});

test('memory is the same whatever is saved, until Continue is pressed', async () => {
  const [empty, saved] = await Promise.all([bootWith(), bootWith(SOLO)]);
  for (const input of inputsOf(`40 ${OPEN_OPTIONS} y left b down a 60 y ${SAVE_AND_QUIT} 40`)) {
    for (const { machine } of [empty, saved]) {
      machine.update(input);
      machine.render();
    }
    assertSameMemory(saved.machine, empty.machine, 'before Continue');
  }
  for (const { machine } of [empty, saved]) work(machine, 'y 60');
  assert.deepEqual([empty.events('floor').length, saved.events('floor').at(-1).floor], [1, 6]);
});

test('online, Continue does nothing, and no run is saved, replaced or erased', async () => {
  const peers = await Promise.all(
    [PAIR, undefined].map((save, i) => bootWith(save, { players: 2, localMask: 1 << i })),
  );
  for (const { machine } of peers) work(machine, '40 y 60');
  assertSameMemory(peers[0].machine, peers[1].machine, 'after Y');
  for (const [i, save] of [PAIR, undefined].entries()) {
    assert.equal(peers[i].events('floor').length, 0);
    const peer = await bootWith(save, { players: 2, localMask: 1 << i });
    const saved = () => sectionsOf(peer.records.get(0)).CONT;
    await playMines(peer, 2);
    work(peer.machine, '40');
    assert.equal(peer.events('floor').length, 2);
    assert.deepEqual(saved(), save && sectionsOf(save).CONT);
    work(peer.machine, `${GIVE_UP} 60 up a 60 ${OPEN_OPTIONS} ${RESET_SAVE} ${YES} 40`);
    assert.deepEqual(saved(), save && sectionsOf(save).CONT);
  }
});

test('Continue reads the same however its tick is rolled back, even just after a write', async () => {
  for (let gap = 1; gap < 24; gap += 2) {
    const [straight, rolled] = await Promise.all([bootWith(SOLO), bootWith(SOLO)]);
    // The reset erases the run a few ticks after it is confirmed, and the quit writes one.
    const ways = [`${OPEN_OPTIONS} ${RESET_SAVE} ${YES} b`, `y 40 ${SAVE_AND_QUIT}`];
    const way = (gap >> 1) % 2;
    const inputs = inputsOf(`${ways[way]} ${gap} y 60`);
    const snapshots = [];
    for (const [tick, input] of inputs.entries()) {
      straight.machine.update(input);
      snapshots.push(rolled.machine.snapshot());
      if (snapshots.length > MAX_ROLLBACK) snapshots.shift();
      rolled.machine.restore(snapshots[0]);
      for (const each of inputs.slice(tick + 1 - snapshots.length, tick + 1)) {
        rolled.machine.update(each);
      }
      assertSameMemory(rolled.machine, straight.machine, `after a gap of ${gap}`);
    }
    assert.equal(straight.events('floor').length, 2 * way);
  }
});
