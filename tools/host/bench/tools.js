// Times each tool as its users call it, on a usual input and on one ten times the size.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { TICKS_PER_SECOND } from '../machine.js';
import { launchChromium } from './chromium.js';
import { figure, now, printTable, spread, summarise } from './figures.js';

export const CART_FOLDERS = ['Makefile', 'mk', 'cart', 'ffi', 'src', 'assets', 'tools'];
const PAGE_FRAMES = 600;
const LAB_COMMANDS = [
  'sync --depth 8 --players 4',
  'net --peers 4 --latency 100 --jitter 20 --loss 10',
];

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
  const browser = await launchChromium();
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
      return times.slice(1).map((time, i) => time - times[i]);
    }, PAGE_FRAMES);
  } finally {
    await browser.close();
  }
}

/** @type {(command: string, size: string, seconds: number, ticks: number) => string[]} */
const playedRow = (command, size, seconds, ticks) => [
  command,
  size,
  figure(seconds),
  `${figure(ticks / TICKS_PER_SECOND / seconds)}x real time`,
];

/** @type {(build: string, script: string, seed: string, count: number) => string[][]} */
function floorRows(build, script, seed, count) {
  const [floors, hex] = [join(build, 'floors'), Number(seed).toString(16)];
  const audit = timed(floors, ['audit', '--first-seed', hex, '--count', count]);
  const audited = Number(/floors=(\d+)/.exec(audit.output)?.[1]);
  const rate = `${figure(audited / audit.seconds)} floors a second`;

  const route = timed(floors, ['route', '--seed', hex, '--floors', count]);
  const ticks = Number(/tick=(\d+)/.exec(route.output)?.[1]);
  writeFileSync(script, route.output);
  const replay = timed('tools/zx', ['replay', join(build, 'plummet.wasm'), script]);
  return [
    ['floors audit', `${audited} floors`, figure(audit.seconds), rate],
    playedRow('floors route', `${count} floors`, route.seconds, ticks),
    playedRow('zx replay', `${count} floors`, replay.seconds, ticks),
  ];
}

/** @type {(build: string, seed: string, ticks: number) => string[][]} */
const labRows = (build, seed, ticks) =>
  LAB_COMMANDS.map((command) => {
    const rest = [join(build, 'plummet.wasm'), '--seed', seed, '--ticks', ticks];
    const { seconds } = timed('tools/zx', [...command.split(' '), ...rest]);
    return playedRow(`zx ${command}`, `${ticks} ticks`, seconds, ticks);
  });

/**
 * Builds a copy of the sources, and again after each of some edits.
 * @param {string} tree
 */
function buildRows(tree) {
  for (const name of CART_FOLDERS) cpSync(name, join(tree, name), { recursive: true });
  /** @param {string} after */
  const build = (after) => {
    const args = ['-C', tree, `-j${availableParallelism()}`, 'BUILD=build', 'cart'];
    return ['make', after, figure(timed('make', args).seconds), ''];
  };
  const edits = {
    'one C file': [
      'src/game/sim/player/ghost.c',
      'int edited(void);\nint edited(void) { return 1; }\n',
    ],
    'one room': ['assets/rooms/mines/winze.room', '\n'],
    'one sprite': ['assets/sprites/actors/explorer1.18.xpm', '\n'],
    'one sound': ['assets/sounds/noises.recipes', '\n'],
  };
  const rows = [build('from nothing')];
  for (const [what, [file, text]] of Object.entries(edits)) {
    appendFileSync(join(tree, file), text);
    rows.push(build(`after editing ${what}`));
  }
  return rows;
}

/**
 * @param {string} build
 * @param {string} scratch
 * @param {string} seed
 */
export async function timeTools(build, scratch, seed) {
  const rows = [1, 10].flatMap((scale) => [
    ...floorRows(build, join(scratch, 'route.ncrs'), seed, 2 * scale),
    ...labRows(build, seed, 3600 * scale),
  ]);
  rows.push(...buildRows(join(scratch, 'tree')));
  rows.sort((a, b) => a[0].localeCompare(b[0]));
  printTable('Tools', [['Command', 'Size', 'Seconds', 'Rate'], ...rows]);
  console.log(
    `\nThe page, in ms from frame to frame: ${spread(summarise(await pageFrames(build)))}`,
  );
}
