// Saves, as the shipped cart reads and writes them. The format is decoded here from docs/saves.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';

import { press } from '../host/probe.js';
import { MAX_ROLLBACK, assertSameMemory, boot, randomPlay } from './cart.js';
import { GIVE_UP, OPEN_OPTIONS, RESET_SAVE, inputsOf, work } from './menus.js';

const kept = (name) => new Uint8Array(readFileSync(new URL(name, import.meta.url)));

// Laid out from the format's table, with every record set and a key that no cart knows.
const VERSION_1 = kept('version-1.save');
// Written by the first released cart, on the console's own player.
const PLAYED = kept('version-1-played.save');

const WAIT_TICKS = 16;

const fnv = (bytes) =>
  bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
const keyOf = (name) => fnv(Buffer.from(name));

function decode(bytes) {
  const save = Buffer.from(bytes);
  assert.equal(save.toString('latin1', 0, 4), 'PLMT');
  assert.equal(save.readUInt16LE(4), 1);
  assert.equal(save.length, 48 + 4 * save.readUInt16LE(6));
  assert.equal(save.readUInt32LE(40), fnv(save.subarray(48)));
  assert.equal(save.readUInt32LE(44), fnv(save.subarray(0, 44)));
  return {
    optionsOff: save[8],
    lessons: save[9],
    deepest: save.readUInt16LE(12),
    deepestAbyss: save.readUInt16LE(14),
    mostGold: save.readUInt32LE(16),
    fastestWin: save.readUInt32LE(20),
    runs: save.readUInt32LE(24),
    deaths: save.readUInt32LE(28),
    wins: save.readUInt32LE(32),
    keys: Array.from({ length: save.readUInt16LE(6) }, (_, i) => save.readUInt32LE(48 + 4 * i)),
  };
}

/** The kept save, changed, with its checksums made right again. */
function edited(change) {
  const save = Buffer.from(VERSION_1);
  change(save);
  save.writeUInt32LE(fnv(save.subarray(48)), 40);
  save.writeUInt32LE(fnv(save.subarray(0, 44)), 44);
  return new Uint8Array(save);
}

/** A console whose first local player has this save, and the ticks on which it writes. */
async function bootWith(save, options = {}) {
  const records = new Map(save ? [[0, save]] : []);
  const writes = [];
  const set = (rank, record) => {
    records.set(rank, record);
    writes.push(session.machine.tick);
  };
  const session = await boot({ ...options, saves: { get: (rank) => records.get(rank), set } });
  return { ...session, records, writes, saved: (rank = 0) => decode(records.get(rank)) };
}

const picture = (machine) => JSON.stringify(machine.render().batches.map(({ quads }) => quads));

const UNUSABLE = {
  'cut short': VERSION_1.subarray(0, VERSION_1.length - 1),
  'cut inside its header': VERSION_1.subarray(0, 20),
  'too long': Uint8Array.of(...VERSION_1, 0, 0, 0, 0),
  'as long as the console allows': Uint8Array.from({ length: 65536 }, (_, i) => VERSION_1[i] ?? 0),
  'with a flipped bit in its header': VERSION_1.map((byte, i) => (i === 24 ? byte ^ 1 : byte)),
  'with a flipped bit in its journal': VERSION_1.map((byte, i) => (i === 49 ? byte ^ 1 : byte)),
  'that claims too many entries': edited((save) => save.writeUInt16LE(65535, 6)),
  'from a newer version': edited((save) => save.writeUInt16LE(2, 4)),
};

test('a floor, a pause and the end of a run are each written once, 16 ticks later', async () => {
  const { machine, events, writes, saved } = await bootWith();
  work(machine, 'a 100 y 20');
  const pause = machine.tick + 1;
  work(machine, 'start 40 up a 300');
  const ticks = [events('floor')[0].tick, pause, events('death')[0].tick];
  assert.deepEqual(
    writes,
    ticks.map((tick) => tick + WAIT_TICKS),
  );
  const { deepest, runs, deaths } = saved();
  assert.deepEqual({ deepest, runs, deaths }, { deepest: 1, runs: 1, deaths: 1 });
});

test('the kept saves hold what they are kept for', () => {
  const { keys } = decode(VERSION_1);
  assert.ok(keys.includes(keyOf('POT')) && keys.includes(keyOf('A_KIND_SINCE_REMOVED')));
  const { optionsOff, deepest, mostGold, keys: met } = decode(PLAYED);
  assert.deepEqual([optionsOff, deepest, mostGold, met.length], [0b1101, 5, 17800, 21]);
});

for (const [name, save] of Object.entries({ 'laid out': VERSION_1, played: PLAYED })) {
  test(`the ${name} version 1 save is read and added to, and loses nothing`, async () => {
    const before = decode(save);
    const { machine, saved } = await bootWith(save);
    work(machine, `a 100 ${GIVE_UP} 40`);
    assert.deepEqual(
      { ...saved(), keys: saved().keys.slice(0, before.keys.length) },
      { ...before, runs: before.runs + 1, deaths: before.deaths + 1 },
    );
  });
}

test('what is met and learnt in play is saved by name', async () => {
  const { machine, saved } = await bootWith();
  work(machine, `a 60 a 60 y 60 ${GIVE_UP} 30`);
  assert.ok(saved().keys.includes(keyOf('ROPE')));
  assert.equal(saved().lessons, 0b100001);
});

test('nothing is rewritten when nothing has changed', async () => {
  const { machine, writes } = await bootWith(VERSION_1);
  work(machine, `100 ${OPEN_OPTIONS} left 40 b 700`); // shake is already off
  assert.deepEqual(writes, []);
});

test('ticks that are simulated again and again count and write once', async () => {
  const [straight, rolled] = [await bootWith(), await bootWith()];
  const inputs = inputsOf(`a 100 ${GIVE_UP} 60 a 60`);
  const snapshots = [];
  for (const [tick, input] of inputs.entries()) {
    straight.machine.update(input);
    snapshots.push(rolled.machine.snapshot());
    if (snapshots.length > MAX_ROLLBACK) snapshots.shift();
    rolled.machine.restore(snapshots[0]);
    inputs
      .slice(tick + 1 - snapshots.length, tick + 1)
      .forEach((each) => rolled.machine.update(each));
  }
  assert.equal(straight.saved().runs, 2);
  assert.deepEqual(rolled.writes, straight.writes);
  assert.deepEqual(rolled.records, straight.records);
});

test("online, no save takes a cancelled result or another peer's data", async () => {
  const host = await bootWith(VERSION_1, { players: 2, localMask: 1 });
  const guest = await bootWith(undefined, { players: 2, localMask: 2 });
  for (const { machine, events } of [host, guest]) {
    work(machine, `${OPEN_OPTIONS} down down left b down a 100 start up`);
    const confirmed = machine.snapshot();
    work(machine, `a ${MAX_ROLLBACK - 2}`);
    assert.equal(events('death').length, 1);
    machine.restore(confirmed);
    work(machine, 'start 100');
  }
  const before = decode(VERSION_1);
  assert.deepEqual([host.saved().runs, host.saved().deaths], [before.runs + 1, before.deaths]);
  assert.deepEqual([guest.saved().runs, guest.saved().deaths], [1, 0]);
  assert.deepEqual([host.saved().optionsOff, guest.saved().optionsOff], [0b101, 0]);
  assert.ok(!guest.saved().keys.includes(keyOf('A_KIND_SINCE_REMOVED')));
  assert.deepEqual([host.records.size, guest.records.size], [1, 1]);
});

test('no save, sound or not, shows in memory, even in the menus that read it', async () => {
  const saves = [undefined, VERSION_1, ...Object.values(UNUSABLE)];
  const peers = await Promise.all(
    saves.map((save, i) => bootWith(save, { players: 4, localMask: 1 << (i % 4) })),
  );
  const play = randomPlay(4, 4);
  const inputs = [
    ...inputsOf(`40 up a down left b up a b up a right b up up up up a 60 ${GIVE_UP} 60`),
    ...Array.from({ length: 300 }, () => play.next().value),
  ];
  for (const input of inputs) {
    for (const [i, { machine }] of peers.entries()) {
      machine.update(input);
      if (machine.tick % 2) machine.render();
      assertSameMemory(machine, peers[0].machine, `save ${i}`);
    }
  }
  assert.ok(peers[0].writes.length > 0);
});

for (const [how, save] of Object.entries(UNUSABLE)) {
  test(`a save ${how} is announced, and is untouched until it is reset`, async () => {
    const [sound, { machine, events, writes, saved }] = [
      await bootWith(VERSION_1),
      await bootWith(save),
    ];
    for (const each of [sound.machine, machine]) work(each, '60');
    assert.notEqual(picture(machine), picture(sound.machine));

    const play = `a 100 ${GIVE_UP} 60 up a 60 ${OPEN_OPTIONS} left 40`;
    work(machine, `${play} ${RESET_SAVE} a 40`);
    assert.equal(events('death').length, 1);
    assert.deepEqual(writes, []);
    work(machine, 'a y 40');
    assert.deepEqual(saved(), {
      optionsOff: 0,
      lessons: 0,
      deepest: 0,
      deepestAbyss: 0,
      mostGold: 0,
      fastestWin: 0,
      runs: 0,
      deaths: 0,
      wins: 0,
      keys: [],
    });
  });
}

test('the title tells a newer save from a damaged one', async () => {
  const pictures = [];
  for (const how of ['cut short', 'too long', 'from a newer version']) {
    const { machine } = await bootWith(UNUSABLE[how]);
    work(machine, '60');
    pictures.push(picture(machine));
  }
  assert.deepEqual([pictures[1] === pictures[0], pictures[2] === pictures[0]], [true, false]);
});

test("only the player who asked can confirm a reset, and only that player's save goes", async () => {
  const { machine, records, saved } = await bootWith(VERSION_1, { players: 2 });
  work(machine, `a 100 ${GIVE_UP} 60 up a 60 ${OPEN_OPTIONS} up up up`);
  machine.update(press('', 'a'));
  work(machine, 'y 40');
  assert.equal(saved(1).runs, 1);
  const first = records.get(0);
  machine.update(press('', 'y'));
  work(machine, '40');
  assert.equal(saved(1).runs, 0);
  assert.equal(records.get(0), first);
});
