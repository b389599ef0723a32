// What tools/regen writes, and when it raises the generator's version, with mock tools.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project, ROOT } from './project.js';

const CATALOG = 'tests/golden/seeds.txt';
const VERSION = 'src/game/gen/version.h';

function regenerated(copied = []) {
  const project = Project.of(['tools/regen', ...copied]);
  project.script('build/tools/rooms', 'cat rooms');
  project.script(
    'build/floors',
    `case $1 in
     catalog) echo "generator=$(cut -d ' ' -f 3 ${VERSION})"; echo a floor ;;
     fingerprint) cat sample ;;
     *) echo a script ;;
     esac`,
  );
  project.write('rooms', 'these rooms\n');
  project.write('sample', 'these floors\n');
  project.write('tests/replays/mines.ncrs', '');
  project.write('src/content/demos.c', '');
  project.write(VERSION, '#define GENERATOR_VERSION 1\n');
  project.write(CATALOG, 'generator=1\n');
  const regen = (...flags) =>
    project.run('tools/regen', [...flags, 'build', 'a.room'], { MAKE: 'true' }).status;
  assert.equal(regen(), 0);
  return { project, regen, version: () => project.read(VERSION, 'utf8').match(/\d+/)[0] };
}

for (const changed of ['rooms', 'sample']) {
  test(`a change to the ${changed} that no floor in the catalog shows raises it once`, () => {
    const { project, regen, version } = regenerated();
    assert.deepEqual([regen('--check'), regen(), version()], [0, 0, '2']);

    project.write(changed, 'others\n');
    assert.deepEqual([regen('--check'), version()], [1, '2']);
    assert.deepEqual([regen(), regen(), regen('--check'), version()], [0, 0, 0, '3']);
  });
}

test('it writes the catalog, the version and the replays, and leaves the scenes as they are', () => {
  const { project, regen } = regenerated(['tests/scenes']);
  const contents = () => new Map(project.files('.').map((file) => [file, project.read(file)]));
  project.write('rooms', 'others\n');
  project.write('tests/replays/mines.ncrs', 'stale');
  project.write('src/content/demos.c', 'stale');
  const before = contents();
  assert.equal(regen(), 0);

  const changed = [...contents()].filter(([file, bytes]) => !before.get(file)?.equals(bytes));
  assert.deepEqual(
    changed.map(([file]) => file),
    ['src/content/demos.c', VERSION, CATALOG, 'tests/replays/mines.ncrs'].map(
      (file) => `./${file}`,
    ),
  );
  const scenes = new Project(ROOT).files('tests/scenes');
  assert.ok(scenes.filter((file) => file.endsWith('.scene')).length >= 30);
  for (const file of scenes) assert.deepEqual(project.read(file), new Project(ROOT).read(file));
});

test('a tool that fails changes neither the version nor the catalog', () => {
  const { project, regen, version } = regenerated();
  const before = project.read(CATALOG, 'utf8');
  project.script('build/floors', 'echo generator=2; exit 1');
  assert.deepEqual([regen('--check'), regen(), version()], [1, 1, '2']);
  assert.equal(project.read(CATALOG, 'utf8'), before);
});
