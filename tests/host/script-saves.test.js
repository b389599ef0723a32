// A script's `saves` key: how it is read and written, and that commands start with it.
import assert from 'node:assert/strict';
import test from 'node:test';

import { Machine } from '../../tools/host/machine.js';
import { writeScript } from '../../tools/host/script-writer.js';
import { machineOptions, parseScript } from '../../tools/host/script.js';
import { probeCart, scratchFile, zx } from './probe.js';

const scriptWith = (saves, frames = '{ f = 3 }') =>
  `console = "zx"\nplayers = 2\nsaves = ${saves}\nframes = [${frames}]`;
const zeros = (length) => `["${Buffer.alloc(length).toString('base64')}"]`;

test('each slot is base64, and "" is an empty one', () => {
  const { saves } = parseScript(scriptWith('["", "AQID", "", ""]'), 'a');
  assert.deepEqual(saves, new Map([[1, Uint8Array.of(1, 2, 3)]]));
  assert.equal(parseScript(scriptWith(zeros(65536)), 'a').saves.get(0).length, 65536);
});

test('a bad value is refused, with its slot', () => {
  for (const [saves, message] of [
    ['"AQID"', 'saves must be an array'],
    ['[[1, 2]]', 'slot 0 of saves must be a string'],
    ['["", "not base64!"]', 'slot 1 of saves must be base64, or "" for an empty slot'],
    ['["", "", "AQID"]', 'slot 2 of saves is beyond players = 2, so it starts empty'],
    ['["", "", "", "", ""]', 'saves has more than 4 slots'],
    [zeros(65537), 'slot 0 of saves has 65537 bytes, and a slot holds 65536'],
  ]) {
    assert.throws(() => parseScript(scriptWith(saves), 'a'), { message: `a: ${message}` });
  }
});

test("a written script has the machine's saves as they were at power-on", () => {
  const record = Uint8Array.from({ length: 65536 }, (_, i) => i);
  const saves = new Map([[1, record]]);
  const machine = new Machine({ players: 2, saves });
  saves.clear();
  const { text } = writeScript({ inputs: [].values(), ticks: 5, machine, comment: '' });
  const script = parseScript(text, 'written');
  machineOptions(script).saves.clear();
  assert.deepEqual(script.saves, new Map([[1, record]]));
});

test('every command starts with the saves', () => {
  const init = `(call $log (i32.const 0) (call $load (i32.const 0) (i32.const 0) (i32.const 5)))
    (i64.store (i32.const 0) (i64.const 0))`;
  const logs = scratchFile('logs.wasm', probeCart({ imports: ['load', 'log'], init }));
  const script = scratchFile('hello.ncrs', scriptWith(`["${btoa('hello')}"]`));
  assert.match(zx('replay', logs, script).stdout, /^hello$/m);
  assert.match(zx('shot', logs, '--replay', script, '--out', 'shots').stdout, /^hello$/m);

  // The other commands print no log, so this cart traps on finding the save.
  const update = `(if (i32.eq (call $load (i32.const 0) (i32.const 0) (i32.const 9)) (i32.const 5))
    (then (unreachable)))`;
  const traps = scratchFile('traps.wasm', probeCart({ imports: ['load'], update }));
  for (const [command, ...more] of [['wav', '--out', 'a.wav'], ['sync'], ['net']]) {
    assert.match(zx(command, traps, '--replay', script, ...more).stderr, /trapped in update/);
  }
});
