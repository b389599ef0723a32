// tools/gallery, with mocks of the programs that make its pictures.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project } from './project.js';

const FLOORS = 'for tick in 1 2 3 4; do echo "plummet event=floor tick=$tick"; done';

/** Runs it with a `zx replay` that does this. Returns the result and the first picture made. */
function gallery(replay) {
  const project = Project.of(['tools/gallery', 'tests/replays/calm-mines.ncrs']);
  project.write('docs/images/abyss.png', 'old');
  project.script(
    'tools/zx',
    `if [ "$1" = replay ]; then ${replay}; else mkdir -p "$6" && : > "$6/1.png"; fi`,
  );
  project.script('bin/convert', 'eval "out=\\${$#}"; printf new > "$out"');
  project.script('build/floors', 'echo generator=2');
  const PATH = `${project.path('bin')}:${process.env.PATH}`;
  const result = project.run('tools/gallery', ['build'], { PATH });
  return { ...result, picture: project.read('docs/images/abyss.png', 'utf8') };
}

test('the pictures are replaced only if every replay passes and goes far enough', () => {
  const sound = gallery(FLOORS);
  assert.deepEqual([sound.status, sound.picture], [0, 'new'], sound.log);

  for (const replay of [`${FLOORS}; exit 1`, `${FLOORS} | head -n 2`]) {
    const { status, picture, log } = gallery(replay);
    assert.deepEqual([status, picture], [1, 'old']);
    assert.match(log, /run: make regen/);
  }
});
