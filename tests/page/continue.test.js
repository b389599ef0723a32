// Closing the page, and continuing the shipped cart's run in it.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import test from 'node:test';

import { BUILD } from '../cart/cart.js';
import { inputsToFloor } from '../cart/replays.js';
import { inBrowser } from './browser.js';

const NAMES = ['seed', 'floor', 'p1/health', 'p1/bombs', 'p1/ropes', 'p1/gold'];

async function continues({ page, frames, load }) {
  const standing = () =>
    page.evaluate(
      (names) => names.map((name) => window.machine.inspector.values().get(name)),
      NAMES,
    );
  // Straight into the page's machine, since painting each of these ticks would take a minute.
  await page.evaluate(
    (inputs) => inputs.forEach((input) => window.machine.update(Uint8Array.from(input))),
    (await inputsToFloor(3)).map((input) => [...input]),
  );
  const before = await standing();
  assert.equal(before[1], 3);

  await page.goto('about:blank');
  await load();
  await frames(5);
  await page.keyboard.press('v');
  await frames(40);
  assert.deepEqual(await standing(), before);
}

test('the game in the page', (suite) =>
  inBrowser(suite, resolve(BUILD, 'plummet.html'), [
    ['is closed on floor 3, and continued with one key', continues],
  ]));
