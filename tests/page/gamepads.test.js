// Gamepads, through stand-ins for what navigator.getGamepads() returns.
import assert from 'node:assert/strict';
import test from 'node:test';

import { press, probeCart } from '../host/probe.js';
import { inBrowser } from './browser.js';
import { buildPage, gamepad } from './fixtures.js';

const [A, B, X] = [0, 1, 2];
const HAT = { rest: 9 / 7, up: -1, upRight: -5 / 7, down: 1 / 7, left: 5 / 7 };

/** An Xbox pad as Linux reports it: triggers on axes 2 and 5, and the d-pad on 6 and 7. */
const linuxPad = (down, x = 0, y = 0) =>
  gamepad(down, { id: 'Linux', mapping: '', buttons: 11, axes: [0, 0, -1, 0, 0, -1, x, y] });
const hatPad = (down, hat = HAT.rest) =>
  gamepad(down, { id: 'Hat', mapping: '', buttons: 12, axes: [...Array(9).fill(0), hat] });
/** One that fits no guess. */
const oddPad = (down, { x = 0, hat = HAT.rest, trigger = -1 } = {}) =>
  gamepad(down, { id: '<b>Odd', mapping: '', buttons: 8, axes: [0, 0, x, hat, trigger] });

async function inputWith({ plugIn, nextInput }, ...pads) {
  await plugIn(...pads);
  return nextInput();
}

const CASES = {
  async 'up is negative on a stick, which never reaches the value of a key'(tab) {
    const sticks = async (...axes) => [
      ...new Int8Array(await inputWith(tab, gamepad([], { axes }))).subarray(2, 6),
    ];
    assert.deepEqual(await sticks(0.1, -1, 0, -1), [0, -126, 0, -126]);
    assert.deepEqual(await sticks(-1, 1, 1, 1), [-127, 126, 127, 126]);
    assert.deepEqual(await sticks(0, -0.575, 0, 0), [0, -63, 0, 0]);
    await tab.page.keyboard.down('w');
    assert.deepEqual(await sticks(0, -0.5, 0, 0), [0, 127, 0, 0]);
    await tab.page.keyboard.up('w');
    await tab.page.keyboard.down('s');
    assert.deepEqual(await sticks(0, 0, 0, 0), [0, -127, 0, 0]);
    await tab.page.keyboard.up('s');
    const up = gamepad([], { axes: [0, -1] });
    assert.equal(new Int8Array(await inputWith(tab, up, up))[3], -126);
  },

  async 'gamepads take the last seats'(tab) {
    await tab.choosePlayers(3);
    const input = await inputWith(tab, gamepad([A, 14]), null, gamepad([9]));
    assert.deepEqual(input, press('', 'a+left', 'start'));
  },

  async 'one that comes or goes moves no other, and returns to its own seat'(tab) {
    await tab.choosePlayers(4);
    const [a, b, x] = [gamepad([A]), gamepad([B]), gamepad([X], { id: 'Another model' })];
    const afterLeaving = async (...pads) => {
      await inputWith(tab, ...pads);
      await tab.page.click('#resume');
      // Buttons that were down in the pause count only once pressed again.
      await inputWith(tab, ...pads.map((pad) => pad && { ...pad, buttons: [] }));
      return inputWith(tab, ...pads);
    };
    assert.deepEqual(await inputWith(tab, a), press('', '', '', 'a'));
    assert.deepEqual(await inputWith(tab, a, b), press('', '', 'b', 'a'));
    assert.deepEqual(await inputWith(tab, a, b, x), press('', 'x', 'b', 'a'));
    assert.deepEqual(await afterLeaving(null, b, null), press('', '', 'b', ''));
    assert.deepEqual(await inputWith(tab, x, b), press('', 'x', 'b', ''));
    const spare = gamepad([A], { id: 'A replacement' });
    assert.deepEqual(await inputWith(tab, x, b, spare), press('', 'x', 'b', 'a'));
  },

  async 'unplugging one pauses, and leaves nothing held'(tab) {
    await inputWith(tab, gamepad([14]));
    await inputWith(tab);
    assert.equal(await tab.tick(), 1);
    assert.match(await tab.page.innerText('#paused'), /gamepad was disconnected/);
    await tab.page.keyboard.press('z');
    assert.deepEqual([await tab.nextInput(), await tab.tick()], [press(), 2]);
  },

  async 'the usual unknown gamepads have a d-pad and Start, and are idle at rest'(tab) {
    assert.deepEqual(await inputWith(tab, linuxPad([]), hatPad([])), press());
    assert.deepEqual(
      await inputWith(tab, linuxPad([7], -1, 1), hatPad([])),
      press('start+left+down'),
    );
    assert.deepEqual(
      await inputWith(tab, linuxPad([]), hatPad([9], HAT.upRight)),
      press('start+up+right'),
    );
  },

  async 'any button, axis or hat can be bound, for that model and for good'(tab) {
    await inputWith(tab, oddPad([]));
    for (const [input, pad] of [
      ['start', oddPad([7])],
      ['left', oddPad([], { x: -1 })],
      ['up', oddPad([], { hat: HAT.up })],
      ['x', oddPad([], { trigger: 1 })],
      ['a', oddPad([B])],
    ]) {
      await tab.page.click(`#pad-${input}`);
      await tab.frames(2);
      assert.deepEqual(await inputWith(tab, pad), press(), 'the press was for the page');
      await inputWith(tab, oddPad([]));
    }
    assert.match(
      await tab.status(),
      /now button 1 .* "Whip, throw": swapped, so that is now button 0/,
    );

    await tab.load();
    const all = oddPad([7, B], { x: -1, hat: HAT.upRight, trigger: 1 });
    assert.deepEqual(await inputWith(tab, all), press('start+left+up+x+a'));
    assert.deepEqual(await inputWith(tab, oddPad([]), gamepad([B])), press('b'));
    await tab.page.click('#defaults');
    assert.deepEqual(await inputWith(tab, oddPad([B]), gamepad()), press('b'));
  },
};

test('gamepads in the page', (suite) =>
  inBrowser(suite, buildPage(probeCart({})), Object.entries(CASES)));
