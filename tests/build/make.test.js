// What the Makefile promises of any cart, tried on the probe.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { Project, ROOT } from './project.js';

const exporting = (name, body) =>
  `__attribute__((export_name("${name}"))) int ${name}(void) { ${body} }\n`;

test('a rebuild follows headers, flags and deleted files, and otherwise does nothing', () => {
  const project = Project.probe();
  project.write('src/engine/deep/answer.h', '#define ANSWER 1\n');
  project.write(
    'src/engine/deep/answer.c',
    '#include "engine/deep/answer.h"\n#ifndef HOST_RNG\n#define HOST_RNG 0\n#endif\n' +
      exporting('answer', 'return ANSWER + 100 * HOST_RNG;'),
  );
  project.make();
  assert.equal(project.instantiate().answer(), 1);
  assert.equal(project.make(), '');

  project.write('src/engine/deep/answer.h', '#define ANSWER 2\n');
  assert.doesNotMatch(project.make(), /main\.o/);
  assert.equal(project.instantiate().answer(), 2);

  project.make(['HOST_RNG=1']);
  assert.equal(project.instantiate().answer(), 102);
  project.make();
  assert.equal(project.instantiate().answer(), 2);

  fs.rmSync(project.path('src'), { recursive: true });
  project.make();
  assert.equal(project.instantiate().answer, undefined);
});

test('generated files are made before anything that may include them', () => {
  const project = Project.probe();
  project.write(
    'mk/slow.mk',
    'GENERATED_HEADERS += $(BUILD)/gen/slow.h\n' +
      '$(BUILD)/gen/slow.h: ; @sleep 0.5; mkdir -p $(@D); echo "#define SLOW 7" > $@\n',
  );
  project.write('src/game/sim/slow.c', '#include "slow.h"\nint slow(void) { return SLOW; }\n');
  project.write('cart/use.c', 'int slow(void);\n' + exporting('use', 'return slow();'));
  project.make(['-j16', 'cart', 'build/native/libplummet.a']);
  assert.equal(project.instantiate().use(), 7);
});

test('memory is two pages that cannot grow, and a stack overflow traps and harms nothing', () => {
  const project = Project.probe();
  const log = project.make();
  assert.match(log, /memory: 8192 stack \+ \d+ constants \+ 96256 state; 266\d\d of 131072/);

  assert.match(log, /stack: about [1-9]\d\d+ of 8192 bytes/);

  const cart = project.instantiate();
  assert.equal(cart.memory.buffer.byteLength, 2 * 65536);
  assert.throws(() => cart.memory.grow(1), RangeError);

  const aboveStack = () => Buffer.from(cart.memory.buffer.slice(8192));
  const before = aboveStack();
  assert.ok(cart.canary() >= 8192);
  assert.equal(cart.descend(24), 0xff);
  assert.throws(() => cart.descend(33), /out of bounds/);
  assert.ok(before.equals(aboveStack()));
});

test("the stack's estimate adds up a chain of calls, direct or not", () => {
  const project = Project.probe();
  const frame = (name, bytes, next) =>
    `__attribute__((noinline)) static int ${name}(int i) {
       volatile char own[${bytes}]; own[i] = 1; const int below = ${next}; return below + own[i]; }`;
  const source = [
    frame('last', 2048, 'i'),
    'static int (*volatile pointer)(int) = last;',
    frame('middle', 1024, 'pointer(i)'),
    frame('first', 512, 'middle(i)'),
    exporting('chain', 'volatile int i = 3; return first(i);'),
  ];
  project.write('cart/chain.c', source.join('\n'));
  assert.match(project.make(), /stack: about 36\d\d of/);
});

test('a cart that leaves less than 8 KiB of memory free is refused, and the last one goes', () => {
  const project = Project.probe();
  const take = (bytes) =>
    project.write(
      'cart/more.c',
      `volatile char big[${bytes}];\n${exporting('f', 'return big[9];')}`,
    );
  take(16);
  const most = 16 + Number(project.make().match(/(\d+) of 131072 bytes free/)[1]) - 8192;

  for (const excess of [16, 40000]) {
    take(most);
    assert.match(project.make(), /; 8192 of 131072 bytes free/);
    take(most + excess);
    const refusal = `plummet.wasm: not written, because it takes ${excess} bytes too much memory`;
    for (const attempt of ['first', 'second']) {
      assert.ok(project.makeFails().includes(refusal), attempt);
      assert.ok(!project.has('build/plummet.wasm'));
    }
  }
});

test('a cart that calls what it never imported does not link', () => {
  const project = Project.probe();
  project.write('cart/more.c', 'int rand(void);\n' + exporting('f', 'return rand();'));
  assert.match(project.makeFails(), /undefined symbol: rand/);
  assert.ok(!project.has('build/plummet.wasm'));
});

test('test-native fails on what the sanitizers find, and ONLY picks tests', () => {
  const project = Project.probe();
  project.write('src/engine/sum.c', 'int sum(const int *pair) { return pair[0] + pair[1]; }\n');
  const testOf = (values) =>
    `int sum(const int *pair);\nint main(void) { int a[] = {${values}}; sum(a); return 0; }\n`;
  project.write('tests/game/good_test.c', testOf('1, 2'));
  project.write('tests/game/short_test.c', testOf('1'));
  project.write('tests/game/large_test.c', testOf('2147483647, 1'));

  assert.match(project.make(['test-native', 'ONLY=game/good']), /PASS .*good_test/);
  assert.match(project.makeFails(['test-native', 'ONLY=short']), /stack-buffer-overflow/);
  assert.match(project.makeFails(['test-native', 'ONLY=large']), /signed integer overflow/);
  assert.match(project.makeFails(['test-native', 'ONLY=typo']), /no test's path contains "typo"/);
  assert.match(project.makeFails(['test-native']), /FAIL/);
});

test('clean deletes a build folder and no other', () => {
  const project = Project.probe();
  project.make(['BUILD=out']);
  project.make(['clean', 'BUILD=out']);
  assert.ok(!project.has('out'));

  assert.match(project.makeFails(['clean', 'BUILD=cart']), /left alone/);
  assert.match(project.makeFails(['clean', 'BUILD=my cart']), /without spaces/);
  project.make(['clean'], { BUILD: 'cart' });
  assert.ok(project.has('cart/main.c'));
});

test("the manifest beside the cart and nether.toml describe the same game, 'plummet'", () => {
  const project = Project.probe();
  project.make();
  const manifest = JSON.parse(project.read('build/manifest.json', 'utf8'));
  const lines = new Project(ROOT).read('cart/nether.toml', 'utf8').split('\n');

  assert.equal(manifest.id, 'plummet');
  for (const key of ['id', 'title', 'author', 'version']) {
    assert.ok(lines.includes(`${key} = "${manifest[key]}"`), key);
  }
});

test('make uses every core unless it is told otherwise, or has to clean first', () => {
  const project = Project.probe();
  project.write('mk/jobs.mk', 'show/jobs: ; @echo "$(filter -j%,$(MAKEFLAGS))"\n');
  project.script('bin/getconf', 'echo 5');
  const jobs = (...args) =>
    project.make([...args, 'show/jobs'], { PATH: `${project.path('bin')}:${process.env.PATH}` });
  assert.equal(jobs(), '-j5\n');
  assert.equal(jobs('-j3'), '-j3\n');
  assert.doesNotMatch(jobs('clean'), /-j5/);
});

test('a goal that names no set-up gets the host too, and the cart alone does not', () => {
  const project = Project.probe();
  project.write('mk/new.mk', 'new: ;\n');
  project.script('tools/setup', 'echo "$*" >> sets');
  const setsFor = (goal) => {
    project.write('sets', '');
    project.run('make', ['--question', goal]);
    return project.read('sets', 'utf8').split('\n')[0];
  };
  assert.deepEqual(['new', 'cart', 'play'].map(setsFor), ['cart host', 'cart', 'cart']);
});
