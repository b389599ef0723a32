// A flipped bit is caught at its tick, and named from the build's debug information.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import test from 'node:test';

import { readLayout } from '../../tools/host/cli/debug-info.js';
import { readCart } from '../../tools/host/cli/files.js';
import { listDifferences } from '../../tools/host/lab/differences.js';
import { randomInput } from '../../tools/host/lab/random-input.js';
import { Session, sessionMachines } from '../../tools/host/lab/session.js';
import { Machine } from '../../tools/host/machine.js';
import { BUILD, CART_PATH, STACK_BYTES, cart } from '../cart/cart.js';
import { probeCart, scratch, scratchFile } from '../host/probe.js';
import { BAD_LINK, runTool, zxJson } from './lab.js';

const FLIP_TICK = 90;
const FIELDS = [
  'app.entropy',
  'app.game.rng.state',
  'app.game.run.seed',
  'app.game.players[2].mover.body.vy',
  'app.game.things.list[17].body.x',
  'app.game.store.list[500].kind',
  'app.game.plan.width',
  'app.game.changed_tiles.rows[200][3]',
  'app.game.events.list[5].y_px',
  'app.game.terrain.map.buffers[36][1023]',
  'fx.tick',
  'audio.mixer.busy',
  'trace.journal[383]',
];

/** Where the compiler and the linker's map put each field, which owes nothing to DWARF. */
function addressesOf(fields) {
  const offsets = fields.map((field) => `offsetof(State, ${field})`);
  const flags = [
    '--target=wasm32',
    '-ffreestanding',
    '-mbulk-memory',
    `-DSTACK_BYTES=${STACK_BYTES}`,
    '-I.',
    '-Isrc',
    `-I${resolve(BUILD, 'gen')}`,
  ];
  const source = `#include "cart/main.c"\nconst int offsets[] = {${offsets}};`;
  const assembly = runTool('WASM_CC', [...flags, '-S', '-xc', '-', '-o', '-'], source);
  const words = [...assembly.split('\noffsets:')[1].matchAll(/\.int32\s+(\d+)/g)];
  const [, root] = readFileSync(join(BUILD, 'plummet.map'), 'utf8').match(/^ *(\w+) .* root\b/m);
  return fields.map((_, i) => parseInt(root, 16) + Number(words[i][1]));
}

const machines = sessionMachines(
  { module: cart.module, players: 4, seedRandom: true },
  2,
  () => ({}),
);
const powerOn = machines.map((machine) => machine.start(cart.module).snapshot())[0];
const stream = randomInput(1, 4);
const inputs = Array.from({ length: FLIP_TICK }, () => stream.next().value);

function flipOnPeer(address) {
  machines.forEach((machine) => machine.restore(powerOn));
  const victim = machines[2];
  victim.update = (input) => {
    Machine.prototype.update.call(victim, input);
    if (victim.tick === FLIP_TICK) victim.memory[address] ^= 1;
  };
  const readPads = (tick) => inputs[tick - 1];
  const session = new Session(machines, {
    ticks: FLIP_TICK,
    link: BAD_LINK,
    inputDelay: 0,
    netSeed: 1,
    readPads,
  });
  while (session.checked < FLIP_TICK) session.frame();
  return session.desync;
}

test('a flipped bit in each region of the state is named, with both values', () => {
  const place = { ...readLayout(cart), stackBytes: cart.stackBytes };
  assert.deepEqual([place.note, place.stackBytes], [undefined, STACK_BYTES]);
  const cases = addressesOf(FIELDS).map((address, i) => [address, `root.state.${FIELDS[i]}`]);
  for (const [address, field] of [...cases, [100, '(dead stack)']]) {
    const { tick, where, cause, expected, actual } = flipOnPeer(address);
    assert.deepEqual([tick, where, cause], [FLIP_TICK, 'peer 2', 'memory'], field);
    const { differences } = listDifferences(expected, actual, place);
    assert.deepEqual(
      differences.map((each) => [each.address, each.field]),
      [[address, field]],
    );
    assert.equal(BigInt(differences[0].expected) ^ BigInt(differences[0].actual), 1n);
  }
});

test("another cart's own DWARF names arrays, unions, bit-fields, floats and statics", () => {
  const source = `
    typedef struct { short cell[2][3]; unsigned low : 3; int high : 9; union { float speed; int raw; }; } Ship;
    Ship fleet[2];
    __attribute__((export_name("render"))) void render(void) {
      static volatile long long frames;
      frames = -1;
      fleet[1].cell[1][2] = -300;
      fleet[1].high = -2;
      fleet[1].speed = 1.5F;
    }`;
  const [object, wasm] = ['ships.o', 'ships.wasm'].map((name) => join(scratch, name));
  // The two debuggers are told of bit-fields in different ways.
  for (const debug of ['-ggdb', '-glldb']) {
    runTool('WASM_CC', ['--target=wasm32', '-O1', debug, '-c', '-xc', '-', '-o', object], source);
    runTool('WASM_LD', ['--no-entry', object, '-o', wasm]);
    const { differences } = zxJson('sync', wasm).desync;
    assert.deepEqual(Object.fromEntries(differences.map(({ field, actual }) => [field, actual])), {
      'fleet[1].cell[1][2]': -300,
      'fleet[1].high': -2,
      'fleet[1].speed': 1.5,
      frames: -1,
    });
  }
});

test("another build's debug information is not trusted, and the cart holds none", async () => {
  cpSync(CART_PATH.replace(/wasm$/, 'debug'), join(scratch, 'other.debug'), { recursive: true });
  const { layout, note } = readLayout(await readCart(scratchFile('other.wasm', probeCart({}))));
  assert.equal(layout, undefined);
  assert.match(note, /another build/);
  assert.deepEqual(WebAssembly.Module.customSections(cart.module, '.debug_info'), []);
});

test('a missing llvm-dwarfdump is named, with the way to get it', (t) => {
  const { env } = process;
  t.after(() => (process.env = env));
  process.env = { ...env, LLVM_DWARFDUMP: 'no-such-dwarfdump' };
  assert.match(readLayout(cart).note, /no-such-dwarfdump is not installed; tools\/setup lab/);
});
