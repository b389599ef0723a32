import assert from 'node:assert/strict';
import test from 'node:test';

import { randomInput } from '../../tools/host/lab/random-input.js';
import { Machine } from '../../tools/host/machine.js';
import { writeScript } from '../../tools/host/script-writer.js';
import { MAX_SCRIPT_BYTES, inputAt, parseScript } from '../../tools/host/script.js';

const machine = new Machine({ players: 4 });

test('a written script reads back as the same inputs, whatever its comment holds', () => {
  const comment = 'one\nframes = [{ f = 0 }]\r\0"';
  const { text } = writeScript({ inputs: randomInput(3, 4), ticks: 500, machine, comment });
  const script = parseScript(text, 'written');
  assert.deepEqual([script.players, script.length], [4, 500]);
  const inputs = randomInput(3, 4);
  for (let f = 0; f < script.length; f++) assert.deepEqual(inputAt(script, f), inputs.next().value);
});

test('a run that is too long is cut where the reader will still take it', () => {
  // The comment leaves room for only a few frames.
  const comment = 'x'.repeat(MAX_SCRIPT_BYTES - 2000);
  const { text, ticks } = writeScript({ inputs: randomInput(3, 4), ticks: 500, machine, comment });
  assert.ok(ticks < 500 && Buffer.byteLength(text) <= MAX_SCRIPT_BYTES);
  assert.equal(parseScript(text, 'written').length, ticks);
});
