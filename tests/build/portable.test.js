// What differs on macOS: its make, its awk and Homebrew's packages.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AWKS, Project, ROOT } from './project.js';

// Set OLD_MAKE to the path of a real 3.81. Otherwise this make only claims to be one.
const oldMake = (project, goal) =>
  process.env.OLD_MAKE
    ? project.run(process.env.OLD_MAKE, [goal])
    : project.run('make', ['MAKE_VERSION=3.81', goal]);

test('make 3.81 stops at once, with the commands that replace it', () => {
  const project = Project.probe();
  for (const goal of ['run', 'test']) {
    const { status, log } = oldMake(project, goal);
    assert.equal(status, 2);
    assert.match(log, /GNU make 3\.81.*\n +brew install make\n/);
    assert.ok(log.includes('export PATH="$(brew --prefix make)/libexec/gnubin:$PATH"\n'), log);
  }
  assert.ok(!project.has('build'));
});

// Each function calls its neighbours, and any of them may be reached through the table. A search
// from the table's first finds a chain with every frame, and one from the middle does not.
const ROW = ['e', 'b', 'h', 'a', 'g', 'c', 'f', 'd'];
const WAT = [
  '(type $none (func))',
  `(elem (i32.const 1) ${ROW.map((name) => `$${name}`).join(' ')})`,
  '(export "update" (func $update))',
  '(func $update\n(call_indirect (type $none)\n)',
  ...ROW.map(
    (name, i) =>
      `(func $${name}\n(global.get $__stack_pointer)\n(i32.const ${16 << i})\n` +
      `(call $${ROW[i + 1] ?? 'update'})\n(call $${ROW[i - 1] ?? 'update'})\n)`,
  ),
].join('\n');

const MAP = `    Addr      Off     Size Out     In      Symbol
    2000      100      1fa .rodata
    2200      300       10 .data
    2210        0     a000 .bss
   10000      310     9000 rom_tables
`;

for (const awk of AWKS) {
  test(`${awk} gives the build's figures and names`, () => {
    const project = Project.of(['mk']);
    const run = (script, file, text) => {
      project.write(file, text);
      const variables = ['-v', 'stack=8192', '-v', 'total=65536', '-v', 'min_free=8192'];
      return project.run(awk, [...variables, '-f', `mk/${script}.awk`, file]).log;
    };
    assert.equal(run('stack', 'a.wat', WAT), '  stack: about 4080 of 8192 bytes at its deepest\n');
    assert.equal(
      run('memory', 'a.map', MAP),
      '  memory: 8192 stack + 506 constants + 40976 state; 15856 of 65536 bytes free\n',
    );
    assert.equal(
      run('names', 'a.wat', '$a.llvm.90071992547409931 $b.llvm.90071992547409932\n'),
      '$a.object1 $b.object2\n',
    );
  });
}

test("Homebrew's browser is not its chromium, which can no longer be installed", () => {
  const list = new Project(ROOT).read('tools/packages.txt', 'utf8');
  assert.equal(list.match(/^browser .*/m)[0].split(/ +/)[3], 'google-chrome');
});
