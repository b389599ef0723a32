// The recipes of docs/recipes.md, followed in a copy, give a game that has what they add.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project, ROOT } from './project.js';
import { follow, readRecipes } from './recipes.js';

test('the room, the creature, the item and the builder all reach the game', () => {
  const copy = Project.game();
  for (const steps of readRecipes(new Project(ROOT)).values()) follow(copy, steps);

  // Only the new room needs proving.
  copy.make(['floors', 'ROOM_PROOFS=build/proofs/mines/high-shelf']);
  assert.ok(copy.has('build/proofs/mines/high-shelf'));
  assert.match(copy.read('build/gen/words.bin', 'latin1'), /A SCURRIER[^]*POGO|POGO[^]*A SCURRIER/);

  const floors = (command) => copy.run('build/floors', command.split(' '));
  assert.match(floors('catalog --first-seed 1 --count 1').log, /^\S+ +14 +line /m);
  assert.equal(floors('audit --first-seed 1 --count 2').status, 0);
});
