// `make play`, `install` and `dist`, with mocks of the console's programs that record their calls.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Project } from './project.js';

const project = Project.probe();
project.script('console/nethercore-zx', 'echo "player: $*"');
project.script('console/nether', 'eval "out=\\${$#}"; echo "$*" > "$out"');
project.script('linux/uname', 'echo Linux');

const ownPath = process.env.PATH.split(':').filter(
  (folder) => !['nether', 'nethercore-zx'].some((name) => fs.existsSync(path.join(folder, name))),
);
const machine = (...folders) => ({
  PATH: [...folders, 'linux']
    .map((folder) => project.path(folder))
    .concat(ownPath)
    .join(':'),
  XDG_DATA_HOME: project.path('my data'),
  PLAYERS: undefined,
});
const [WITH, WITHOUT] = [machine('console'), machine()];
const listing = (folder) => fs.readdirSync(project.path(folder)).sort();

test('play passes on the players and flags, and refuses a fifth player', () => {
  assert.match(project.make(['play'], WITH), /player: build\/plummet\.wasm --players 1\n/);
  assert.match(project.make(['play', 'PLAYERS=3', 'PLAY_FLAGS=-s 1'], WITH), /--players 3 -s 1\n/);
  assert.match(project.makeFails(['play', 'PLAYERS=5'], WITH), /1, 2, 3 or 4, not '5'/);
});

test('without the player, play says where to get it', () => {
  assert.match(
    project.makeFails(['play'], WITHOUT),
    /not on the PATH[^]*build it from https:[^]*make run/,
  );
});

test('install fills the library, and never leaves an older .nczx to hide the new cart', () => {
  const game = 'my data/nethercore/games/plummet';
  project.make(['install'], WITH);
  assert.deepEqual(listing(game), ['manifest.json', 'rom.nczx', 'rom.wasm']);
  assert.ok(project.read(`${game}/rom.wasm`).equals(project.read('build/plummet.wasm')));

  project.make(['install'], WITHOUT);
  assert.deepEqual(listing(game), ['manifest.json', 'rom.wasm']);
});

test('an install that fails, or is given no cart, leaves the installed game as it was', () => {
  const game = 'my data/nethercore/games/plummet';
  project.make(['install'], WITH);
  const contents = () => project.files(game).map((file) => [file, project.read(file)]);
  const before = contents();

  project.script('failing/nether', 'eval "out=\\${$#}"; echo half > "$out"; exit 1');
  project.makeFails(['install'], machine('failing'));
  project.write('build/empty.wasm', '');
  const empty = project.run('tools/console', ['install', 'build/empty.wasm', 'nether.toml'], WITH);
  assert.match(empty.log, /empty\.wasm is not a cart/);
  assert.deepEqual(contents(), before);
});

test('pack writes over nothing but a .nczx', () => {
  project.write('nether.toml', 'mine');
  const { log } = project.run('tools/console', ['pack', 'a.wasm', 'a.nczx', 'nether.toml'], WITH);
  assert.match(log, /must end in \.nczx/);
  assert.equal(project.read('nether.toml', 'utf8'), 'mine');
});

test('dist holds all that a player needs, and a .nczx only where it can be packed', () => {
  project.write('mk/page.mk', 'PAGE := plummet.html\npage: ;\n');
  for (const file of ['plummet.html', 'cart/icon.png', 'LICENSE-MIT']) project.write(file, '');
  const always = ['LICENSE-MIT', 'icon.png', 'manifest.json', 'plummet.html', 'plummet.wasm'];

  project.make(['dist', 'SETUP_dist=cart'], WITH);
  assert.deepEqual(listing('build/dist'), [...always, 'plummet.nczx'].sort());
  project.write('build/dist/upload.zip', 'mine');
  assert.match(project.make(['dist', 'SETUP_dist=cart'], WITHOUT), /No \.nczx was made/);
  assert.deepEqual(listing('build/dist'), [...always, 'upload.zip']);
});
