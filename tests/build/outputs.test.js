// Outputs appear whole or not at all, and the build spares every file that it did not make.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { assertNoneCut, installKiller, makeThroughKills } from './kill.js';
import { Project, ROOT } from './project.js';

const repository = new Project(ROOT);
const makefiles = ['Makefile', ...repository.files('mk').filter((file) => file.endsWith('.mk'))]
  .map((file) => repository.read(file, 'utf8'))
  .join('\n');

test('a make that is killed in any write leaves nothing cut short, and nothing stale', async () => {
  const project = Project.probe();
  const goals = ['cart', 'build/tools/read_rom'];
  project.write('src/engine/answer.h', '#define ANSWER 1\n');
  project.write(
    'src/engine/answer.c',
    `#include "engine/answer.h"
     #ifdef __wasm__
     __attribute__((export_name("answer")))
     #endif
     int answer(void) { return ANSWER; }\n`,
  );
  project.make(goals, installKiller(project, { harmless: true }));
  const outputs = project.files('build').filter((file) => !file.includes('/cache/'));

  project.write('src/engine/answer.h', '#define ANSWER 2\n');
  project.write('cart/manifest.json', '{"id": "second"}');
  const kills = await makeThroughKills(project, goals, () => assertNoneCut(project, outputs));
  assert.ok(kills >= 9, `only ${kills} kills`);

  assert.equal(project.instantiate().answer(), 2);
  assert.equal(project.read('build/manifest.json', 'utf8'), '{"id": "second"}');
  for (const [copy, original] of [
    ['shipped.wasm', 'plummet.wasm'],
    ['linked.wasm', 'wasm/linked.wasm'],
  ]) {
    assert.deepEqual(
      project.read(`build/plummet.debug/${copy}`),
      project.read(`build/${original}`),
    );
  }

  project.write('src/engine/answer.h', '#define ANSWER 3\n');
  project.make([], installKiller(project, { harmless: true }));
  assert.equal(project.instantiate().answer(), 3);
});

test("no recipe, the game's own included, has a program write straight to its target", () => {
  assert.deepEqual(makefiles.match(/.*(-o|--out|qcs|cp \S+|[^:] >) \$@( |$).*/gm), null);
});

test('clean knows every name that the Makefile writes in the build folder', () => {
  const names = new Set(
    [...makefiles.matchAll(/\$\((?:BUILD|CART_DIR)\)\/([a-z][\w.-]*)/g)].map(([, name]) => name),
  );
  assert.ok(names.size > 15);
  const project = Project.probe();
  assert.equal(project.run('tools/build-folder', ['claim', 'build']).status, 0);
  for (const name of names) fs.mkdirSync(project.path(`build/${name}`));
  project.make(['clean']);
  assert.deepEqual(project.has('build') && fs.readdirSync(project.path('build')), false);
});

test("clean leaves a build folder's other files, from before the build and after", () => {
  const project = Project.probe();
  project.write('out/notes.txt', 'mine');
  project.make(['BUILD=out', 'CART_DIR=out/small']);
  const mine = ['out/dist/upload.zip', 'out/floor.png', 'out/notes.txt', 'out/room/idea.room'];
  for (const file of mine) project.write(file, 'mine');

  assert.match(project.make(['clean', 'BUILD=out']), /out is kept/);
  project.make(['clean', 'BUILD=out']);
  assert.deepEqual(project.files('out'), ['out/.plummet-build', ...mine]);
});

test('a folder that has files where the build would write is refused', () => {
  const project = Project.probe();
  project.write('my-game/manifest.json', 'mine');
  for (const folder of ['BUILD=my-game', 'CART_DIR=my-game', 'BUILD=typo/../my-game', 'BUILD=.']) {
    assert.match(project.makeFails([folder]), /(manifest\.json|tools) is in the build's way/);
    assert.match(project.makeFails(['clean', folder]), /left alone/);
  }
  assert.match(project.makeFails(['clean', 'BUILD=my-*']), /no punctuation/);
  assert.deepEqual(project.files('my-game'), ['my-game/manifest.json']);
  assert.equal(project.read('my-game/manifest.json', 'utf8'), 'mine');
});

test('a goal that fills a folder replaces its own last files, and only if it succeeds', () => {
  const project = Project.probe();
  project.write(
    'mk/fill.mk',
    'fill/it:\n\t$(start_staging)\n\tcd $(STAGING) && touch $(NAMES) && $(THEN)\n' +
      '\t$(call deliver,$(BUILD)/audition)\n',
  );
  const listing = () => fs.readdirSync(project.path('build/audition'));
  project.make(['fill/it', 'NAMES=jump.wav whip.wav', 'THEN=true']);
  project.write('build/audition/old jump.wav', 'mine');

  project.makeFails(['fill/it', 'NAMES=bomb.wav', 'THEN=false']);
  assert.deepEqual(listing(), ['jump.wav', 'old jump.wav', 'whip.wav']);
  project.make(['fill/it', 'NAMES=jump.wav', 'THEN=true']);
  assert.deepEqual(listing(), ['jump.wav', 'old jump.wav']);
  project.make(['clean']);
  assert.deepEqual(listing(), ['old jump.wav']);

  fs.rmSync(project.path('build/audition/old jump.wav'));
  project.make(['fill/it', 'NAMES=jump.wav', 'THEN=true']);
  project.make(['clean']);
  assert.ok(!project.has('build'));
});
