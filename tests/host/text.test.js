import assert from 'node:assert/strict';
import test from 'node:test';

import { Raster } from '../../tools/host/raster.js';
import { puppet } from './probe.js';

const [RED, BLUE] = [0xff0000ff, 0x0000ffff];

/** Draws with `text` at address 0, and gives the pixels of each 8x8 cell along the top. */
async function cellsAfter(text, work) {
  const { render } = await puppet();
  const bytes = Buffer.from(text);
  const frame = render((zx, memory) => [memory.set(bytes), work(zx, bytes.length)]);
  const rgba = Buffer.from(new Raster().paint(frame).buffer);
  const pixel = (x, y) => rgba.readUInt32BE(4 * (y * 960 + x));
  return Array.from({ length: 120 }, (_, cell) =>
    Array.from({ length: 64 }, (__, i) => pixel(8 * cell + (i % 8), i >> 3)),
  );
}

const write = (zx, length) => zx.draw_text(0, length, 0, 0, 8);
const inkOf = (cell) => cell.find((pixel) => pixel !== 0xff);

test('every printable character has a shape of its own', async () => {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
  const cells = await cellsAfter(ascii, write);
  assert.equal(new Set(cells.map(String)).size, 95);
  assert.equal(inkOf(cells[0]), undefined);
});

test('other code points are blanks that advance, and bad UTF-8 draws nothing', async () => {
  const cells = await cellsAfter('A😀A', (zx, length) => {
    assert.equal(zx.text_width(0, length, 24), 72);
    write(zx, length);
  });
  assert.deepEqual(cells.slice(0, 3).map(inkOf), [0xffffffff, undefined, 0xffffffff]);
  assert.ok(!(await cellsAfter([65, 0xc0], write)).some(inkOf));
});

test('text has its width on a machine that keeps no pictures', async () => {
  const { call } = await puppet({ blind: true });
  assert.equal(call.text_width(0, 3, 8), 24);
});

test('text in a colour used earlier is all that colour, and lies over rectangles', async () => {
  const cells = await cellsAfter('AB', (zx, length) => {
    for (const color of [RED, BLUE]) [zx.set_color(color), zx.draw_rect(0, 100, 1, 1)];
    zx.set_color(RED);
    write(zx, length);
    zx.set_color(0x000000ff);
    zx.draw_rect(0, 0, 16, 8);
  });
  assert.deepEqual(cells.slice(0, 2).map(inkOf), [RED, RED]);
});
