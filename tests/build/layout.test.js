// `make lint` refuses each breach of the layout, and names the file and the cause.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { AWKS, Project } from './project.js';

const project = Project.probe();
project.write(
  'mk/generated.mk',
  `GENERATED_HEADERS += $(BUILD)/gen/content.h $(BUILD)/gen/sprites.h
GENERATED_SOURCES += $(BUILD)/gen/content.c $(BUILD)/gen/sprites.c
$(BUILD)/gen/content.%: made/content.% ; @mkdir -p $(@D) && cp $< $@
$(BUILD)/gen/sprites.%: made/sprites.% ; @mkdir -p $(@D) && cp $< $@
.SECONDARY:
`,
);
const NAMES = ['THING_POT', 'CHAPTER_MINES', 'WORN_CLOAK', 'FLOOR_EVENT_FOG', 'FEATURE_SHOP'];
const ASSET_NAMES = ['SPRITE_POT', 'SOUND_JUMP', 'PIECE_TITLE'];
project.write(
  'made/content.h',
  `enum {\n${NAMES.map((name) => `    ${name} = 1,\n`).join('')}};\n`,
);
project.write('made/sprites.h', ASSET_NAMES.map((name) => `#define ${name} 1\n`).join(''));
project.write('made/content.c', 'const int kind_count = 1;\n');
project.write('made/sprites.c', 'const int sprite_count = 1;\n');

const NO_LINTERS = ['SETUP_lint=cart', 'CLANG_FORMAT=true', 'CLANG_TIDY=true'];

/** Runs a check on the probe with more files, and returns its complaints and its notes. */
function check(goal, files, env) {
  for (const [file, text] of Object.entries(files)) project.write(file, `${text}\n`);
  const { status, stdout, log } = project.run('make', [goal, `SETUP_${goal}=cart`], env);
  for (const file of Object.keys(files)) fs.rmSync(project.path(file));
  const lines = `${stdout}`.split('\n').filter(Boolean);
  const complaints = lines.filter((line) => !line.startsWith(' '));
  assert.equal(status === 0, complaints.length === 0, log);
  return { complaints, notes: lines.filter((line) => line.startsWith('  note: ')) };
}

const ABOVE = {
  engine: ['game', 'game/gen', 'game/sim', 'game/app', 'content', 'present', 'cart'],
  game: ['game/sim', 'game/app', 'content', 'present', 'cart'],
  'game/gen': ['game/sim', 'game/app', 'content', 'present', 'cart'],
  'game/sim': ['game/app', 'content', 'present', 'cart'],
  'game/app': ['content', 'present', 'cart'],
  content: ['present', 'cart'],
  present: ['content', 'cart'],
  cart: [],
};
const LAYERS = Object.keys(ABOVE);
const fileIn = (layer, name) => `${layer === 'cart' ? '' : 'src/'}${layer}/${name}`;
const symbolIn = (layer) => `in_${layer.replace('/', '_')}`;
const inEachLayer = (name, textOf) =>
  Object.fromEntries(LAYERS.map((layer) => [fileIn(layer, name), textOf(layer)]));
const eachBreach = (describe) =>
  LAYERS.flatMap((layer) => ABOVE[layer].map((above) => describe(layer, above))).sort();

for (const awk of AWKS) {
  const run = (goal, files) => check(goal, files, project.useAwk(awk));

  test(`${awk}: each layer may include those below it, and no other`, () => {
    const everyLayer = LAYERS.map((layer) => `#include "${layer}/a.h"`).join('\n');
    const { complaints } = run(
      'lint-includes',
      inEachLayer('b.c', () => everyLayer),
    );
    const expected = eachBreach(
      (layer, above) =>
        `${fileIn(layer, 'b.c')}:${LAYERS.indexOf(above) + 1}: ${layer} may not include ${above}/a.h`,
    );
    assert.deepEqual(complaints.map((line) => line.split(';')[0]).sort(), expected);
  });

  test(`${awk}: each layer may call those below it, and no other, though it includes nothing`, () => {
    const calls = LAYERS.map((layer) => `void ${symbolIn(layer)}(void); ${symbolIn(layer)}();`);
    const { complaints } = run('lint-symbols', {
      ...inEachLayer('a.c', (layer) => `void ${symbolIn(layer)}(void) {}`),
      ...inEachLayer('b.c', (layer) => `void ${symbolIn(layer)}_b(void) { ${calls.join(' ')} }`),
    });
    const expected = eachBreach(
      (layer, above) =>
        `${fileIn(layer, 'b.c')}: ${layer} may not call ${symbolIn(above)}, ` +
        `which is in ${fileIn(above, 'a.c')}`,
    );
    assert.deepEqual(complaints.sort(), expected);
  });

  test(`${awk}: the game may name no content, except in a comment`, () => {
    const named = [...NAMES, ...ASSET_NAMES, 'kind_def_POT', 'floor_event_def_FOG'];
    const { complaints } = run('lint-names', {
      'src/game/sim/a.c': named.map((name) => `f("//", '"', /* a */ ${name}); // b`).join('\n'),
      'src/game/b.h': `// THING_POT\n/* THING_POT\nTHING_POT */ THING_NONE THING_POTS kind_def_##name`,
      'src/content/c.c': named.join(' '),
      'src/present/d.c': ASSET_NAMES.join(' '),
    });
    assert.deepEqual(
      complaints.map((line) => line.split(',')[0]),
      named.map((name, i) => `src/game/sim/a.c:${i + 1}: game/sim may not name ${name}`),
    );
  });
}

for (const [file, line, cause] of [
  ['src/game/sim/a.h', '#include "ffi/zx.h"', /may not include/],
  ['src/game/sim/a.c', '#include "ffi/random.h"', /may not include/],
  ['src/game/sim/a.def', '#include "sprites.h"', /names the content/],
  ['src/game/app/deep/a.c', '#include "content.h"', /names the content/],
  ['src/engine/a.c', '#include "content.h"', /names the content/],
  ['src/engine/a.c', '#include "engine/../game/sim/game.h"', /from its layer down/],
  ['src/engine/a.c', '#include "src/game/sim/game.h"', /from its layer down/],
  ['src/engine/a.c', '#include GAME_HEADER', /from its layer down/],
  ['src/game/gen/a.c', '  #  include <game/sim/game.h>', /may not include/],
  ['cart/a.c', '#include "tools/bot/bot.h"', /may not include/],
  ['ffi/a.c', '#include <stdio.h>', /may not include/],
]) {
  test(`${file} may not ${line.trim()}`, () => {
    const [complaint] = check('lint-includes', { [file]: `#pragma once\n${line}` }).complaints;
    assert.ok(complaint.startsWith(`${file}:2: `), complaint);
    assert.match(complaint, cause);
  });
}

test("the engine's configuration is held to the engine's rules", () => {
  const { complaints } = check('lint-includes', {
    'src/engine/config.h': '#include "engine_config.h"',
    'src/engine_config.h': '#include "game/tile.h"',
  });
  assert.match(complaints.join('\n'), /^src\/engine_config\.h:1: engine may not include game.*$/);
});

test('a new folder has to be given a place', () => {
  const { complaints } = check('lint-includes', { 'src/net/a.c': '', 'src/game/ai/a.c': '' });
  assert.match(complaints.join('\n'), /game\/ai is not a layer.*\n.*net is not a layer/);
});

test("the engine may not reach up through data, a pointer, or a header's inline function", () => {
  const { complaints } = check('lint-symbols', {
    'src/game/up.c': 'int table[2]; void up(void) {}',
    'src/engine/data.c': 'extern int table[]; int first(void) { return table[0]; }',
    'src/engine/inline.h': 'void up(void); static inline void relay(void) { up(); }',
    'src/engine/pointer.c': 'void up(void); void (*hook)(void) = up;',
  });
  assert.deepEqual(complaints.map((line) => line.split(',')[0]).sort(), [
    'src/engine/data.c: engine may not use table',
    'src/engine/inline.h: engine may not call up',
    'src/engine/pointer.c: engine may not use up',
  ]);
});

test("the game may use the gathered tables but not the assets', and the engine neither", () => {
  const sum = (name) =>
    `extern const int kind_count, sprite_count; int ${name}(void) { return kind_count + sprite_count; }`;
  const { complaints } = check('lint-symbols', {
    'src/engine/sum.c': sum('a'),
    'src/game/sum.c': sum('b'),
    'src/present/sum.c': sum('c'),
  });
  assert.deepEqual(complaints.map((line) => line.split(',')[0]).sort(), [
    'src/engine/sum.c: engine may not use kind_count',
    'src/engine/sum.c: engine may not use sprite_count',
    'src/game/sum.c: game may not use sprite_count',
  ]);
});

test('a circle of calls is noted, and fails if it crosses layers; a hook makes none', () => {
  const calling = (name, next) => `void ${next}(void); void ${name}(void) { ${next}(); }`;
  const two = { 'src/game/sim/a.c': calling('a', 'b'), 'src/game/sim/deep/b.c': calling('b', 'c') };
  const close = (file, text) => check('lint-symbols', { ...two, [file]: text });

  assert.deepEqual(close('src/game/sim/c.c', calling('c', 'a')), {
    complaints: [],
    notes: [
      '  note: 3 files call one another in a circle: ' +
        'src/game/sim/a.c src/game/sim/c.c src/game/sim/deep/b.c',
    ],
  });
  const hooked = 'void a(void); void (*hooks[])(void) = {a}; void c(void) { hooks[0](); }';
  assert.deepEqual(close('src/game/sim/hook.c', hooked), { complaints: [], notes: [] });
  assert.match(
    close('src/engine/c.c', calling('c', 'a')).complaints.at(-1),
    /^src\/engine\/c\.c: a circle of calls crosses layers: .*a\.c .*b\.c$/,
  );
});

const filesIn = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${folder}/${i}.txt`, '']));

test('a source folder may hold 30 files, not counting those in its subfolders', () => {
  const folders = ['cart/x', 'ffi/x', 'src/game/sim', 'tests/x', 'tools/x'];
  const holding = (count) =>
    Object.assign(filesIn('src/game/sim/deep', 30), ...folders.map((f) => filesIn(f, count)));
  assert.deepEqual(check('lint-folders', holding(30)).complaints, []);
  assert.deepEqual(
    check('lint-folders', holding(31)).complaints.map((line) => line.split(',')[0]),
    folders.map((folder) => `${folder}: holds 31 files`),
  );
});

test('make lint runs every check', () => {
  for (const file of Object.keys(filesIn('tests/x', 31))) project.write(file, '');
  project.write('src/engine/a.c', '#include "game/b.h"\nint a(void) { return b(); }\n');
  project.write('src/game/b.h', 'int b(void);\n');
  project.write('src/game/b.c', 'int b(void) { enum { THING_POT }; return THING_POT; }\n');
  const log = project.makeFails(['--keep-going', 'lint', ...NO_LINTERS]);
  for (const cause of [/not include game/, /not call b/, /not name THING_POT/, /holds 31 files/]) {
    assert.match(log, cause);
  }
});
