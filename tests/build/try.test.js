// `make try`, as the author of a creature, trap or item uses it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { press } from '../host/probe.js';
import { PROVEN, Project, ROOT } from './project.js';

test('make try puts the kind in a room, and names those that are like a mistyped one', async () => {
  const tried = Project.builtGame();
  fs.symlinkSync(path.join(ROOT, 'node_modules'), tried.path('node_modules'));
  for (const name of ['package.json', 'package-lock.json']) {
    fs.cpSync(path.join(ROOT, name), tried.path(name));
  }
  assert.match(tried.makeFails(['try', 'KIND=$(toad)']), /no kind called "\$\(toad\)"/);
  assert.match(tried.makeFails(['try', 'KIND=mortar']), /MORTAR_TOAD/);
  assert.match(tried.makeFails(['try', 'KIND=old gulp']), /OLD_GULP needs its arena/);

  // With the objects that are built already, in place of the quick ones.
  async function healthAfterRunning(kind) {
    tried.make(['try', `KIND=${kind}`, 'OPEN=0', 'QUICK=', PROVEN]);
    const { module } = await loadCart(tried.read('build/watch/try/room.wasm'));
    const machine = await Machine.boot(module);
    for (let tick = 0; tick < 300; tick++) machine.update(press('right'));
    return machine.inspector.values().get('p1/health');
  }
  assert.ok((await healthAfterRunning('dart-trap')) < 4);
  assert.equal(await healthAfterRunning('Heart'), 5);
});
