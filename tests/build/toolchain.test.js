// Which compiler and linker the build picks, and what it says when they will not do.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project, chosenTool, which } from './project.js';

const CLANG = chosenTool('WASM_CC');
const LINKER = chosenTool('WASM_LD');
const UNSET = { WASM_CC: '', WASM_LD: '', WASI_SDK_PATH: '' };

const firstOnPath = (project) => ({ PATH: `${project.path('bin')}:${process.env.PATH}` });

/** A clang in `folder` that, like the real one, names the linker beside it. */
function installClang(project, folder) {
  const linker = project.path(`${folder}/wasm-ld`);
  return project.script(
    `${folder}/clang`,
    `case "$*" in *-print-prog-name=wasm-ld) echo '${linker}'; exit ;; esac
     echo "$*" >> clang.log; exec '${CLANG}' "$@"`,
  );
}

function installLinker(project, folder) {
  return project.script(`${folder}/wasm-ld`, `echo "$*" >> linker.log; exec '${LINKER}' "$@"`);
}

test("WASI_SDK_PATH's compiler and linker build the cart", () => {
  const project = Project.probe();
  installClang(project, 'sdk/bin');
  installLinker(project, 'sdk/bin');
  project.make([], { ...UNSET, WASI_SDK_PATH: project.path('sdk') });

  assert.match(project.read('clang.log', 'utf8'), /-c cart\/main\.c/);
  assert.match(project.read('linker.log', 'utf8'), /--stack-first/);
  assert.equal(project.instantiate().descend(1), 0xff);
});

test('a WASI_SDK_PATH that leads nowhere is passed over with a warning', () => {
  const project = Project.probe();
  const log = project.make([], { WASI_SDK_PATH: project.path('gone'), WASM_CC: CLANG });
  assert.match(log, /WASI_SDK_PATH is not a folder/);
});

test('a clang without the wasm target stops the build before it starts', () => {
  const project = Project.probe();
  const stub = project.script('bin/clang', 'echo "x86-64 - 64-bit X86"');
  const log = project.makeFails([`WASM_CC=${stub}`], UNSET);

  assert.match(log, /clang has no wasm32 target/);
  assert.match(log, /install.* (clang|llvm)/);
  assert.ok(!project.has('build'));
});

test('a missing wasm-ld stops the build before it starts, until WASM_LD names one', () => {
  const project = Project.probe();
  const compiler = `WASM_CC=${installClang(project, 'bin')}`;
  const log = project.makeFails([compiler], UNSET);

  assert.match(log, /has no .*wasm-ld/);
  assert.match(log, /install.* lld/);
  assert.ok(!project.has('build'));

  project.make([compiler, `WASM_LD=${installLinker(project, 'elsewhere')}`], UNSET);
  assert.match(project.read('linker.log', 'utf8'), /--stack-first/);
});

test('a linker older than its compiler stops the build before it starts', () => {
  const project = Project.probe();
  const old = project.script('bin/wasm-ld', 'echo "Debian LLD 9.0.1"');
  assert.match(project.makeFails([`WASM_LD=${old}`]), /is version 9, older than/);
  assert.ok(!project.has('build'));
});

test('a stray wasm-opt on the PATH is never run', () => {
  const project = Project.probe();
  project.script('bin/wasm-opt', 'touch stray-ran');
  installClang(project, 'bin');
  const tools = ['WASM_CC=clang', `WASM_LD=${LINKER}`, `WASM_OPT=${which('wasm-opt')}`];
  project.make(tools, firstOnPath(project));

  assert.ok(!project.has('stray-ran'));
  // clang looks beside itself before the PATH, but only ever runs wasm-opt after linking.
  for (const call of project.read('clang.log', 'utf8').trim().split('\n')) {
    assert.match(call, / -c |-print-|-dumpversion/);
  }
});
