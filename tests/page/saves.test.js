// Saves and settings across tabs and visits.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';

import { readScript } from '../../tools/host/cli/files.js';
import { press, probeCart } from '../host/probe.js';
import { inBrowser } from './browser.js';
import { buildPage } from './fixtures.js';

// Each player's A adds one to the count in their slot, and leaves no trace in memory.
// Player 1's B reads the count into the state, at address 0, as Continue would.
const pressed = (player, button) =>
  `(call $button_pressed (i32.const ${player}) (i32.const ${button}))`;
const slotCall = (name, slot, address) =>
  `(drop (call $${name} (i32.const ${slot}) (i32.const ${address}) (i32.const 1)))`;
const addOne = (player) => `(if ${pressed(player, 4)} (then ${slotCall('load', player, 8)}
  (i32.store8 (i32.const 8) (i32.add (i32.load8_u (i32.const 8)) (i32.const 1)))
  ${slotCall('save', player, 8)} (i32.store8 (i32.const 8) (i32.const 0))))`;
const CART = probeCart({
  imports: ['load', 'save', 'button_pressed'],
  update: `${addOne(0)} ${addOne(1)} (if ${pressed(0, 5)} (then ${slotCall('load', 0, 0)}))`,
});

async function tap({ page, frames }, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(2);
  }
}

const stateOf = ({ page }) => page.evaluate(() => window.machine.memory[0]);

async function readCount(tab) {
  await tap(tab, 'x');
  return stateOf(tab);
}

const stored = ({ page }, name) => page.evaluate((key) => localStorage[key], `zx/plummet/${name}`);

// The browser takes a moment to pass one tab's write to another.
const untilSeen = ({ page }, save) =>
  page.waitForFunction((text) => localStorage['zx/plummet/save0'] === text, save, { polling: 10 });

const CASES = {
  async 'a save is kept if the page closes in the same frame'(tab) {
    await tab.page.keyboard.press('z');
    await tab.frames(1);
    await tab.page.close();
    assert.equal(await readCount(await tab.newTab()), 1);
  },

  async "two tabs' progress adds up"(first) {
    const second = await first.newTab();
    await tap(second, 'z', 'z', 'z');
    await untilSeen(first, '[3]');
    await tap(first, 'z');
    await untilSeen(second, '[4]');
    await tap(second, 'z');
    await untilSeen(first, '[5]');
    assert.deepEqual([await readCount(first), await readCount(second)], [5, 5]);
  },

  async 'only the slot that was saved is written'(first) {
    await first.choosePlayers(2);
    const second = await first.newTab();
    await tap(second, 'Semicolon', 'Semicolon');
    await tap(first, 'z');
    assert.deepEqual([await stored(first, 'save0'), await stored(first, 'save1')], ['[1]', '[2]']);
  },

  async "two tabs' keys and settings add up"(first) {
    const second = await first.newTab();
    await second.page.click('#key-1-a');
    await second.page.keyboard.press('n');
    await second.page.click('#sound');
    await first.page.getByText('Sound off').waitFor();
    assert.equal(await first.page.textContent('#key-1-a'), 'N');
    await first.page.click('#key-1-b');
    await first.page.keyboard.press('m');
    for (const tab of [first, second, await first.newTab()]) {
      for (const key of ['n', 'm']) await tab.page.keyboard.down(key);
      assert.deepEqual(await tab.nextInput(), press('a+b'));
    }
  },

  async 'a replay starts from the saves at power-on, and writes none'(first) {
    await tap(first, 'z', 'z');
    const tab = await first.newTab();
    await tap(tab, 'z', 'x');
    const path = await tab.saveReplay();
    assert.deepEqual([...(await readScript(path)).saves], [[0, Uint8Array.of(2)]]);

    await tap(tab, 'z', 'z');
    await tab.playFile(path, { inPlay: true });
    await tab.frames(4);
    assert.deepEqual([await stateOf(tab), await stored(tab, 'save0')], [3, '[5]']);
    await tap(tab, 'z');
    assert.equal(await stored(tab, 'save0'), '[5]');
    const again = await readScript(await tab.saveReplay());
    assert.deepEqual([...again.saves], [[0, Uint8Array.of(2)]]);
  },

  async 'a game that read what another tab saved still replays'(first) {
    const second = await first.newTab();
    await tap(second, 'z', 'z');
    assert.equal(await readCount(first), 2);
    await tap(second, 'z');
    await tap(first, 'z');
    const path = await first.saveReplay();
    assert.match(await first.status(), /^Saved 4 ticks as plummet.ncrs.$/);
    await first.playFile(path, { inPlay: true });
    await first.frames(4);
    assert.equal(await stateOf(first), 2);
  },

  async 'a replay that no saves can repeat says why'(first) {
    await tap(first, 'z');
    await tap(await first.newTab(), 'z', 'z');
    assert.equal(await readCount(first), 3);
    const text = readFileSync(await first.saveReplay(), 'utf8');
    for (const said of [text, await first.status()]) {
      assert.match(said, /does not replay to the same end: another tab changed the saves/);
    }
  },

  async 'a save that has not changed is not parsed again'(tab) {
    await tap(tab, 'z', 'x');
    await tab.page.evaluate(() => {
      const { parse } = JSON;
      window.parsed = [];
      JSON.parse = (text) => (window.parsed.push(text), parse(text));
    });
    await tap(tab, 'x', 'x', 'z', 'x', 'x');
    assert.deepEqual(await tab.page.evaluate(() => window.parsed), ['[2]']);
  },
};

function refuseWrites() {
  Storage.prototype.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
}

async function lastsForTheVisit(tab) {
  await tap(tab, 'z', 'z');
  assert.equal(await readCount(tab), 2);
  assert.match(await tab.status(), /will not keep saves/);
}

test('saves in the page', (suite) =>
  inBrowser(suite, buildPage(CART), [
    ...Object.entries(CASES),
    ['what storage refuses lasts for the visit', lastsForTheVisit, { before: refuseWrites }],
  ]));
