// Opens pages from file:// in a real Chromium, under a display and gamepads that the test controls.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';

import { launchChromium } from '../../tools/host/bench/chromium.js';

export const launch = () => launchChromium('--disable-gpu');

function takeOverDisplay() {
  let callback;
  let now = 0;
  window.gamepads = [];
  navigator.getGamepads = () => window.gamepads;
  // Only the page's own loop, since the test driver waits on real frames.
  const real = window.requestAnimationFrame;
  window.requestAnimationFrame = (next) =>
    next.name === 'runFrame' ? (callback = next) : real(next);
  window.showFrames = (count, hertz) => {
    for (let i = 0; i < count; i++) callback((now += 1000 / hertz));
  };
}

/**
 * A page with storage of its own, which fails the test on any error or network request.
 * `before` is a function to run in it ahead of its own script.
 */
export async function open(t, browser, path, { realTime = false, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on(
    'request',
    (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  if (!realTime) await context.addInitScript(takeOverDisplay);
  if (before) await context.addInitScript(before);
  return openTab(context, path, realTime);
}

async function openTab(context, path, realTime) {
  const page = await context.newPage();
  const frames = (count = 1, hertz = 60) =>
    page.evaluate((args) => window.showFrames(...args), [count, hertz]);
  const booted = () => page.waitForFunction(() => window.machine, null, { polling: 10 });
  async function load() {
    await page.goto(pathToFileURL(path).href);
    await booted();
    if (!realTime) await frames(); // the first only starts the clock
  }
  await load();
  return {
    page,
    frames,
    load,
    booted,
    /** Opens the page again, with the same storage. */
    newTab: () => openTab(context, path, realTime),
    tick: () => page.evaluate(() => window.machine.tick),
    status: () => page.textContent('#status'),
    plugIn: (...pads) => page.evaluate((list) => void (window.gamepads = list), pads),
    async saveReplay() {
      const download = page.waitForEvent('download');
      await page.click('#save-replay');
      return (await download).path();
    },
    /** `inPlay` says that the page will ask first. */
    async playFile(file, { inPlay = false } = {}) {
      await page.setInputFiles('#replay-file', file);
      if (inPlay) await page.click('#confirm-yes');
      await page.getByText(/^Playing /).waitFor();
      await booted();
    },
    async choosePlayers(count) {
      await page.click(`#players-${count}`);
      await booted();
      await frames();
    },
    /** Runs a tick, and returns the input that the cart was given. */
    async nextInput() {
      await frames();
      return Uint8Array.from(await page.evaluate(() => [...window.machine.host.input]));
    },
  };
}

/** Runs each [name, run, options] as a subtest, on a page of its own in one browser. */
export async function inBrowser(suite, path, cases) {
  const browser = await launch();
  try {
    for (const [name, run, options] of cases) {
      await suite.test(name, async (t) => run(await open(t, browser, path, options)));
    }
  } finally {
    await browser.close();
  }
}
