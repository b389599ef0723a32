// The page that `make run` opens, with the shipped cart in it.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import test from 'node:test';
import { PNG } from 'pngjs';

import { Raster } from '../../tools/host/raster.js';
import { BUILD, boot } from '../cart/cart.js';
import { press } from '../host/probe.js';
import { inBrowser } from './browser.js';

const PAGE = resolve(BUILD, 'plummet.html');

const MOVES = [
  ['', '', 20],
  ['z', 'a', 3],
  ['', '', 60],
  ['ArrowRight', 'right', 20],
  ['c', 'x', 10],
];

async function matchesNode({ page, frames }) {
  const { machine, events } = await boot();
  for (const [key, button, ticks] of MOVES) {
    if (key) await page.keyboard.down(key);
    await frames(ticks);
    if (key) await page.keyboard.up(key);
    for (let tick = 0; tick < ticks; tick++) machine.update(press(button));
  }
  assert.equal(events('floor').length, 1);

  const memory = await page.evaluate(() => window.machine.memory.join());
  assert.ok(memory === machine.memory.join(), 'memory differs');
  const url = await page.$eval('#screen', (canvas) => canvas.toDataURL());
  const shown = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data;
  const expected = new Raster().paint(machine.render());
  assert.ok(new Set(new Uint32Array(expected.buffer)).size > 20, 'the picture is blank');
  assert.equal(
    expected.findIndex((byte, i) => byte !== shown[i]),
    -1,
  );
}

async function playsByItself({ page }) {
  const entered = page.waitForEvent('console', (line) => line.text().includes('event=floor'));
  await page.keyboard.press('z');
  assert.match((await entered).text(), / floor=1 /);
}

// This size shows the game at one pixel to a pixel.
const viewport = { width: 1000, height: 900 };

test('the game in the page', (suite) =>
  inBrowser(suite, PAGE, [
    ["has Node's memory and picture for the same keys", matchesNode, { viewport }],
    ['starts a run on one tap, by the real clock', playsByItself, { realTime: true }],
  ]));
