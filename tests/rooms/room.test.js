// `make room`, as a designer uses it.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';

import { readCart } from '../../tools/host/cli/files.js';
import { Machine } from '../../tools/host/machine.js';
import { Project, ROOT } from '../build/project.js';
import { press } from '../host/probe.js';

const BUILD = process.env.BUILD ?? 'build';
const repository = new Project(ROOT);
const output = (name) => repository.path(path.join(BUILD, 'room', name));

const roomWith = (wall) => `chapters: glacier temple
############
#.......#..#
#.......#..#
#.......#..#
#.......#..#
o.......#..#
o.......#..#
o.......#..#
oE......${wall}..#
############
`;

function makeRoom(text, name = "it's a $(room.room") {
  const file = Project.of([]).write(name, text);
  return repository.run('make', [`BUILD=${BUILD}`, 'room', 'OPEN=0', `FILE=${file}`]);
}

function hasFaultMark() {
  const { data } = PNG.sync.read(repository.read(output('room.png')));
  return data.includes(Buffer.from([0xff, 0x20, 0x40, 0xff]));
}

test('a sound room starts at once, outside its port, and its spot leads to it again', async () => {
  const { status, log } = makeRoom(roomWith('?'));
  assert.equal(status, 0, log);
  assert.match(log, /proven: 2 of 2/);
  assert.ok(!hasFaultMark());
  assert.match(repository.read(output('room.html'), 'utf8'), /"id":"plummet-room"/);

  const lines = [];
  const { module } = await readCart(output('room.wasm'));
  const machine = await Machine.boot(module, { onLog: (line) => lines.push(line) });
  const floors = () => lines.flatMap((line) => line.match(/event=floor .*floor=(\d+)/)?.[1] ?? []);
  for (let tick = 0; tick < 120; tick++) machine.update(press());
  assert.deepEqual(floors(), ['1']);
  for (let tick = 0; tick < 900; tick++) machine.update(press(tick % 2 ? 'right' : 'right+up'));
  assert.deepEqual(floors().slice(0, 2), ['1', '2']);
});

test('a room with a trap in one variant fails, and is still pictured and playable', () => {
  const { status, log } = makeRoom(roomWith('#').replace('#.......#..#', '#.......?..#'));
  assert.notEqual(status, 0);
  assert.match(log, /proven: 1 of 2[^]*Play it[^]*room\.room:10:\d+: a player resting here/);
  assert.ok(hasFaultMark());
});

test('a block is tried in every room of its family', () => {
  const sound = makeRoom('....\n/++\\\n', 'gable-4x2/new.block');
  assert.equal(sound.status, 0, sound.log);
  assert.ok(sound.log.match(/proven: (\d+) of \1 in assets\/rooms/g).length > 1);
  assert.ok(!hasFaultMark());

  const unfit = makeRoom('.^..\n....\n', 'gable-4x2/new.block');
  assert.equal(unfit.status, 0, unfit.log);
  assert.match(unfit.log, /Blocks left out of its sockets/);

  const spiked = makeRoom('.^...\n.....\n.....\n', 'steps/new.block');
  assert.notEqual(spiked.status, 0);
  assert.match(spiked.log, /must stand on rock.*with .*steps\/new\.block/);
  assert.ok(hasFaultMark());

  assert.match(makeRoom('##\n', 'steps/new.block').log, /new\.block:1: it is 2x1, but/);
  assert.match(makeRoom('##\n', 'stairs/new.block').log, /no room says 'blocks: stairs'/);
});

test('a file that is not a room, or none, gets a plain message', () => {
  assert.match(makeRoom('chapters: mines\n##\n#\n').log, /room\.room:3: ragged row/);
  assert.match(repository.makeFails([`BUILD=${BUILD}`, 'room']), /name a room/);
});
