// Changing keys, working the page by keyboard, and showing players their keys.
import assert from 'node:assert/strict';
import test from 'node:test';

import { press, probeCart } from '../host/probe.js';
import { inBrowser } from './browser.js';
import { buildPage, gamepad } from './fixtures.js';

// At address 0: how many bytes init(), update() and render() were given from player 1's slot,
// and render() from the slot after the last and into a short buffer. Then each player's names.
const load = (countAt, slot, address, size = 200) =>
  `(i32.store8 (i32.const ${countAt})
    (call $load (i32.const ${slot}) (i32.const ${address}) (i32.const ${size})))`;
const CART = probeCart({
  imports: ['load'],
  init: load(0, 16, 2000),
  update: load(1, 16, 2000),
  render: [load(2, 16, 200), load(3, 20, 2000), load(4, 16, 2000, 5), load(5, 17, 400)].join(''),
});

const countsOf = (page) => page.evaluate(() => [...window.machine.memory.subarray(0, 5)]);
const record = (names) => names.map((name) => name.padEnd(8, '\0')).join('');
const NO_NAMES = '\0'.repeat(14 * 8);

async function namesOf({ page, frames }, player = 0) {
  await frames();
  return page.evaluate(
    (at) => String.fromCharCode(...window.machine.memory.subarray(at, at + 14 * 8)),
    200 * (player + 1),
  );
}

/** The names of A, B, X and Y. */
const faceNames = async (tab, player) =>
  (await namesOf(tab, player)).slice(32, 64).split(/\0+/).slice(0, 4);

async function bind(page, button, key) {
  await page.click(`#key-${button}`);
  await page.keyboard.press(key);
}

const CASES = {
  async 'a click elsewhere, or leaving the window, cancels a change of key'(tab) {
    const { page, nextInput } = tab;
    for (const elsewhere of ['#screen', 'h1', '#sound']) {
      await page.click('#key-1-a');
      await page.click(elsewhere);
      assert.equal(await page.textContent('#key-1-a'), 'Z');
    }
    await page.keyboard.down('ArrowLeft');
    assert.deepEqual(await nextInput(), press('left'));
    await page.click('#key-1-a');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await page.keyboard.press('m');
    assert.equal(await page.textContent('#key-1-a'), 'Z');

    await page.click('#key-1-a');
    await bind(page, '1-b', 'm');
    assert.deepEqual(await faceNames(tab), ['Z', 'X', 'C', 'V'], 'paused, so not drawn again');
    await page.click('#resume');
    assert.deepEqual(await faceNames(tab), ['Z', 'M', 'C', 'V']);
  },

  async 'taking a key says what its owner is left with'({ page, choosePlayers, status }) {
    await choosePlayers(3);
    await bind(page, '2-x', 'c');
    assert.equal(await status(), `C was player 1's "Bomb": swapped, so that is now P.`);
    await bind(page, '3-x', 'p');
    assert.equal(await status(), `P was player 1's "Bomb", which now has no key.`);
    assert.equal(await page.textContent('#key-1-x'), '+');
    await bind(page, '3-x', 'p');
    assert.equal(await status(), '');
  },

  async "Enter, Space and arrows work the page's controls, and then the game"(tab) {
    const { page, nextInput } = tab;
    await bind(page, '1-a', 'Space');
    await page.focus('#sound');
    for (const [key, label] of [
      ['Enter', 'Sound off'],
      ['Space', 'Sound on'],
    ]) {
      await page.keyboard.press(key);
      assert.deepEqual([await page.textContent('#sound'), await nextInput()], [label, press()]);
    }
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#latency');
    await tab.booted();
    await page.focus('#latency');
    await page.keyboard.press('ArrowRight');
    assert.equal(await page.inputValue('#latency'), '110');

    // Any other of the game's keys gives it the keyboard back.
    for (const key of ['x', 'ArrowRight', 'Enter']) await page.keyboard.down(key);
    await tab.frames(3);
    assert.deepEqual(await nextInput(), press('b+right+start'));
    assert.equal(await page.inputValue('#latency'), '110');
  },

  async 'a key can be changed without a mouse'({ page }) {
    await page.focus('#key-1-a');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    assert.match(await page.innerText('#controls'), /A\s+Space\s+Whip, throw\s+B\s+Enter\s/);
  },

  async 'render() alone can load the key names'(tab) {
    const defaults = 'UP,DOWN,LEFT,RIGHT,Z,X,C,V,Q,E,R,Y,ENTER,L SHIFT'.split(',');
    assert.equal(await namesOf(tab), record(defaults));
    await tab.frames(2);
    assert.deepEqual(await countsOf(tab.page), [0, 0, 112, 0, 5]);
    assert.equal(await namesOf(tab, 1), record("I,K,J,L,;,',P,[,/,,,,0,9".split(',')));

    const keys = { a: 'Space', b: 'Numpad1', x: 'Backspace', y: 'NumpadEnter', lb: 'Delete' };
    for (const [input, key] of Object.entries(keys)) await bind(tab.page, `1-${input}`, key);
    defaults.splice(4, 5, 'SPACE', 'NUM 1', 'BKSP', 'NUM ENT', '');
    assert.equal(await namesOf(tab), record(defaults));
  },

  async 'side by side gives the names too'(tab) {
    await tab.page.click('#netplay');
    await tab.booted();
    assert.deepEqual(await faceNames(tab), ['Z', 'X', 'C', 'V']);
    assert.deepEqual(await countsOf(tab.page), [0, 0, 112, 0, 5]);
  },

  async 'a seat has no key names while its gamepad is the one in use'(tab) {
    const DEFAULTS = ['I', 'Z'];
    const firstNames = async () => [(await namesOf(tab, 1))[0], (await faceNames(tab))[0]];
    await tab.choosePlayers(2);
    await tab.plugIn(gamepad([0]));
    assert.equal(await namesOf(tab, 1), NO_NAMES);
    await tab.page.keyboard.press('z');
    assert.deepEqual(await firstNames(), ['\0', 'Z']);
    await tab.page.keyboard.press('j');
    assert.deepEqual(await firstNames(), DEFAULTS);
    await tab.plugIn(gamepad([], { axes: [0.2, 0] }));
    assert.deepEqual(await firstNames(), DEFAULTS, 'a drifting stick is not input');
    await tab.plugIn(gamepad([], { axes: [1, 0] }));
    assert.equal(await namesOf(tab, 1), NO_NAMES);
    await tab.plugIn();
    await tab.frames();
    await tab.page.click('#resume');
    assert.deepEqual(await firstNames(), DEFAULTS);
  },

  async 'full screen shows the keys in use'({ page, frames, choosePlayers, plugIn }) {
    await choosePlayers(2);
    await bind(page, '1-x', 'm');
    assert.ok(await page.isHidden('#legend'));
    await page.click('#fullscreen');
    await page.waitForFunction(() => document.fullscreenElement);
    await frames();
    assert.ok(await page.isVisible('#legend'));
    assert.match(await page.innerText('#legend'), /P1[^]*M Bomb[^]*P2[^]*P Bomb/);
    await plugIn(gamepad([0]));
    await frames();
    assert.doesNotMatch(await page.innerText('#legend'), /P2/);
  },
};

function mixedLayout() {
  const keys = { KeyZ: 'y', KeyX: 'ö', KeyC: 'с', KeyV: 'é', Digit0: 'à' }; // the third is Cyrillic
  const getLayoutMap = async () => new Map(Object.entries(keys));
  Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap } });
}

async function followsLayout(tab) {
  assert.deepEqual(await faceNames(tab), ['Y', 'OE', 'C', "E'"]);
  assert.equal((await namesOf(tab, 1))[12 * 8], '0');
  assert.equal(await tab.page.textContent('#key-1-b'), 'Ö');
}

const noLayout = () => void Object.defineProperty(navigator, 'keyboard', { value: undefined });

async function learnsLayout(tab) {
  await tab.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', key: 'w' }));
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyX', key: '%', shiftKey: true }));
  });
  assert.equal(await tab.page.textContent('#key-1-a'), 'W');
  await tab.load();
  assert.deepEqual(await faceNames(tab), ['W', 'X', 'C', 'V']);
}

test('keys in the page', (suite) =>
  inBrowser(suite, buildPage(CART), [
    ...Object.entries(CASES),
    ['names are those printed on the keys', followsLayout, { before: mixedLayout }],
    ['a browser that gives no layout learns it from presses', learnsLayout, { before: noLayout }],
  ]));

async function getsNoNames({ page, frames }) {
  await frames();
  assert.deepEqual(await countsOf(page), [0, 0, 0, 0, 0]);
}

test('a cart that does not ask for key names', (suite) =>
  inBrowser(suite, buildPage(CART, { keyNamesSlot: undefined }), [['gets none', getsNoNames]]));
