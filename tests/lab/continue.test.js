// The lab's commands on the shipped cart, with scripts that use Continue.
import assert from 'node:assert/strict';
import test from 'node:test';

import { randomInput } from '../../tools/host/lab/random-input.js';
import { writeScript } from '../../tools/host/script-writer.js';
import { CART_PATH, boot } from '../cart/cart.js';
import { SAVE_AND_QUIT, inputsOf } from '../cart/menus.js';
import { inputsToFloor } from '../cart/replays.js';
import { saveWithRun } from '../cart/save-file.js';
import { scratchFile, zx } from '../host/probe.js';
import { zxJson } from './lab.js';

const PLAY_TICKS = 200;

/** A script that makes its opening presses, the last of which is Y, and then plays at random. */
async function continuing(players, opening, record) {
  const { machine } = await boot({ players, saves: new Map(record && [[0, record]]) });
  function* inputs() {
    yield* opening;
    yield* randomInput(1, players);
  }
  const ticks = opening.length + PLAY_TICKS;
  const { text } = writeScript({ inputs: inputs(), ticks, machine, comment: 'Continue' });
  return scratchFile('continue.ncrs', text);
}

function assertNoted(...command) {
  const { status, desync, error, notes } = zxJson(...command);
  assert.deepEqual([status, desync, error], [0, undefined, undefined]);
  assert.match(notes.join(), /every player local, .*(save is read|reads a save)/);
}

const generator = (await boot()).machine.inspector.variables.get('generator').read();

for (const players of [1, 2]) {
  test(`a ${players}-player run continued from a script's save is a note`, async () => {
    const party = Array(players).fill({ health: 3 });
    const record = saveWithRun({ floor: 6, generator, players: party });
    const script = await continuing(players, [...inputsOf('1 l3+r3 20 y')], record);
    const { stdout } = zx('replay', CART_PATH, script);
    assert.match(stdout, /event=floor .* floor=6 /);

    assertNoted('sync', CART_PATH, '--replay', script);
    if (players > 1) assertNoted('net', CART_PATH, '--replay', script);
    const log = scratchFile('offline.log', stdout);
    assertNoted('diff', CART_PATH, log, log);
    const whole = zxJson('diff', CART_PATH, log, log, '--saves', script);
    assert.deepEqual([whole.status, whole.notes, whole.replayed > PLAY_TICKS], [0, [], true]);
  });
}

test('so is a run that is saved and continued in one session', async () => {
  const opening = [...(await inputsToFloor(2)), ...inputsOf(`60 ${SAVE_AND_QUIT} 40 y`)];
  assertNoted('sync', CART_PATH, '--replay', await continuing(1, opening));
});
