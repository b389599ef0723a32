// No command destroys a file that it was not asked to replace, or leaves half of one.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { ROOT, zxJson } from '../lab/lab.js';
import { assertFails, probeCart, scratch, scratchFile, zx } from './probe.js';

const CART = scratchFile('sound.wasm', probeCart({}));
const SCRIPT = scratchFile('run.ncrs', 'console = "zx"\nframes = [{ f = 59 }]');
const TRAPS = scratchFile(
  'traps.wasm',
  probeCart({
    imports: ['tick_count'],
    update: '(if (i64.eq (call $tick_count) (i64.const 4)) (then (unreachable)))',
  }),
);
const COMMANDS = { wav: ['wav', CART, '--replay', SCRIPT], html: ['page', CART] };

const read = (name) => readFileSync(join(scratch, name), 'latin1');
const link = (target, name) => symlinkSync(target, join(scratch, name));

for (const [kind, command] of Object.entries(COMMANDS)) {
  test(`${command[0]} replaces a .${kind} and no other file, however it is named`, () => {
    for (const name of ['b.ncrs', 'x.c', 'Makefile']) scratchFile(name, 'mine');
    link('x.c', `link.${kind}`);
    for (const out of ['b.ncrs', 'x.c', 'Makefile', 'typo/../x.c', `link.${kind}`]) {
      assertFails(zx(...command, '--out', out), 2, new RegExp(`exists and is not a .${kind} file`));
    }
    assert.deepEqual(['b.ncrs', 'x.c', 'Makefile'].map(read), ['mine', 'mine', 'mine']);
    assert.ok(!existsSync(join(scratch, 'typo')));

    scratchFile(`old.${kind}`, 'old');
    link(`old.${kind}`, `to-old.${kind}`);
    assert.equal(zx(...command, '--out', `to-old.${kind}`).status, 0);
    assert.match(read(`old.${kind}`), /^(RIFF|<!doctype)/i);
    assert.ok(lstatSync(join(scratch, `to-old.${kind}`)).isSymbolicLink());
  });

  test(`${command[0]} leaves the old file whole when a write fails half way`, () => {
    mkdirSync(join(scratch, kind));
    const out = scratchFile(`${kind}/a.${kind}`, 'old');
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', join(ROOT, 'tools/zx')];
    const result = spawnSync('sh', [...limited, ...command, '--out', out], { encoding: 'utf8' });
    assertFails(result, 2, /cannot write: file too large/);
    assert.equal(readFileSync(out, 'utf8'), 'old');
    assert.deepEqual(readdirSync(join(scratch, kind)), [`a.${kind}`]);
  });
}

test('a pipe is written to, and not replaced', () => {
  const line = 'mkfifo pipe; cat pipe > piped & "$@" --out pipe; test -p pipe && wait || kill $!';
  spawnSync('sh', ['-c', line, 'sh', join(ROOT, 'tools/zx'), ...COMMANDS.wav], {
    cwd: scratch,
    timeout: 60_000,
  });
  assert.match(read('piped'), /^RIFF/);
});

test('shot replaces old pictures only once it has succeeded, and deletes nothing', () => {
  mkdirSync(join(scratch, 'shots'));
  const names = ['frame-000001.png', 'frame-000009.png', 'notes.txt'].map((n) => `shots/${n}`);
  for (const name of names) scratchFile(name, 'old');
  const shot = (cart) => zx('shot', cart, '--replay', SCRIPT, '--out', 'shots', '--frames', '1-4');

  assertFails(shot(TRAPS), 1, /shots keeps its old pictures/);
  assert.deepEqual(names.map(read), ['old', 'old', 'old']);
  assert.match(read('shots/frame-000002.png'), /^.PNG/);

  assert.match(shot(CART).stderr, /also holds 1 older pictures, from frame-000009.png/);
  assert.match(read(names[0]), /^.PNG/);
  assert.deepEqual(names.slice(1).map(read), ['old', 'old']);
});

test("a desync's script takes a new name, however the one in use is reached", () => {
  const faulty = scratchFile(
    'faulty.wasm',
    probeCart({ render: '(i32.store (i32.const 0) (i32.const 1))' }),
  );
  scratchFile('kept.ncrs', 'mine');
  link('not-yet.ncrs', 'dangling.ncrs');
  const scriptFor = (out) => zxJson('sync', faulty, '--out', out).desync.script;
  assert.equal(scriptFor('typo/../kept.ncrs'), 'kept-2.ncrs');
  assert.equal(scriptFor('dangling.ncrs'), 'dangling-2.ncrs');
  assert.equal(read('kept.ncrs'), 'mine');
  assert.equal(readlinkSync(join(scratch, 'dangling.ncrs')), 'not-yet.ncrs');
});
