// Options, records and the journal, as the shipped cart reads and writes them.
import assert from 'node:assert/strict';
import test from 'node:test';

import { press } from '../host/probe.js';
import { MAX_ROLLBACK, assertSameMemory, randomPlay } from './cart.js';
import { GIVE_UP, OPEN_OPTIONS, RESET_SAVE, YES, inputsOf, work } from './menus.js';
import { EMPTY, PLAYED, VERSION_1, bootWith, decodeFormat1, keyOf } from './save-file.js';
import { saveOf, sectionsOf } from './save-file.js';

const WAIT_TICKS = 16;

const picture = (machine) => JSON.stringify(machine.render().batches.map(({ quads }) => quads));
const flipped = (save, at) => save.map((byte, i) => (i === at ? byte ^ 1 : byte));

const OLD = decodeFormat1(VERSION_1);
const SECTIONS = {
  OPTS: Buffer.of(0, 0, 0, 0, OLD.optionsOff, OLD.lessons, 0, 0),
  RECS: Buffer.concat([Buffer.alloc(4), VERSION_1.subarray(12, 36)]),
  JRNL: Buffer.from(VERSION_1.subarray(48)),
};
const VERSION_2 = saveOf(SECTIONS);
const NO_RECORDS = { ...EMPTY, optionsOff: OLD.optionsOff, lessons: OLD.lessons, keys: OLD.keys };

// Each save, and what is left of it.
const DAMAGED = {
  'in format 1, cut short': [VERSION_1.subarray(0, -1), { ...OLD, keys: [] }],
  'in format 1, cut inside its header': [VERSION_1.subarray(0, 20), EMPTY],
  'in format 1, too long': [Uint8Array.of(...VERSION_1, 0, 0, 0, 0), OLD],
  'in format 1, with a bad header': [flipped(VERSION_1, 24), { ...EMPTY, keys: OLD.keys }],
  'in format 1, with a bad journal': [flipped(VERSION_1, 49), { ...OLD, keys: [] }],
  'with a bad first byte': [flipped(VERSION_2, 0), OLD],
  'with bad options': [flipped(VERSION_2, 22), { ...OLD, optionsOff: 0, lessons: 0 }],
  'with a bad size of its records': [flipped(VERSION_2, 35), NO_RECORDS],
  'with a bad journal': [flipped(VERSION_2, VERSION_2.length - 1), { ...OLD, keys: [] }],
  'of 64 KiB of something else': [new Uint8Array(65536).fill(65), EMPTY],
};

const NEWER = {
  'of a later format': saveOf(SECTIONS, 3),
  'too long for this version': saveOf({ ...SECTIONS, MORE: Buffer.alloc(60000) }),
};

test('a floor, a pause and the end of a run are each written once, 16 ticks later', async () => {
  const { machine, events, writes, saved } = await bootWith();
  work(machine, 'a 100 y 20');
  const pause = machine.tick + 1;
  work(machine, `start 40 up a ${YES} 300`);
  const ticks = [events('floor')[0].tick, pause, events('death')[0].tick];
  assert.deepEqual(
    writes,
    ticks.map((tick) => tick + WAIT_TICKS),
  );
  const { deepest, runs, deaths } = saved();
  assert.deepEqual({ deepest, runs, deaths }, { deepest: 1, runs: 1, deaths: 1 });
});

test('the kept saves hold what they are kept for', () => {
  const { keys } = OLD;
  assert.ok(keys.includes(keyOf('POT')) && keys.includes(keyOf('A_KIND_SINCE_REMOVED')));
  const { optionsOff, deepest, mostGold, keys: met } = decodeFormat1(PLAYED);
  assert.deepEqual([optionsOff, deepest, mostGold, met.length], [0b1101, 5, 17800, 21]);
});

for (const [name, save] of Object.entries({ 'laid out': VERSION_1, played: PLAYED })) {
  test(`the ${name} version 1 save is read and added to, and loses nothing`, async () => {
    const before = decodeFormat1(save);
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
    work(machine, `${OPEN_OPTIONS} down down left b down a 100 start up a`);
    for (const input of inputsOf(YES).slice(0, -2)) machine.update(input);
    const confirmed = machine.snapshot();
    work(machine, `y ${MAX_ROLLBACK - 2}`);
    assert.equal(events('death').length, 1);
    machine.restore(confirmed);
    work(machine, 'b b 100');
  }
  const before = OLD;
  assert.deepEqual([host.saved().runs, host.saved().deaths], [before.runs + 1, before.deaths]);
  assert.deepEqual([guest.saved().runs, guest.saved().deaths], [1, 0]);
  assert.deepEqual([host.saved().optionsOff, guest.saved().optionsOff], [0b101, 0]);
  assert.ok(!guest.saved().keys.includes(keyOf('A_KIND_SINCE_REMOVED')));
  assert.deepEqual([host.records.size, guest.records.size], [1, 1]);
});

test('no save, sound or not, shows in memory, even in the menus that read it', async () => {
  const saves = [undefined, VERSION_1, VERSION_2, ...Object.values(NEWER)];
  saves.push(...Object.values(DAMAGED).map(([save]) => save));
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

async function titleWith(save) {
  const session = await bootWith(save);
  work(session.machine, '60');
  return { ...session, title: picture(session.machine) };
}

const TITLE = (await titleWith(VERSION_2)).title;
const DAMAGED_TITLE = (await titleWith(flipped(VERSION_2, 0))).title;

for (const [how, [save, left]] of Object.entries(DAMAGED)) {
  test(`a save ${how} is announced, keeps the rest, and goes on being saved`, async () => {
    const { machine, title, saved, records } = await titleWith(save);
    assert.ok(title !== TITLE);
    work(machine, `${OPEN_OPTIONS} down down down a 40`);
    assert.deepEqual(saved(), { ...left, optionsOff: left.optionsOff ^ 0b1000 });
    work(machine, 'b down a 100');
    assert.equal(saved().runs, left.runs + 1);
    const mended = sectionsOf(records.get(0));
    const again = await titleWith(saveOf({ ...mended, OPTS: SECTIONS.OPTS }));
    assert.ok(again.title === TITLE);
  });
}

for (const [how, save] of Object.entries(NEWER)) {
  test(`a save ${how} is announced, and not even a reset writes over it`, async () => {
    const { machine, title, events, writes } = await titleWith(save);
    assert.ok(title !== TITLE && title !== DAMAGED_TITLE);
    work(machine, `a 100 ${GIVE_UP} 60 up a 60 ${OPEN_OPTIONS} ${RESET_SAVE} ${YES} 40`);
    assert.equal(events('death').length, 1);

    work(machine, 'up up up up left 40'); // the music, which stays off until power-off
    assert.deepEqual(writes, []);
    for (const input of inputsOf('400')) {
      machine.update(input);
      assert.ok(!machine.audio.playing()[0]);
    }
  });
}

test('what a later version has added is kept, wherever it is', async () => {
  const [extra, tail] = [Buffer.from('some feats'), Buffer.from('more')];
  const later = { FEAT: extra, ...SECTIONS, RECS: Buffer.concat([SECTIONS.RECS, tail]) };
  const { machine, title, saved, records } = await titleWith(saveOf(later));
  assert.ok(title === TITLE);
  work(machine, `a 100 y 60 ${GIVE_UP} 40`);
  const { FEAT, RECS } = sectionsOf(records.get(0));
  assert.deepEqual([FEAT, RECS.subarray(28)], [extra, tail]);
  assert.deepEqual([saved().runs, saved().optionsOff], [OLD.runs + 1, OLD.optionsOff]);
});

test('a reset empties the save, and the run that it was made in stays out of it', async () => {
  const { machine, saved } = await bootWith(VERSION_1);
  work(machine, `a 100 y 60 start up up up a ${RESET_SAVE} ${YES} b b 600 ${GIVE_UP} 60`);
  assert.deepEqual(saved(), EMPTY);
});

test("only the player who asked can confirm a reset, and only that player's save goes", async () => {
  const { machine, records, saved } = await bootWith(VERSION_1, { players: 2 });
  work(machine, `a 100 ${GIVE_UP} 60 up a 60 ${OPEN_OPTIONS} up up up`);
  machine.update(press('', 'a'));
  work(machine, `${YES} 40`);
  assert.equal(saved(1).runs, 1);
  const first = records.get(0);
  for (let tick = 0; tick < 45; tick++) machine.update(press('', 'y'));
  work(machine, '40');
  assert.equal(saved(1).runs, 0);
  assert.equal(records.get(0), first);
});
