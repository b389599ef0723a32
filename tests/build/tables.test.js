// Tables that are marked ROM_DATA take no memory, and can be read only with ROM_FETCH.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Project, clang, clangVersions } from './project.js';

// Every byte value, in a table that is larger than memory.
const BYTES = Array.from({ length: 140_000 }, (_, i) => (i * 7 + (i >> 8)) & 255);

const project = Project.probe();
project.write('cart/big.c', `#include "ffi/rom.h"\nROM_DATA const uint8_t big[] = {${BYTES}};\n`);
project.write(
  'cart/tables.c',
  `#include "ffi/rom.h"
   #define EXPORT(name) __attribute__((export_name(#name))) int name
   extern const uint8_t big[];
   typedef struct { int (*function)(int); const char *text; } Row;
   static int twice(int n) { return 2 * n; }
   static int square(int n) { return n * n; }
   ROM_DATA static const Row rows[] = {{twice, "a"}, {square, "b"}};
   ROM_DATA static const int zeros[64] = {0};
   static int counter;

   EXPORT(fetch)(int i) { uint8_t byte; ROM_FETCH(byte, big[i]); return byte; }
   EXPORT(fetch_zero)(int i) { int zero = 1; ROM_FETCH(zero, zeros[i]); return zero; }
   EXPORT(follow)(int i) { Row row; ROM_FETCH(row, rows[i]); return row.function(row.text[0]); }
   EXPORT(count)(void) { return ++counter; }
   EXPORT(big_in_place)(int i) { return big[i]; }
   EXPORT(rows_in_place)(int i) { return rows[i].text[0]; }
   EXPORT(fetch_from_memory)(void) { int copy; ROM_FETCH(copy, counter); return copy; }\n`,
);

const versions = clangVersions();
const COMPILERS = [...new Set([versions[0], versions.at(-1)])].map(clang);
// STRIP drops the names of the segments, as `make room` does.
project.write('mk/strip.mk', 'override WASM_LD += $(STRIP)\n');
const SWITCHES = ['OPT=-O2', 'OPT=-O0', 'LTO=', 'LTO=-flto', 'STRIP=--strip-all'];

for (const compiler of COMPILERS) {
  for (const chosen of SWITCHES) {
    test(`tables are in the ROM with ${[...compiler, chosen].join(' ')}`, () => {
      const log = project.make([...compiler, chosen]);
      assert.match(log, /26\d\d\d of 131072 bytes free/);

      const cart = project.instantiate();
      assert.equal(cart.memory.buffer.byteLength, 131072);
      assert.ok(BYTES.every((byte, i) => cart.fetch(i) === byte));
      assert.deepEqual([cart.follow(0), cart.follow(1)], [2 * 97, 98 * 98]);
      assert.deepEqual([cart.fetch_zero(63), cart.count(), cart.count()], [0, 1, 2]);

      for (const misuse of ['big_in_place', 'rows_in_place', 'fetch_from_memory']) {
        assert.throws(() => cart[misuse](0), WebAssembly.RuntimeError, misuse);
      }
    });
  }
}

test('state that the linker puts after the tables stops the build', () => {
  project.write('mk/bss.mk', '%/tables.o: FILE_CFLAGS := -fzero-initialized-in-bss\n');
  assert.match(project.makeFails(['LTO=']), /not written, because the linker put \.bss after/);
  assert.ok(!project.has('build/plummet.wasm'));
});

const moduleOf = (...segments) => `(module (memory 3) ${segments.join('')})`;
const segment = (address, text) => `(data (i32.const ${address}) "${text}")`;

function lift(text, [wasm, bin, memory] = ['out.wasm', 'out.bin', '65536']) {
  project.write('in.wat', text);
  const flags = ['--enable-bulk-memory', '--validate=none'];
  assert.equal(project.run('wasm-as', [...flags, 'in.wat', '-o', 'in.wasm']).status, 0);
  return project.run('build/tools/rom', ['--lift', 'in.wasm', wasm, bin, memory]);
}

test('--lift says why it writes nothing', () => {
  const tables = segment(65536, 'a');
  const good = moduleOf(tables);
  for (const [text, args, cause] of [
    [moduleOf(segment(65535, 'ab'), tables), undefined, 'the cart has data outside its memory'],
    [moduleOf(tables, segment(65540, 'a')), undefined, 'the cart has data outside its memory'],
    [moduleOf(segment(8192, 'a')), undefined, 'its input has no tables'],
    [moduleOf(tables, '(data "a")'), undefined, 'its input has a data segment with no address'],
    ['(module)', undefined, 'its input has no memory'],
    [good, ['out.c', 'out.bin', '65536'], 'its name must end in .wasm'],
    [good, ['out.wasm', 'out.c', '65536'], 'its name must end in .bin'],
    [good, ['out.wasm', 'out.bin', '64k'], 'MEMORY_BYTES must be'],
    [good, ['out.wasm', 'out.bin', '65537'], 'MEMORY_BYTES must be'],
  ]) {
    const { status, log } = lift(text, args);
    assert.equal(status, 1, log);
    assert.ok(log.includes(`: not written, because ${cause}`), log);
    assert.ok(!['out.wasm', 'out.bin', 'out.c'].some((file) => project.has(file)), cause);
  }
  for (const bytes of ['(module)', project.read('in.wasm').subarray(0, -1)]) {
    project.write('bad.wasm', bytes);
    const { log } = project.run('build/tools/rom', [
      '--lift',
      'bad.wasm',
      'o.wasm',
      'o.bin',
      65536,
    ]);
    assert.match(log, /bad\.wasm: not a wasm file/);
  }
});

test('--lift takes every byte of the tables, and keeps a segment that ends with memory', () => {
  const exported = '(export "memory" (memory 0))';
  const segments = [segment(65534, '\\01\\ff'), segment(65536, '\\00\\80a')];
  assert.equal(lift(moduleOf(exported, ...segments)).status, 0);
  assert.equal(project.read('out.bin', 'latin1'), '\0\x80a');
  const { memory } = new WebAssembly.Instance(new WebAssembly.Module(project.read('out.wasm')))
    .exports;
  assert.deepEqual([...new Uint8Array(memory.buffer).subarray(65533)], [0, 1, 255]);
  assert.throws(() => memory.grow(1), RangeError);
});
