// Starting, losing and starting again, as seen through the cart's log.
import assert from 'node:assert/strict';
import test from 'node:test';

import { press } from '../host/probe.js';
import { boot, randomPlay } from './cart.js';

function hold(machine, buttons, ticks) {
  for (let tick = 0; tick < ticks; tick++) machine.update(press(buttons));
}

/** Taps A five times, `period` ticks apart, and returns the one floor that this must enter. */
function tapIntoRun({ machine, events }, period) {
  const before = events('floor').length;
  for (let tap = 0; tap < 5; tap++) {
    hold(machine, 'a', 1);
    hold(machine, '', period - 1);
  }
  hold(machine, '', 60);
  const entered = events('floor').slice(before);
  assert.deepEqual(
    entered.map(({ floor }) => floor),
    [1],
    `tapping every ${period} ticks`,
  );
  return entered[0];
}

/** Plays at random until the very tick of death. */
function die({ machine, events }, seed) {
  const before = events('death').length;
  const play = randomPlay(seed, 1);
  for (let tick = 0; tick < 50000 && events('death').length === before; tick++) {
    machine.update(play.next().value);
  }
  assert.equal(events('death').length, before + 1);
  hold(machine, '', 1);
}

test('A alone starts a run, and another after each death, always with a new seed', async () => {
  const seeds = [];
  for (const period of [2, 5, 12, 30, 90]) {
    const session = await boot();
    hold(session.machine, '', period - 2);
    seeds.push(tapIntoRun(session, period).seed);
    for (let run = 0; run < 2; run++) {
      die(session, period + run);
      seeds.push(tapIntoRun(session, period).seed);
    }
  }
  assert.equal(new Set(seeds).size, 15);
});

test('the title logs no floor, and a sync line every 600 ticks', async () => {
  const { machine, log } = await boot();
  hold(machine, '', 1800);
  assert.deepEqual(
    log.map(({ event, tick }) => `${event} ${tick}`),
    ['sync 600', 'sync 1200', 'sync 1800'],
  );
  assert.equal(new Set(log.map(({ hash }) => hash)).size, 3);
});

test("a death is logged with its run's seed", async () => {
  const session = await boot();
  tapIntoRun(session, 10);
  die(session, 1);
  const [death] = session.events('death');
  assert.deepEqual(
    [death.seed, death.tick],
    [session.events('floor').at(-1).seed, session.machine.tick - 1],
  );
});

test("a host that loses its generator's state is caught by the hash", async () => {
  const [right, wrong] = [await boot(), await boot()];
  wrong.machine.host.generator[0] = 1n << 40n;
  for (const { machine } of [right, wrong]) hold(machine, '', 600);
  assert.notEqual(wrong.log[0].hash, right.log[0].hash);
});
