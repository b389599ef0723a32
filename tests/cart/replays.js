// The kept replays. Each one's opening comment gives the line that its log must end with.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { readScript } from '../../tools/host/cli/files.js';
import { ROOT } from '../lab/lab.js';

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
