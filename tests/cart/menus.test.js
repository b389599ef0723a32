// Options and the lab's screens, in the shipped cart.
import assert from 'node:assert/strict';
import test from 'node:test';

import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../tools/host/raster.js';
import { press } from '../host/probe.js';
import { MAX_BATCHES, assertSameMemory, boot, randomPlay } from './cart.js';
import { GIVE_UP, OPEN_LAB, OPEN_OPTIONS, inputsOf, work } from './menus.js';

const MUSIC_CHANNELS = 2;

/** Two peers of one game, of whom only the first has the option in this row off. */
async function peersWithout(row) {
  const peers = await Promise.all([1, 2].map((localMask) => boot({ players: 2, localMask })));
  for (const { machine } of peers)
    work(machine, `${OPEN_OPTIONS} ${'down '.repeat(row)}left b down`);
  return peers.map(({ machine }) => machine);
}

/** Plays both peers, which must stay equal, and returns all that `look` saw on each. */
function watch(peers, words, look) {
  const seen = peers.map(() => []);
  for (const input of inputsOf(words)) {
    for (const [i, machine] of peers.entries()) {
      machine.update(input);
      seen[i].push(look(machine));
    }
    assertSameMemory(peers[0], peers[1], 'with different options');
  }
  return seen;
}

function heard(machine) {
  const playing = machine.audio.playing();
  machine.audio.step();
  return [
    playing.slice(0, MUSIC_CHANNELS).some(Boolean),
    playing.slice(MUSIC_CHANNELS).some(Boolean),
  ];
}

const everHeard = (ticks) => [0, 1].map((kind) => ticks.some((tick) => tick[kind]));

test('music and sound are each switched off for one peer alone', async () => {
  for (const [row, expected] of [
    [2, [false, true]],
    [3, [true, false]],
  ]) {
    const [quiet, loud] = watch(await peersWithout(row), 'a 60 a b 300', heard);
    assert.deepEqual(everHeard(quiet), expected);
    assert.deepEqual(everHeard(loud), [true, true]);
  }
});

test('music stops at once, stays off after a restart, and comes back when asked', async () => {
  const saves = new Map();
  const first = (await boot({ saves })).machine;
  work(first, `20 ${OPEN_OPTIONS} down down`);
  assert.ok(heard(first)[0]);
  first.update(press('left'));
  assert.ok(!heard(first)[0]);
  work(first, '20');

  const { machine } = await boot({ saves });
  const music = (words) =>
    inputsOf(words).some((input) => (machine.update(input), heard(machine)[0]));
  assert.ok(!music('400'));
  assert.ok(music(`${OPEN_OPTIONS} down down right 400`));
});

test('with shake off a blast does not move the picture, and memory is as with it on', async () => {
  const peers = await peersWithout(0);
  // The wait picks a seed whose entrance is clear of the floor's top, which holds the camera still.
  watch(peers, '4 a 200 x 100', () => {});
  // The wall is the first thing drawn, and scrolls with the camera.
  const scrolls = watch(peers, '60', (machine) => machine.render().batches[0].quads[0].v);
  const reversals = scrolls.map((vs) => {
    const moves = vs
      .slice(1)
      .map((v, i) => Math.sign(v - vs[i]))
      .filter(Boolean);
    return moves.filter((move, i) => i > 0 && move !== moves[i - 1]).length;
  });
  assert.ok(reversals[0] <= 2 && reversals[1] > 5, `the picture turned back ${reversals} times`);
});

test('with flashes off a blast does not light the whole screen', async () => {
  const flashes = (machine) =>
    machine
      .render()
      .batches.flatMap(({ quads }) => quads)
      .some(({ width, height, shading }) => {
        const [red, alpha] = [shading.color >>> 24, shading.color & 255];
        return width === SCREEN_WIDTH && height === SCREEN_HEIGHT && red > 128 && alpha < 128;
      });
  const peers = await peersWithout(1);
  watch(peers, 'a 200 x 100', () => {});
  const seen = watch(peers, '60', flashes).map((ticks) => ticks.includes(true));
  assert.deepEqual(seen, [false, true]);
});

test('every page draws, in few batches and with no warning', async () => {
  const { machine } = await boot({ players: 4 });
  const tour = [
    '40 down down down a a b down left b',
    'down a right rb down b',
    'down a b',
    'down a up up up a b down a down a b b',
    `down a 60 start down down down a b down a b b ${GIVE_UP} 60`,
  ];
  for (const input of inputsOf(tour.join(' '))) {
    machine.update(input);
    assert.ok(machine.render().batches.length <= MAX_BATCHES, `tick ${machine.tick}`);
  }
  assert.deepEqual([...machine.warnings.keys()], []);
});

test('the netplay test is the same on every peer, and saves nothing', async () => {
  const stores = [new Map(), new Map()];
  const peers = await Promise.all(
    stores.map((saves, i) => boot({ players: 2, localMask: 1 << i, saves })),
  );
  const machines = peers.map(({ machine }) => machine);
  watch(machines, `${OPEN_OPTIONS} ${OPEN_LAB} a 60`, () => {});
  const play = randomPlay(1, 2);
  for (let tick = 0; tick < 300; tick++) {
    const input = play.next().value;
    for (const machine of machines) machine.update(input);
    machines[0].render();
    assertSameMemory(machines[0], machines[1], 'in the netplay test');
  }
  assert.equal(peers[0].events('floor').length, 1);
  assert.deepEqual(
    stores.map(({ size }) => size),
    [0, 0],
  );
});
