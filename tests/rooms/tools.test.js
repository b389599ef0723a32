// The asset tools as they are typed: what they refuse to write over, and what the rooms hash to.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { Project, ROOT } from '../build/project.js';

const BUILD = path.resolve(ROOT, process.env.BUILD ?? 'build');
const project = Project.of(['assets']);
const tool = (name, ...args) => project.run(path.join(BUILD, 'tools', name), args);
const ROOMS = project.files('assets/rooms').filter((file) => file.endsWith('.room'));

test('no tool writes over a file of another kind, or over C that someone wrote', () => {
  const banks = ['gen/rooms', 'gen/sprites', 'gen/sounds', 'wasm/tables'].map(
    (name) => `${BUILD}/${name}.bin`,
  );
  const [sheet] = project.files('assets/sprites').filter((file) => file.endsWith('.xpm'));
  const [recipes] = project.files('assets/sounds').filter((file) => file.endsWith('.recipes'));
  const slips = {
    'mine.room': ['rooms', '--pack', 'mine.room', ...ROOMS],
    'main.c': ['rom', `${BUILD}/wasm/optimised.wasm`, 'main.c', ...banks],
    'view/sprites.h': ['sprites', 'view', sheet],
    'audio/sounds.h': ['sounds', '--out', 'audio', recipes],
  };
  for (const [file, command] of Object.entries(slips)) {
    project.write(file, 'mine');
    const { status, log } = tool(...command);
    assert.equal(status, 1, log);
    assert.match(log, new RegExp(`${file}: not (written|replaced), because`));
    assert.equal(project.read(file, 'utf8'), 'mine');
  }
});

/** The rooms' fingerprint, while the first file that has `old` has it replaced. */
function fingerprintWith(folder, old, wanted) {
  const file = project.files(folder).find((name) => old.test(project.read(name, 'utf8')));
  const before = project.read(file, 'utf8');
  project.write(file, before.replace(old, wanted));
  const { status, log } = tool('rooms', '--fingerprint', ...ROOMS);
  project.write(file, before);
  assert.equal(status, 0, log);
  return log;
}

test('the fingerprint follows one tile of a room or block, and not comments or signs', () => {
  const usual = tool('rooms', '--fingerprint', ...ROOMS).log;
  assert.match(usual, /^rooms=\d+ fingerprint=\w{64}\n$/);
  assert.notEqual(fingerprintWith('assets/rooms/temple', /\.t\./, '.#.'), usual);
  assert.notEqual(fingerprintWith('assets/blocks/steps', /##/, '#%'), usual);
  assert.notEqual(fingerprintWith('assets/rooms/temple', /^chapters: temple$/m, '$& mines'), usual);
  assert.equal(fingerprintWith('assets/rooms', /^chapters:/m, '-- A note.\n$&'), usual);
  assert.equal(fingerprintWith('assets/rooms', /^sign: .*/m, 'sign: OTHER WORDS'), usual);
});

test('a block of a family that no room names is an error', () => {
  const pack = () => tool('rooms', '--pack', 'rooms.bin', '--use-all-blocks', ...ROOMS);
  assert.equal(pack().status, 0);
  project.write('assets/blocks/stpes/new.block', '##\n');
  const { status, log } = pack();
  assert.equal(status, 1);
  assert.match(log, /blocks\/stpes\/new\.block: .* no room says 'blocks: stpes'/);
});
