// rom_read gives the same bytes, and traps at the same places, in the cart and in native code.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';

import { Project } from './project.js';

const PAGE = 65536;
const MOST = 90_000;

const noise = (seed, outputLength) =>
  createHash('shake256', { outputLength }).update(seed).digest();

// One bank is absent, one is as large as linear memory, and one is larger.
const BANKS = [Buffer.alloc(0), noise('sprites', 2 * PAGE), noise('sounds', 5 * PAGE + 7)];

const project = Project.probe();
const BANK_COUNT = project.read('ffi/rom.h', 'utf8').match(/\bROM_\w+,(?=.*RomBank;)/g).length;
project.write('banks/sprites.bin', BANKS[1]);
project.write('banks/sounds.bin', BANKS[2]);
project.make(['cart', 'build/tools/read_rom']);
const cart = project.instantiate();

// Each returns the bytes read, or 'trap'.
const READERS = {
  cart(bank, offset, size) {
    try {
      return Buffer.from(cart.memory.buffer, cart.read(bank, offset, size), size);
    } catch (error) {
      assert.ok(error instanceof WebAssembly.RuntimeError, error);
      return 'trap';
    }
  },
  native(...range) {
    const noCore = ['-c', 'ulimit -c 0; exec build/tools/read_rom "$@"', 'sh'];
    const { signal, stdout } = project.run('sh', [...noCore, ...range.map(String)]);
    return signal ? 'trap' : stdout;
  },
};

for (const [name, read] of Object.entries(READERS)) {
  test(`${name}: any range of a bank reads back, up to its end`, () => {
    for (const [bank, bytes] of BANKS.entries()) {
      const edges = [0, 1, PAGE - 1, PAGE, 4 * PAGE - 3, bytes.length];
      for (const offset of edges.filter((edge) => edge <= bytes.length)) {
        for (const wanted of [0, 1, 2, PAGE, MOST]) {
          const expected = bytes.subarray(offset, offset + wanted);
          const got = read(bank, offset, expected.length);
          assert.ok(got !== 'trap' && expected.equals(got), `${bank}, ${offset}, ${wanted}`);
        }
      }
    }
  });

  test(`${name}: reading outside a bank traps`, () => {
    for (const [bank, { length }] of BANKS.entries()) {
      assert.equal(read(bank, length, 1), 'trap');
      assert.equal(read(bank, length + 1, 0), 'trap');
      assert.equal(read(bank, Math.max(length - 1, 0), 2), 'trap');
      assert.equal(read(bank, 2 ** 32 - 1, 2), 'trap');
    }
    assert.equal(read(BANK_COUNT, 0, 0), 'trap');
  });
}

test('a changed bank reaches both readers', () => {
  project.write('banks/sounds.bin', 'new');
  project.make(['cart', 'build/tools/read_rom']);

  const rebuilt = project.instantiate();
  assert.equal(Buffer.from(rebuilt.memory.buffer, rebuilt.read(2, 0, 3), 3).toString(), 'new');
  assert.equal(READERS.native(2, 0, 3).toString(), 'new');
});

test('a ROM that the console would not hold is refused', () => {
  project.write('banks/sounds.bin', Buffer.alloc(16 << 20));
  assert.match(project.makeFails(), /gen\/sounds\.bin: .* 16 MiB/);
});

test('a cart of 4,000,000 bytes is refused, and the last one goes', () => {
  project.write('banks/sounds.bin', Buffer.alloc(3_800_000));
  project.make();
  project.write('banks/sounds.bin', Buffer.alloc(4_000_000));
  assert.match(project.makeFails(), /plummet\.wasm: 4\d{6} bytes, but .* under 4000000/);
  assert.ok(!project.has('build/plummet.wasm'));
});
