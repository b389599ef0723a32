// The extension in Tiled itself, with no display.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Project, ROOT } from '../build/project.js';

const [FLIPPED, UPSIDE_DOWN, ROTATED] = [1, 2, 4];

const home = Project.of([]);
const env = { XDG_CONFIG_HOME: home.folder, HOME: home.folder, QT_QPA_PLATFORM: 'offscreen' };
new Project(ROOT).make([`BUILD=${process.env.BUILD ?? 'build'}`, 'tiled'], env);
fs.copyFileSync(new URL('driver.mjs', import.meta.url), home.path('tiled/extensions/driver.mjs'));

/** Opens, edits and saves each `[text, ...edits]`. Gives each one's text, and any error. */
function inTiled(cases, extension = () => 'room') {
  const jobs = cases.map(([text, ...edits], i) => {
    const from = home.write(`from/${i}.${extension(i)}`, text);
    return { from, to: home.write(`to/${i}.${extension(i)}`, 'unsaved'), edits };
  });
  const properties = [{ name: 'jobs', type: 'string', value: JSON.stringify(jobs) }];
  const map = { type: 'map', orientation: 'orthogonal', tilewidth: 1, tileheight: 1, properties };
  home.write('jobs.json', JSON.stringify(map));
  const { status, log } = home.run('tiled', ['--export-map', 'jobs', 'jobs.json', 'errors'], env);
  assert.equal(status, 0, log);
  const errors = JSON.parse(home.read('errors', 'utf8'));
  return jobs.map(({ to }, i) => ({ text: home.read(to, 'utf8'), error: errors[i] }));
}

const savedAs = (text) => ({ text, error: '' });

test('every room and block comes back byte for byte', () => {
  const assets = path.join(ROOT, 'assets');
  const files = fs
    .readdirSync(assets, { recursive: true })
    .filter((f) => /\.(room|block)$/.test(f));
  const texts = files.map((file) => fs.readFileSync(path.join(assets, file), 'utf8'));
  assert.ok(files.length > 300);
  const results = inTiled(
    texts.map((text) => [text]),
    (i) => path.extname(files[i]).slice(1),
  );
  results.forEach((result, i) => assert.deepEqual(result, savedAs(texts[i]), files[i]));
});

const ROOM = '-- Café\nRole :  rest\nsign: ONE\nsign: TWO\n\n#/##\n-- between\n  oLL:\n';

test('so does a file with CRLF, a byte-order mark, stray spaces or no last line end', () => {
  const texts = [
    ROOM.replaceAll('\n', '\r\n'),
    ROOM.replaceAll('\n', '\r'),
    `\uFEFF${ROOM}\n \n`,
    ROOM.replaceAll('\n', ' \t\n'),
    ROOM.trimEnd(),
    `--\nblocks:\n${ROOM}`,
  ];
  assert.deepEqual(inTiled(texts.map((text) => [text])), texts.map(savedAs));
});

test('an edit changes its own place and keeps every comment, setting and line end', () => {
  const edits = [
    [['paint', 3, 1, 'H'], 'oLL:', 'oLLH'],
    [['paint', 0, 0, 'erased'], '#/##', './##'],
    [['paint', 1, 0, '/', FLIPPED], '#/##', '#\\##'],
    [['paint', 1, 0, '%', UPSIDE_DOWN | ROTATED], '#/##', '#%##'],
    [['set', 'role', 'shop'], 'rest', 'shop'],
    [['set', 'comment 2', 'naïve'], 'between', 'naïve'],
    [['set', 'chapters', 'mines'], 'TWO\n', 'TWO\nchapters: mines\n'],
    [['set', 'sign 3', 'THREE'], 'TWO\n', 'TWO\nsign: THREE\n'],
    [['remove', 'sign'], 'sign: ONE\n', ''],
    [['resize', 4, 3], 'oLL:\n', 'oLL:\n....\n'],
    [['resize', 2, 1], '#/##\n-- between\n  oLL:\n', '#/\n-- between\n'],
  ];
  for (const end of ['\n', '\r\n']) {
    const ended = (text) => text.replaceAll('\n', end);
    assert.deepEqual(
      inTiled(edits.map(([edit]) => [ended(ROOM), edit])),
      edits.map(([, old, fresh]) => savedAs(ended(ROOM.replace(old, () => fresh)))),
    );
  }
});

test('a file that is not a grid of marks does not open, and Tiled says why', () => {
  const cases = [
    [/bad\.room:2: ragged row/, '###\n##\n'],
    [/:1: unknown mark 'é'/, '#é#\n'],
    [/not UTF-8/, Buffer.from('-- caf\xe9\n#\n', 'latin1')],
    [/larger than 65536/, '#\n'.repeat(40000)],
    [/no grid/, 'role: rest\n'],
  ];
  for (const [cause, text] of cases) {
    const { log } = home.run('tiled', ['--export-map', home.write('bad.room', text), 'a.tmx'], env);
    assert.match(log, cause);
    assert.ok(!home.has('a.tmx'));
  }
});

test('what the text cannot hold is refused with the cause, and nothing is written', () => {
  const cases = [
    [/one tile layer/, ROOM, ['addLayer']],
    [/1, 0 is rotated/, ROOM, ['paint', 1, 0, '/', ROTATED]],
    [/1, 0 is rotated or upside down/, ROOM, ['paint', 1, 0, '/', UPSIDE_DOWN]],
    [/'chapter' is not role/, ROOM, ['set', 'chapter', 'mines']],
    [/must be one line/, ROOM, ['set', 'sign', 'A\n###']],
  ];
  inTiled(cases.map(([, ...job]) => job)).forEach(({ text, error }, i) => {
    assert.match(error, cases[i][0]);
    assert.equal(text, 'unsaved');
  });
});
