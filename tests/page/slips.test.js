// No slip ends a game, whatever the cart. The test driver keeps every page focused and
// visible, so `away` and `hidden` stand in for another window and another tab.
import assert from 'node:assert/strict';
import test from 'node:test';

import { press, probeCart, scratchFile } from '../host/probe.js';
import { inBrowser } from './browser.js';
import { buildPage, gamepad } from './fixtures.js';

const SCRIPT = 'console = "zx"\nframes = [{ f = 0, p1 = "a" }, { f = 50 }]';

const setAway = (page, away) =>
  page.evaluate((isAway) => {
    document.hasFocus = () => !isAway;
    dispatchEvent(new Event(isAway ? 'blur' : 'focus'));
  }, away);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Returns whether the page kept the browser from opening the file in its place. */
const drop = (page, name) =>
  page.evaluate(
    ([text, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], fileName));
      const options = { dataTransfer, bubbles: true, cancelable: true };
      const send = (type) => document.body.dispatchEvent(new DragEvent(type, options));
      return !send('dragover') && !send('drop');
    },
    [SCRIPT, name],
  );

async function playTenTicks({ page, frames }) {
  await page.keyboard.press('z');
  await frames(10);
}

const RESTARTS = {
  Players: [(page) => page.click('#players-2'), 'Restart with 2 players?'],
  'Side by side': [(page) => page.click('#netplay'), 'Restart side by side?'],
  'Play replay': [
    (page) => page.setInputFiles('#replay-file', scratchFile('run.ncrs', SCRIPT)),
    'Restart and play run.ncrs?',
  ],
  'a dropped file': [
    async (page) => assert.ok(await drop(page, '<b>.ncrs')),
    'Restart and play <b>.ncrs?',
  ],
};

const asksFirst = (act, question) => async (tab) => {
  const { page, frames, tick } = tab;
  await playTenTicks(tab);
  // Enter is Start, so a player may well press it next.
  for (const refuse of ['Enter', 'Escape']) {
    await act(page);
    await page.waitForSelector('#confirm[open]');
    assert.equal(await page.textContent('#question'), question);
    await page.keyboard.press('z');
    await frames(5);
    await page.keyboard.press(refuse);
    await frames(5);
    assert.deepEqual([await page.isVisible('#confirm'), await tick()], [false, 10]);
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.keyboard.press('z');
  await frames(5);
  assert.equal(await tick(), 15);

  await act(page);
  await page.click('#confirm-yes');
  await tab.booted();
  await frames(3);
  assert.equal(await tick(), 3);
};

const pauses = (setGone) => async (tab) => {
  const { page, frames, nextInput, tick } = tab;
  await page.keyboard.down('ArrowRight');
  assert.deepEqual(await nextInput(), press('right'));
  await setGone(page, true);
  await frames(100);
  await setGone(page, false);
  await frames(100);
  assert.equal(await tick(), 1);
  assert.match(await page.innerText('#paused'), /Paused\s+Press a key/);

  await page.keyboard.down('c');
  await page.keyboard.down('c'); // the key repeats
  assert.deepEqual([await nextInput(), await tick()], [press(), 2]);
  assert.ok(await page.isHidden('#paused'));
  await page.keyboard.up('c');
  await page.keyboard.down('c');
  assert.deepEqual(await nextInput(), press('x'));
};

const CASES = {
  ...Object.fromEntries(
    Object.entries(RESTARTS).map(([name, row]) => [`${name} asks first`, asksFirst(...row)]),
  ),
  'losing the focus pauses, and no key sticks': pauses(setAway),
  'hiding the tab pauses, and no key sticks': pauses(setHidden),

  async 'closing the page asks, but only in play'(tab) {
    const isGuarded = () =>
      tab.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await tab.frames(10);
    assert.equal(await isGuarded(), false);
    await playTenTicks(tab);
    const dialog = tab.page.waitForEvent('dialog');
    await tab.page.close({ runBeforeUnload: true });
    await (await dialog).dismiss();
    assert.equal(await tab.tick(), 20);
  },

  async 'a gamepad resumes only the window in front, and that press does nothing else'(tab) {
    const { page, frames, plugIn, nextInput, tick } = tab;
    await setAway(page, true);
    await plugIn(gamepad([2]));
    await frames(5);
    assert.equal(await tick(), 0);
    assert.match(await page.innerText('#paused'), /Click the game, then press/);
    await plugIn(gamepad());
    await setAway(page, false);
    await frames(5);
    await plugIn(gamepad([2]));
    await frames(4);
    assert.deepEqual([await nextInput(), await tick()], [press(), 5]);
    await plugIn(gamepad());
    await frames();
    await plugIn(gamepad([2]));
    assert.deepEqual(await nextInput(), press('x'));
  },

  async 'a cart does not start until its window is in front'({ page, frames, booted, tick }) {
    await page.addInitScript(() => void (document.hasFocus = () => false));
    await page.reload();
    await page.waitForTimeout(300);
    assert.equal(await page.evaluate(() => window.machine), undefined);
    await frames();
    await setAway(page, false);
    await booted();
    await frames(5);
    assert.equal(await tick(), 5);
  },

  async 'changing a key in play pauses'(tab) {
    await playTenTicks(tab);
    await tab.page.click('#key-1-a');
    await tab.frames(5);
    await tab.page.keyboard.press('Space');
    await tab.frames(5);
    assert.deepEqual([await tab.tick(), await tab.page.isVisible('#paused')], [10, true]);
  },
};

test('slips on the page', (suite) =>
  inBrowser(suite, buildPage(probeCart({})), Object.entries(CASES)));
