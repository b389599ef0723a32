import assert from 'node:assert/strict';
import test from 'node:test';

import { encodePad, joinPads } from '../../tools/host/pad.js';
import { press, probeCart } from '../host/probe.js';
import { inBrowser } from './browser.js';
import { buildPage } from './fixtures.js';

const TITLE = '</script><b>$& <!-- style -->';

// Counts boots in its save, hums while B is held, and traps on X.
const held = (button) => `(call $button_held (i32.const 0) (i32.const ${button}))`;
const CART = probeCart({
  imports: ['load', 'save', 'load_sound', 'music_play', 'button_held'],
  extra: '(data (i32.const 16) "\\00\\40")',
  init: `(drop (call $load (i32.const 0) (i32.const 0) (i32.const 1)))
    (i32.store8 (i32.const 0) (i32.add (i32.load8_u (i32.const 0)) (i32.const 1)))
    (drop (call $save (i32.const 0) (i32.const 0) (i32.const 1)))
    (drop (call $load_sound (i32.const 16) (i32.const 2)))`,
  update: `(call $music_play ${held(5)} (f32.const 1) (i32.const 1))
    (drop (i32.div_u (i32.const 1) (i32.eqz ${held(6)})))`,
});

function recordSound() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.heard.push({
      sample: Math.round(when * 44100),
      level: this.buffer.getChannelData(0)[0],
    });
    start.call(this, when);
  };
}

const CASES = {
  async 'shows the controls, and labels stay text'({ page }) {
    assert.equal(await page.textContent('h1'), TITLE);
    assert.match(await page.innerText('#controls'), /Bomb\s+X\s+C\s/);
    assert.match(await page.innerText('#combos'), /Drop through/);
  },

  async 'runs 60 ticks a second on any display'({ page, frames }) {
    for (const hertz of [30, 60, 144]) await frames(hertz, hertz);
    assert.equal(await page.evaluate(() => window.machine.tick), 180);
  },

  async "player 1 has the console's keys"({ page, nextInput }) {
    for (const key of ['ArrowLeft', 'z', 'v', 'q', 'e', 'Enter', 'w', 'd'])
      await page.keyboard.down(key);
    const buttons = ['left', 'a', 'y', 'lb', 'rb', 'start'];
    assert.deepEqual(await nextInput(), joinPads([encodePad({ buttons, lstick: [1, 1] })]));
  },

  async 'taps between two ticks all count'({ page, nextInput }) {
    await page.keyboard.press('z');
    await page.keyboard.press('z');
    for (const buttons of ['a', '', 'a', '', ''])
      assert.deepEqual(await nextInput(), press(buttons));
  },

  async 'two share the keyboard; keys and players are remembered'(session) {
    const { page, choosePlayers, load, nextInput } = session;
    await choosePlayers(2);
    await page.click('#key-2-a');
    await page.keyboard.press('z');
    assert.match(await page.textContent('#status'), /swapped/);
    await load();
    for (const key of ['z', 'j', 'ArrowUp']) await page.keyboard.down(key);
    assert.deepEqual(await nextInput(), press('up', 'a+left'));
    assert.equal(await page.textContent('#key-1-a'), ';');
    await page.click('#defaults');
    assert.deepEqual(await nextInput(), press('up+a', 'left'));
  },

  async 'saves last, and damaged storage is only forgotten'({ page, load, nextInput }) {
    const boots = () => page.evaluate(() => window.machine.memory[0]);
    await load();
    assert.equal(await boots(), 2);
    await page.evaluate(() => {
      for (const key of ['keys', 'players', 'save0']) localStorage[`zx/plummet/${key}`] = '{"';
    });
    await load();
    await page.keyboard.down('z');
    assert.deepEqual([await boots(), await nextInput()], [1, press('a')]);
  },

  async 'sound is queued without gaps, until it is turned off'({ page, frames }) {
    await page.evaluate(recordSound);
    await page.keyboard.down('x');
    const twoTicksOfSound = () => {
      window.heard = [];
      window.showFrames(1, 30);
      return window.heard.length === 2 && window.heard;
    };
    const heard = await page.waitForFunction(twoTicksOfSound, null, { polling: 50 });
    const [first, second] = await heard.jsonValue();
    assert.deepEqual([second.sample - first.sample, second.level], [735, 0.5]);
    await page.click('#sound');
    await frames(5);
    assert.equal(await page.evaluate(() => window.heard.length), 2);
  },

  async 'a trap is explained, and the game can start again'({ page, frames }) {
    await page.keyboard.press('c');
    await frames(2);
    assert.match(
      await page.innerText('#stopped'),
      /trapped in update\(\) at tick 1: divide by zero/,
    );
    await page.click('#restart');
    await page.waitForFunction(() => window.machine);
    assert.ok(await page.isHidden('#stopped'));
  },

  async 'fullscreen at 1080p doubles every pixel'({ page }) {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await page.click('#fullscreen');
    await page.waitForFunction(() => document.getElementById('screen').clientWidth === 1920);
    const rendering = await page.$eval('#screen', (canvas) => canvas.style.imageRendering);
    assert.equal(rendering, 'pixelated');
  },
};

test('the page', (suite) =>
  inBrowser(suite, buildPage(CART, { title: TITLE }), Object.entries(CASES)));
