// A file in assets/ is used, or is a note or a backup, or is named in an error.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AWKS, Project } from './project.js';

const USED = [
  'blocks/steps/hump.block',
  'hero.png',
  'music/mines.score',
  'rooms/README.room',
  'rooms/mines/café.room',
  'sounds/jump.recipes',
  'sounds/land.WAV',
  'sprites/ui/font.8.xpm',
];
const PASSED_OVER = [
  '.DS_Store',
  'README',
  'music/ideas.md',
  'rooms/#winze.room#',
  'rooms/._winze.room',
  'rooms/.old/winze.room',
  'rooms/winze.room.bak',
  'rooms/winze.room~',
  'sprites/LICENSE.txt',
  'sprites/Thumbs.db',
];
const MISTAKES = {
  'blocks/loose.block': 'FAMILY/NAME.block',
  'blocks/steps/more/deep.block': 'FAMILY/NAME.block',
  'levels/new.room': 'assets go in assets/rooms',
  'music/theme.ogg': 'NAME.score',
  'new.room': 'assets go in assets/rooms',
  'rooms/mines/new': 'NAME.room',
  'rooms/mines/new.ROOM': 'NAME.room',
  'rooms/mines/new.block': 'NAME.room',
  'rooms/mines/new.room.txt': 'NAME.room',
  'rooms/winze (copy).room': 'rename it',
  'sounds/jump.ogg': 'NAME.recipes',
  'sprites/hero.gif': 'NAME.WIDTH.xpm',
};

const CHECKS = ['rooms', 'blocks', 'sprites', 'sounds', 'music', 'other'].map(
  (folder) => `names-in-${folder}`,
);

for (const awk of AWKS) {
  test(`with ${awk}, every file is used, passed over or named`, () => {
    const project = Project.of(['mk/assets.mk', 'mk/assets.awk']);
    project.write('Makefile', 'include mk/assets.mk\nlist: ; @echo $(ASSETS)\n');
    const env = project.useAwk(awk);
    for (const file of [...USED, ...PASSED_OVER]) project.write(`assets/${file}`, '');
    const listed = `${USED.map((file) => `assets/${file}`).join(' ')}\n`;
    assert.equal(project.make([...CHECKS, 'list'], env), listed);

    for (const file of Object.keys(MISTAKES)) project.write(`assets/${file}`, '');
    assert.equal(project.make(['list'], env), listed);
    const errors = project.makeFails(['--keep-going', ...CHECKS], env).match(/^assets\/.*/gm);
    assert.equal(errors.length, Object.keys(MISTAKES).length);
    for (const [file, advice] of Object.entries(MISTAKES)) {
      const error = errors.find((line) => line.startsWith(`assets/${file}: `));
      assert.ok(error?.includes(advice), `${file}: ${error}`);
    }
  });
}

test("building the game's cart runs every one of those checks", () => {
  const plan = Project.game().make(['--dry-run']);
  assert.deepEqual(
    CHECKS.filter((check) => !plan.includes(check.replace('names-in-', 'check='))),
    [],
  );
  assert.match(plan, /--pack .* --use-all-blocks/);
});
