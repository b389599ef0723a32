// A copy of the game is filled with chapters, by adding files and editing none.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PROVEN, Project, ROOT } from './project.js';

const MAX_CHAPTERS = 16;
const LEAST_FREE_BYTES = 8192;

function addChapter(project, name, depth) {
  project.write(
    `src/content/chapters/${name}/chapter.c`,
    `#include "content/chapters/define.h"

DEFINE_CHAPTER(${name.toUpperCase()}) = {
    .name = {"${name.toUpperCase()}"},
    .depth = ${depth},
    .floors = {{.builder = BUILDER_PATH, .columns = 8, .rows = 6, .peak = 5, .crowd = 40}},
    .spawns = {.also = IN(MINES)},
    .art = {TERRAIN_SHEETS(TEMPLE), BACKGROUND_SHEETS(CAVE, 3)},
    .music = PIECE_MINES,
};
`,
  );
}

function addRooms(project, name) {
  for (const [index, room] of ['common/crossroads', 'mines/headframe'].entries()) {
    const text = project.read(`assets/rooms/${room}.room`, 'utf8');
    project.write(
      `assets/rooms/${name}/${index}.room`,
      text.replace(/^chapters:.*/m, `chapters: ${name}`),
    );
  }
}

test('the game has room for 16 chapters', async (t) => {
  const copy = Project.builtGame();
  const floors = (command) => {
    const { status, stdout, log } = copy.run('build/floors', command.split(' '));
    assert.equal(status, 0, log);
    return String(stdout);
  };

  // They go before the first chapter, and the later the name, the earlier the chapter.
  const present = copy.files('src/content/chapters').filter((file) => file.endsWith('/chapter.c'));
  const names = Array.from({ length: MAX_CHAPTERS - present.length }, (_, i) => `extra${i}`);
  names.forEach((name, i) => addChapter(copy, name, names.length - i));

  await t.test('a chapter with no rooms stops the build', () => {
    const log = copy.makeFails(['build/gen/rooms.bin', PROVEN]);
    assert.match(log, /extra0: this chapter has no rooms/);
  });
  for (const name of names) addRooms(copy, name);

  await t.test('they fit in memory', () => {
    const [, free] = copy.make(['cart', 'floors', PROVEN]).match(/(\d+) of \d+ bytes free/);
    assert.ok(Number(free) >= LEAST_FREE_BYTES, `${free} bytes are free`);
  });

  await t.test('they come by depth, and every floor can be finished', () => {
    for (const [i, name] of [...names].reverse().concat('the mines').entries()) {
      assert.ok(floors(`show --seed 1 --floor ${i + 1}`).includes(` ${name.toUpperCase()},`), name);
    }
    floors('audit --first-seed 1 --count 2');
  });

  await t.test('the cart plays through them as the native build does', () => {
    copy.write('route.ncrs', floors(`route --seed 1 --floors ${names.length}`));
    const { status, log } = copy.run(`${ROOT}/tools/zx`, [
      'replay',
      'build/plummet.wasm',
      'route.ncrs',
    ]);
    assert.equal(status, 0, log);
  });

  await t.test('their numbers make no difference to any floor', () => {
    const fingerprints = () =>
      ['', ' --abyss', ' --tutorial', ' --hidden'].map((mode) =>
        floors(`fingerprint --first-seed 0 --count 20${mode}`),
      );
    const [before, numbers] = [fingerprints(), copy.read('build/gen/chapters.h', 'utf8')];
    copy.make(['floors', 'SHUFFLE_KINDS=7', PROVEN]);
    assert.notEqual(copy.read('build/gen/chapters.h', 'utf8'), numbers);
    assert.deepEqual(fingerprints(), before);
  });

  await t.test('a 17th stops the build', () => {
    addChapter(copy, 'surplus', 255);
    assert.match(copy.makeFails(['floors', PROVEN]), /too many for MAX_CHAPTERS/);
  });
});
