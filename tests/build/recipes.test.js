// The recipes of docs/recipes.md, followed in a copy, give a game that has what they add.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { PROVEN, Project, ROOT } from './project.js';
import { follow, readRecipes } from './recipes.js';

const repository = new Project(ROOT);
const recipes = readRecipes(repository);
const copy = Project.builtGame();
for (const steps of recipes.values()) follow(copy, steps);

// The scenes' runner, with the scenes in recipes/ in place of its own.
const RUNNER = ['tests/scenes/scenes_test.c', 'tests/scenes/state.c', 'tests/scenes/state.h'];
for (const file of [...RUNNER, ...repository.files('tests/support')]) {
  copy.write(file, repository.read(file));
}
fs.cpSync(repository.path('tests/build/recipes'), copy.path('tests/scenes/recipes'), {
  recursive: true,
});
copy.write('mk/recipes.mk', repository.read('tests/build/recipes/recipes.mk'));

copy.make(['cart', 'floors', 'build/tools/scenes', 'build/tools/wages', PROVEN]);
const NEW_ROOMS = ['mines/high-shelf', 'sewers/manhole', 'sewers/cistern'];
output(`build/tools/rooms ${NEW_ROOMS.map((room) => `assets/rooms/${room}.room`).join(' ')}`);

function output(command) {
  const [program, ...args] = command.split(' ');
  const { status, log } = copy.run(program, args);
  assert.equal(status, 0, log);
  return log;
}

test('a creature, a trap, an item and a floor event are each one source file', () => {
  for (const what of ['a creature', 'a trap', 'an item', 'a worn item', 'a floor event']) {
    const steps = recipes.get(`Add ${what}`).filter(({ code }) => code);
    const files = steps.map(({ prose }) => prose.match(/(?:Write|Save this as) `(.+?)`/)[1]);
    assert.match(
      files.filter((file) => !file.startsWith('assets/')).join(),
      /^src\/content\/[^,]+$/,
    );
  }
});

test('the creature, the trap and both items do what their recipes say', () => {
  assert.equal(output('build/tools/scenes').match(/OK \] .*\.scene/g).length, 4);
});

test('the floor event comes up, and pays', () => {
  assert.match(output('build/tools/wages'), /^20 gold after two seconds$/m);
});

test('the rooms are proven, and floors with the chapter and the builder pass the audit', () => {
  assert.match(output('build/floors catalog --first-seed 1 --count 1'), /^\S+ +14 +line /m);
  const inSewers = (floor) => /sewers/i.test(output(`build/floors show --seed 1 --floor ${floor}`));
  assert.deepEqual([18, 19, 20, 21].map(inSewers), [false, true, true, false]);
  output('build/floors audit --first-seed 1 --count 2');
});
