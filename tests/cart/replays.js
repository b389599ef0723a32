// The kept replays. Each one asserts its ending, and its opening comment gives its last log line.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { readScript } from '../../tools/host/cli/files.js';
import { scriptInput } from '../../tools/host/script.js';
import { ROOT } from '../lab/lab.js';
import { boot } from './cart.js';

const FOLDER = join(ROOT, 'tests/replays');

export const replays = await Promise.all(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.ncrs'))
    .map(async (name) => {
      const path = join(FOLDER, name);
      const lastLine = readFileSync(path, 'utf8').match(/^# (plummet event=.*?)\s*$/m)?.[1];
      return { name, path, lastLine, script: await readScript(path) };
    }),
);

export const mines = replays.find(({ name }) => name === 'mines.ncrs');

/** One input for each tick of a run through the Mines, until play begins on a floor. */
export async function inputsToFloor(floor) {
  const { machine, events } = await boot();
  const inputs = [];
  for (const input of scriptInput(mines.script)) {
    machine.update(input);
    inputs.push(input);
    if (events('floor').length === floor) return inputs;
    if (inputs.length === mines.script.length) break;
  }
  throw new Error(`${mines.name} does not reach floor ${floor}`);
}
