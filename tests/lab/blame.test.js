// Who is blamed for a disputed input, where no hashes or frames were traced.
import assert from 'node:assert/strict';
import test from 'node:test';

import { blameInput } from '../../tools/host/lab/blame.js';
import { sameItems } from '../../tools/host/lab/compare.js';
import { padOf } from '../../tools/host/pad.js';
import { dice, press } from '../host/probe.js';

const TICKS = 400;
const FAULT_FROM = 100;
const SEEDS = 100;

/** Short taps of one button: the hardest input to line up, since every tap looks like the next. */
function taps(roll) {
  const buttons = [];
  while (buttons.length < TICKS) {
    buttons.push(...Array(2 + roll(25)).fill(''), ...Array(3 + roll(6)).fill('a'));
  }
  return buttons;
}

/** Blames one of two peers, after `spoil` has struck the second's copy at a press of the first's. */
function judge(seed, spoil) {
  const roll = dice(seed);
  const [first, second] = [taps(roll), taps(roll)];
  const played = Array.from({ length: TICKS }, (_, tick) => press(first[tick], second[tick]));
  const spoilt = played.map((input) => input.slice());
  spoil(spoilt, first.indexOf('a', first.indexOf('', FAULT_FROM)), roll);

  const traces = [played, spoilt].map((inputs, peer) => ({
    name: ['sound', 'spoilt'][peer],
    localMask: 1 << peer,
    slips: [],
    ticks: inputs.map((input) => ({ input })),
  }));
  const tick = played.findIndex((input, i) => !sameItems(input, spoilt[i]));
  const { wrong, cause } = blameInput(seed % 2 ? traces : traces.reverse(), tick);
  return wrong ? `${cause} in ${wrong.name}` : cause;
}

const verdicts = (spoil) => Array.from({ length: SEEDS }, (_, seed) => judge(seed, spoil));

test('a press that arrives late is blamed on the guest, and never taken for lost ticks', () => {
  const late = verdicts((inputs, tick) => padOf(inputs[tick], 0).fill(0));
  assert.deepEqual(new Set(late), new Set(['input in spoilt']));
});

test('a slip of up to 7 ticks, which may swallow a tap, is blamed on its peer or on nobody', () => {
  const slips = verdicts((inputs, tick, roll) => {
    const lost = 1 + roll(7);
    inputs.splice(tick - lost, lost);
  });
  const decided = slips.filter((verdict) => verdict !== 'inputs-apart');
  assert.deepEqual(new Set(decided), new Set(['stale-snapshot in spoilt']));
  assert.ok(decided.length >= 0.9 * SEEDS);
});
