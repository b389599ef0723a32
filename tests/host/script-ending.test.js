// Written scripts assert their ending, so that one fails once the cart plays differently.
import assert from 'node:assert/strict';
import test from 'node:test';

import { Ending } from '../../tools/host/script-ending.js';
import { writeScript } from '../../tools/host/script-writer.js';
import { parseScript } from '../../tools/host/script.js';
import { zxJson } from '../lab/lab.js';
import { probeCart, scratchFile } from './probe.js';

/** Each frame's assertion, for a run whose watches are these functions of the tick. */
function written(ticks, watches) {
  const ending = new Ending();
  for (let tick = 1; tick <= ticks; tick++) {
    const values = () => new Map(Object.entries(watches).map(([name, at]) => [name, at(tick)]));
    ending.note({ tick, inspector: { values } });
  }
  const machine = { context: { players: 1 }, inspector: { variables: new Map() } };
  const run = { inputs: [].values(), ticks, machine, comment: '', ending, saves: new Map() };
  const { frames, length } = parseScript(writeScript(run).text, 'written');
  assert.equal(length, ticks);
  return Object.fromEntries([...frames].map(([f, entry]) => [f, entry.assert?.text]));
}

test('each of the last frames asserts one variable, as it was on that frame', () => {
  const watches = { unused: () => 0, 'p1/"x"': (tick) => -tick / 4, tick: (tick) => tick };
  assert.deepEqual(written(100, watches), {
    97: '$unused == 0',
    98: '$tick == 99',
    99: '$p1/"x" == -25',
  });
  assert.deepEqual(written(2, watches), { 1: '$p1/"x" == -0.5' }, 'frame 0 is for the version');
});

test('what no assertion can say is left out', () => {
  const watches = { good: () => 1, 'a<b': () => 1, ' padded': () => 1, nan: () => NaN };
  assert.deepEqual(written(10, watches), { 9: '$good == 1' });
});

test("the lab's script holds on its cart, and fails on one that plays differently", () => {
  const cart = (step) =>
    probeCart({
      imports: ['debug_watch_u32', 'tick_count'],
      extra: '(data (i32.const 0) "score")',
      init: '(call $debug_watch_u32 (i32.const 0) (i32.const 5) (i32.const 8))',
      update: `(i32.store (i32.const 8) (i32.add (i32.load (i32.const 8)) (i32.const ${step})))`,
      render:
        '(if (i64.eq (call $tick_count) (i64.const 100)) (then (i32.store (i32.const 16) (i32.const 1))))',
    });
  const [before, after] = [1, 2].map((step) => scratchFile(`step-${step}.wasm`, cart(step)));
  const { script } = zxJson('sync', before).desync;
  const [kept, stale] = [before, after].map((path) => zxJson('replay', path, script));
  assert.deepEqual([kept.status, kept.checks.map((c) => c.assert)], [0, ['$score == 100']]);
  assert.deepEqual([stale.status, stale.checks[0].found], [1, '$score is 200']);
});
