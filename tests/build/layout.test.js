// `make lint` refuses an include that runs against the layers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { Project } from './project.js';

const project = Project.probe();

/** What the check says of the probe with one more file, or '' if it passes. */
function verdict(file, line) {
  project.write(file, `#pragma once\n${line}\n`);
  const { status, log } = project.run('make', ['lint-includes', 'SETUP_lint-includes=cart']);
  fs.rmSync(project.path(file));
  assert.equal(status === 0, log === '', log);
  return log;
}

const UPWARD = ['core', 'world', 'gen', 'sim', 'app', 'fx', 'view'];

test('each layer may include those below it, and none above', () => {
  const everyLayer = UPWARD.map((layer) => `#include "${layer}/a.h"`).join('\n');
  for (const [height, layer] of UPWARD.entries()) {
    const refused = verdict(`src/${layer}/deep/b.c`, everyLayer).match(/(?<=include )\w+/g) ?? [];
    assert.deepEqual(refused, UPWARD.slice(height + 1));
  }
});

for (const [file, line] of [
  ['src/view/a.c', '#include "present/audio/audio.h"'],
  ['src/audio/a.c', '#include "present/view.h"'],
  ['src/view/a.c', '#include "cart/saves.h"'],
  ['src/sim/a.h', '#include "ffi/zx.h"'],
  ['src/sim/a.c', '#include "ffi/random.h"'],
  ['src/sim/a.def', '#include "sprites.h"'],
  ['src/world/a.c', '#include "ffi/rom.h"'],
  ['src/core/a.c', '#include "core/../sim/game.h"'],
  ['src/core/a.c', '#include "src/game/sim/game.h"'],
  ['src/gen/a.c', '  #  include <game/sim/game.h>'],
  ['cart/a.c', '#include "tools/bot/bot.h"'],
  ['ffi/a.c', '#include <stdio.h>'],
]) {
  test(`${file} may not ${line.trim()}`, () => {
    assert.ok(verdict(file, line).startsWith(`${file}:2: `));
  });
}

test('a new folder has to be given a place', () => {
  assert.match(verdict('src/net/a.c', ''), /net is not a layer/);
});

test('make lint runs the check', () => {
  project.write('src/core/a.h', '#include "game/sim/game.h"\n');
  const linters = ['SETUP_lint=cart', 'CLANG_FORMAT=true', 'CLANG_TIDY=true'];
  assert.match(project.makeFails(['--keep-going', 'lint', ...linters]), /core may not include/);
});
