// Times each tool as its users call it, on a usual input and on one ten times the size.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

import { figure, now, printTable, spread, summarise } from './figures.js';

const PAGE_FRAMES = 600;

/**
 * @param {string} program
 * @param {(string | number)[]} args
 */
function timed(program, args) {
  const start = now();
  const output = execFileSync(program, args.map(String), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { seconds: (now() - start) / 1e6, output };
}

/**
 * The time between the page's frames during play, in milliseconds.
 * @param {string} build
 */
async function pageFrames(build) {
  const find = 'command -v "${CHROMIUM:-chromium}" || command -v chromium-browser';
  const executablePath = execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();
  const args = ['--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath, args });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(resolve(build, 'plummet.html')).href);
    await page.waitForTimeout(1000);
    await page.keyboard.press('KeyZ', { delay: 50 });
    await page.keyboard.down('ArrowRight');
    return await page.evaluate(async (count) => {
      /** @type {number[]} */
      const times = [];
      while (times.length <= count) times.push(await new Promise(globalThis.requestAnimationFrame));
      return times.slice(1).map((time, i, rest) => time - (i ? rest[i - 1] : times[0]));
    }, PAGE_FRAMES);
  } finally {
    await browser.close();
  }
}

/**
 * @param {string} build
 * @param {string} scratch
 * @param {string} seed
 */
export async function timeTools(build, scratch, seed) {
  const [floors, cart] = [join(build, 'floors'), join(build, 'plummet.wasm')];
  const hex = Number(seed).toString(16);
  const script = join(scratch, 'route.ncrs');
  const realTime = (/** @type {number} */ ticks, /** @type {number} */ seconds) =>
    `${figure(ticks / 60 / seconds)}x real time`;
  const rows = [['Command', 'Size', 'Seconds', 'Rate']];
  for (const scale of [1, 10]) {
    const audit = timed(floors, ['audit', '--first-seed', hex, '--count', 2 * scale]);
    const count = Number(/floors=(\d+)/.exec(audit.output)?.[1]);
    const rate = `${figure(count / audit.seconds)} floors a second`;
    rows.push(['floors audit', `${count} floors`, figure(audit.seconds), rate]);

    const route = timed(floors, ['route', '--seed', hex, '--floors', 2 * scale]);
    writeFileSync(script, route.output);
    const length = Number(/tick=(\d+)/.exec(readFileSync(script, 'utf8'))?.[1]);
    rows.push([
      'floors route',
      `${2 * scale} floors`,
      figure(route.seconds),
      realTime(length, route.seconds),
    ]);
    const replay = timed('tools/zx', ['replay', cart, script]).seconds;
    rows.push(['zx replay', `${2 * scale} floors`, figure(replay), realTime(length, replay)]);

    const ticks = 3600 * scale;
    for (const words of [
      'sync --depth 8 --players 4',
      'net --peers 4 --latency 100 --jitter 20 --loss 10',
    ]) {
      const [command, ...options] = words.split(' ');
      const { seconds } = timed('tools/zx', [
        command,
        cart,
        ...options,
        '--seed',
        seed,
        '--ticks',
        ticks,
      ]);
      rows.push([`zx ${words}`, `${ticks} ticks`, figure(seconds), realTime(ticks, seconds)]);
    }
  }
  const jobs = availableParallelism();
  const clean = timed('make', [`-j${jobs}`, `BUILD=${join(scratch, 'build')}`, 'cart']).seconds;
  rows.push(['make, from nothing', `${jobs} jobs`, figure(clean), '']);
  printTable('Tools', [rows[0], ...rows.slice(1).sort((a, b) => a[0].localeCompare(b[0]))]);
  console.log(
    `\nThe page, in ms from frame to frame: ${spread(summarise(await pageFrames(build)))}`,
  );
}
