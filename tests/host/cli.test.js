import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { PNG } from 'pngjs';

import { MAX_SCRIPT_BYTES } from '../../tools/host/script.js';
import { assemble, assertFails, importOf, probeCart, scratch, scratchFile, zx } from './probe.js';

const SCRIPT = `console = "zx"
frames = [
  { f = 1, p1 = "a", screenshot = true },
  { f = 2, screenshot = true },
]
`;

// Logs once, and draws a pixel as far from the left as player 1's buttons say.
const CART = probeCart({
  imports: ['log', 'buttons_held', 'draw_rect', 'draw_epu'],
  extra: '(data (i32.const 0) "hello")',
  init: '(call $log (i32.const 0) (i32.const 5))',
  render: `(call $draw_epu) (call $draw_rect (f32.convert_i32_u (call $buttons_held (i32.const 0)))
    (f32.const 0) (f32.const 1) (f32.const 1))`,
});

function shot({ cart = CART, script = SCRIPT, out = 'out', flags = [] }) {
  scratchFile('cart.wasm', cart);
  scratchFile('run.ncrs', script);
  return zx('shot', 'cart.wasm', '--replay', 'run.ncrs', '--out', out, ...flags);
}

test('shot writes each marked frame and prints the log, however the script was saved', () => {
  for (const [out, script] of [
    ['plain/new', SCRIPT],
    ['windows', `\ufeff\r\n${SCRIPT.replaceAll('\n', '  \r\n')}`],
  ]) {
    const { status, stdout, stderr } = shot({ script, out });
    assert.deepEqual([status, stdout], [0, 'hello\n']);
    assert.match(stderr, /accepted without effect: draw_epu\n/);
    const pictures = readdirSync(join(scratch, out)).map((name) => {
      const { width, height, data } = PNG.sync.read(readFileSync(join(scratch, out, name)));
      return [name, width, height, data.findIndex((byte, i) => i % 4 === 0 && byte) / 4];
    });
    assert.deepEqual(pictures, [
      ['frame-000001.png', 960, 540, 16],
      ['frame-000002.png', 960, 540, 0],
    ]);
  }
});

test('--frames chooses the pictures and ends the run, even past the end of the script', () => {
  for (const [flags, pictures, ran] of [
    ['--frames 0', [0], 1],
    ['--frames 3-10 --every 3', [3, 6, 9], 11],
    ['--every 2', [1], 3],
  ]) {
    const { stderr } = shot({ out: flags, flags: flags.split(' ') });
    const written = readdirSync(join(scratch, flags)).map((name) => Number(name.match(/\d+/)));
    assert.deepEqual(written, pictures);
    assert.match(stderr, new RegExp(`ran ${ran} frames`));
  }
  for (const frames of ['9-3', '3-', 'all', '1000000']) {
    assertFails(shot({ flags: ['--frames', frames] }), 2, /a range such as/);
  }
});

test('help succeeds, and bad usage exits with 2', () => {
  const help = zx('shot', '--help');
  assert.equal(help.status, 0);
  assert.match(help.stdout, /--replay <file>[^]*Limits:[^]*Exit status:/);
  assertFails(zx(), 2, /Usage: zx/);
  assertFails(zx('shoot'), 2, /Did you mean shot/);
  assertFails(zx('shot', 'cart.wasm', '--out', 'x'), 2, /--replay/);
  assertFails(shot({ flags: ['--timeout', 'soon'] }), 2, /Give a number/);
  assertFails(shot({ out: '' }), 2, /Give a name/);
  assertFails(zx('sync', 'cart.wasm', 'run.ncrs'), 2, /Usage: zx sync \[options\] <cart>/);
});

test('an unusable cart exits with 2 and says why', () => {
  for (const [cart, message] of [
    ['hello', /cart.wasm: not a WebAssembly file/],
    [CART.subarray(0, 40), /cart.wasm: damaged WebAssembly/],
    [probeCart({ header: importOf('memset', '(i32)') }), /imports memset, which the console lacks/],
    [probeCart({ header: importOf('z_index', '(f32)') }), /z_index\(f32\).*is z_index\(i32\)/],
    [assemble('(import "env" "memory" (memory $0 1))'), /only functions[^]*does not export its/],
    [probeCart({ update: '(param i32)' }), /exports update\(i32\), but it must be update\(\)/],
    [assemble('(memory $0 65) (export "memory" (memory $0))'), /65 pages/],
  ]) {
    assertFails(shot({ cart }), 2, message);
  }
});

test('an unusable script or path exits with 2 and says why', () => {
  assertFails(shot({ script: SCRIPT.replace('"a"', '"q"') }), 2, /run.ncrs:3: unknown button "q"/);
  assertFails(shot({ script: ' '.repeat(MAX_SCRIPT_BYTES + 1) }), 2, /over the limit of \d+ MiB/);
  assertFails(shot({ script: Buffer.from(`\ufeff${SCRIPT}`, 'utf16le') }), 2, /not UTF-8/);
  assertFails(shot({ out: 'run.ncrs' }), 2, /cannot write/);
  assertFails(zx('shot', 'no.wasm', '--replay', 'x', '--out', 'x'), 2, /no.wasm: .*no such file/);
});

test('a cart that traps or hangs exits with 1, naming the export and the tick', () => {
  for (const [parts, message] of [
    [{ init: '(unreachable)' }, /trapped in init\(\) at tick 0: unreachable/],
    [
      { render: '(i32.store (i32.const -4) (i32.const 0))' },
      /render\(\) at tick 1: .*out of bounds/,
    ],
    [{ update: '(call $update)' }, /trapped in update\(\) at tick 1: .*stack/],
    [{ update: '(loop $again (br $again))' }, /did not return within 1 s at tick 1/],
  ]) {
    assertFails(shot({ cart: probeCart(parts), flags: ['--timeout', '1'] }), 1, message);
  }
});

test('an endless loop that draws is stopped before it takes all the memory', () => {
  const render = `(loop $again (call $draw_rect ${'(f32.const 1)'.repeat(4)}) (br $again))`;
  const cart = probeCart({ imports: ['draw_rect'], render });
  assertFails(
    shot({ cart, flags: ['--timeout', '60'] }),
    1,
    /render\(\) at tick 1: over \d+ quads/,
  );
});

test('no command writes over a file that it reads', () => {
  const [cart, script] = [scratchFile('cart.wasm', CART), scratchFile('run.ncrs', SCRIPT)];
  assertFails(zx('wav', cart, '--replay', script, '--out', './run.ncrs'), 2, /reads that file/);
  assertFails(zx('page', cart, '--out', 'cart.wasm'), 2, /reads that file/);
  assert.deepEqual([readFileSync(cart), readFileSync(script, 'utf8')], [CART, SCRIPT]);
});

test('page needs only a cart', () => {
  assert.equal(zx('page', scratchFile('pong.wasm', CART), '--out', 'pong.html').status, 0);
  assert.match(readFileSync(join(scratch, 'pong.html'), 'utf8'), /"title":"pong".*"stick up"/);
});

test('page refuses controls that it cannot show', () => {
  const cart = scratchFile('cart.wasm', CART);
  for (const [json, message] of [
    ['{', /controls.json: /],
    ['{"id": "x", "title": "X", "controls": [], "keyNamesSlot": 3}', /"keyNamesSlot" must be/],
    ['{"id": "x", "title": "X", "controls": [], "keyNamesSlot": "16"}', /"keyNamesSlot" must be/],
    ['{"id": "x", "controls": []}', /"title" must be a string/],
    [
      '{"id": "x", "title": "X", "controls": [{"input": "z", "label": "Go"}]}',
      /"Go" has an unknown/,
    ],
  ]) {
    const controls = scratchFile('controls.json', json);
    assertFails(zx('page', cart, '--controls', controls, '--out', 'x.html'), 2, message);
  }
});
