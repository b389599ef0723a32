import assert from 'node:assert/strict';
import test from 'node:test';

import { Clock } from '../../tools/host/page/clock.js';
import { dice } from './probe.js';

/** The ticks run in each frame of a minute, on a display whose frames are up to 2 ms late. */
function minuteAt(hertz) {
  const clock = new Clock();
  const roll = dice(7);
  clock.ticksDue(0);
  return Array.from({ length: Math.round(hertz * 60) }, (_, frame) =>
    clock.ticksDue(((frame + 1) * 1000) / hertz + roll(200) / 100),
  );
}

test('every display gives 60 ticks a second', () => {
  for (const hertz of [24, 30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240]) {
    const ticks = minuteAt(hertz);
    assert.ok(Math.abs(ticks.reduce((a, b) => a + b) - 3600) <= 1, `${hertz} Hz`);
    assert.ok(Math.min(...ticks) >= 0, `${hertz} Hz`);
  }
});

test('jitter does not make a 60 Hz display stutter', () => {
  assert.deepEqual(new Set(minuteAt(60)), new Set([1]));
  assert.ok(minuteAt(59.94).filter((ticks) => ticks !== 1).length <= 4);
});

test('a long stall is not made up for', () => {
  const clock = new Clock();
  assert.deepEqual(
    [0, 60000, 60017].map((ms) => clock.ticksDue(ms)),
    [0, 6, 1],
  );
});
