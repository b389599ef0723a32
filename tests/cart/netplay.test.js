// The game on a bad network: a short share of what `zx net` does for a million ticks.
import assert from 'node:assert/strict';
import test from 'node:test';

import { randomInput } from '../../tools/host/lab/random-input.js';
import { Session, sessionMachines } from '../../tools/host/lab/session.js';
import { syncTest } from '../../tools/host/lab/sync.js';
import { PAD_BYTES } from '../../tools/host/pad.js';
import { inputAt } from '../../tools/host/script.js';
import { press } from '../host/probe.js';
import { BAD_LINK, runNet, runToEnd } from '../lab/lab.js';
import { boot, cart, randomPlay } from './cart.js';
import { replays } from './replays.js';

const { script: route } = replays.find(({ name }) => name === 'calm-mines.ncrs');
const LAGGARD_TICKS = 1300;
const MASH_TICKS = 1500;
const TICKS = route.length + LAGGARD_TICKS + MASH_TICKS;

/**
 * Player 1 follows a route to the second floor while the rest flick a button that does nothing,
 * so that no guess about them is right. Then player 1 throws a bomb, and everybody mashes.
 */
function* descendThenMash(players) {
  const flick = press('', 'r3', 'r3', 'r3');
  for (let frame = 0; frame < route.length + LAGGARD_TICKS; frame++) {
    yield inputAt(route, frame).map((byte, i) => byte | (frame % 2 ? flick[i] : 0));
  }
  yield press('x');
  yield* randomInput(players, players);
}

const experiment = (players, inputs = () => descendThenMash(players), ticks = TICKS) => ({
  module: cart.module,
  seedRandom: true,
  players,
  ticks,
  inputs,
});

/** Counts the ticks on which a watched value rose or fell. */
function countChanges(machine, names) {
  const counts = Object.fromEntries(names.map((name) => [name, { rose: 0, fell: 0 }]));
  const update = machine.update.bind(machine);
  machine.update = (input) => {
    const read = () => names.map((name) => machine.inspector.variables.get(name).read());
    const before = read();
    update(input);
    read().forEach(
      (value, i) => value === before[i] || counts[names[i]][value > before[i] ? 'rose' : 'fell']++,
    );
  };
  return counts;
}

for (const peers of [2, 3, 4]) {
  test(`${peers} peers at 150 ms and 25% loss confirm what a straight run does`, () => {
    let seen;
    const tamper = ({ reference }) => (seen = countChanges(reference, ['floor', 'p1/bombs']));
    const { desync, session } = runNet(experiment(peers), {
      peers,
      netSeed: peers,
      inputDelay: peers % 2,
      drawEvery: 5,
      tamper,
    });
    assert.deepEqual([desync?.tick, desync?.cause, session.checked], [undefined, undefined, TICKS]);
    assert.ok(session.peers.every(({ rollbacks, stalls }) => rollbacks[8] > 10 && stalls > 0));
    assert.ok(seen.floor.rose > 0 && seen['p1/bombs'].fell > 0);
  });
}

/** Only a large floor evicts chunks, and only when players roam, so this looks for such a run. */
async function runThatEvicts() {
  const { machine } = await boot({ players: 4 });
  const powerOn = machine.snapshot();
  const read = (name) => machine.inspector.variables.get(name).read();
  for (let seed = 0; seed < 500; seed++) {
    machine.restore(powerOn);
    const inputs = () => randomPlay(seed, 4, { wander: true });
    const play = inputs();
    for (let evictions = 0; machine.tick < MASH_TICKS;) {
      const [chunks, floorTicks] = ['chunks', 'floor_ticks'].map(read);
      machine.update(play.next().value);
      if (read('chunks') < chunks && read('floor_ticks') > floorTicks) evictions++;
      if (evictions === 2) return experiment(4, inputs, machine.tick + 60);
    }
  }
  assert.fail('no random party evicted a chunk');
}

test('and so do four that roll back over evictions', async () => {
  const { desync, session } = runNet(await runThatEvicts(), { peers: 4 });
  assert.deepEqual([desync?.tick, desync?.cause], [undefined, undefined]);
  assert.ok(session.peers.every(({ rollbacks }) => rollbacks[8] > 0));
});

test('input delay that covers the latency leaves nothing to roll back', () => {
  const link = { latency: 60, jitter: 0, loss: 0 };
  const deepest = (inputDelay) => {
    const { session } = runNet(
      experiment(2, () => randomInput(5, 2), 600),
      { link, inputDelay },
    );
    return Math.max(...session.peers.map(({ rollbacks }) => rollbacks.findLastIndex(Boolean)));
  };
  assert.deepEqual([deepest(0), deepest(2), deepest(4)], [4, 2, -1]);
});

test('the sync test passes for four players', () => {
  const { desync } = runToEnd(
    syncTest(
      experiment(4, () => randomInput(7, 4), 1500),
      8,
    ),
  );
  assert.deepEqual([desync?.tick, desync?.cause], [undefined, undefined]);
});

test('a player with no input does nothing, and the rest finish the floor without them', async () => {
  for (const leavesAt of [0, route.length >> 1]) {
    const { machine } = await boot({ players: 2 });
    const read = (name) => machine.inspector.variables.get(name).read();
    const inputs = descendThenMash(2);
    const states = new Set();
    while (read('floor') < 2 && machine.tick < route.length + LAGGARD_TICKS) {
      const input = inputs.next().value;
      machine.update(machine.tick < leavesAt ? input : input.fill(0, PAD_BYTES));
      if (read('floor') === 1 && read('p2/grounded'))
        states.add(['x', 'bombs', 'ropes'].map((name) => read(`p2/${name}`)).join());
    }
    assert.deepEqual([read('floor'), states.size], [2, 1]);
  }
});

/** The audio calls of the last simulation of each tick, and how many others were made. */
function listen(machine) {
  const heard = { byTick: [], cancelled: 0 };
  for (const name of ['channel_play', 'channel_set', 'channel_stop']) {
    const call = machine.calls[name];
    machine.calls[name] = (...args) => {
      heard.byTick[machine.tick].push(`${name} ${args}`);
      call(...args);
    };
  }
  const update = machine.update.bind(machine);
  machine.update = (input) => {
    heard.cancelled += heard.byTick[machine.tick + 1]?.length ?? 0;
    heard.byTick[machine.tick + 1] = [];
    update(input);
  };
  return heard;
}

test('after rollbacks, each confirmed sound was started once and nothing cancelled plays on', () => {
  const machines = sessionMachines(experiment(2), 2, () => ({}));
  const [right, ...peers] = machines.map(listen);
  const stream = descendThenMash(2);
  const inputs = Array.from({ length: TICKS }, () => stream.next().value);
  const readPads = (tick) => inputs[tick - 1];
  const started = machines.map((machine) => machine.start(cart.module));
  const session = new Session(started, {
    ticks: TICKS,
    link: BAD_LINK,
    inputDelay: 0,
    netSeed: 1,
    readPads,
  });
  while (session.checked < TICKS) session.frame();

  assert.ok(
    new Set(right.byTick.flat().filter((call) => call.startsWith('channel_play'))).size > 20,
  );
  peers.forEach(({ byTick, cancelled }, peer) => {
    assert.ok(cancelled > 20);
    assert.deepEqual(byTick, right.byTick);
    assert.deepEqual(machines[peer + 1].host.channels, machines[0].host.channels);
  });
});
