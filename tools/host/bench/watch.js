// Times `make watch` from the saving of a file to the new picture, after a minute of play.
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { createInterface } from 'node:readline';

import { launchChromium } from './chromium.js';
import { figure, now, printTable } from './figures.js';
import { makePlatformer } from './template.js';
import { CART_FOLDERS } from './tools.js';

const PLAY_TICKS = 3600;
const SLOWEST_BUILD_MS = 600_000;

/**
 * Starts `make watch` in a group of processes of its own.
 * @param {string} folder
 * @returns {Promise<{ address: string, stop: () => void }>}
 */
export async function startWatch(folder) {
  const env = { ...process.env, MAKEFLAGS: '', MAKELEVEL: '' };
  const make = spawn(process.env.MAKE ?? 'make', ['watch'], {
    cwd: folder,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const address = await new Promise((give, reject) => {
    make.on('exit', () => reject(new Error(`make watch stopped in ${folder}`)));
    createInterface(make.stdout).on('line', (line) => {
      const found = /^Open (\S+)/.exec(line);
      if (found) give(found[1]);
    });
  });
  return { address, stop: () => process.kill(-Number(make.pid)) };
}

/**
 * @param {string} folder
 * @param {[what: string, file: string, edit: (path: string) => void][]} edits each changes the cart
 * @returns {Promise<[string, number][]>} seconds for each
 */
async function timeWatch(folder, edits) {
  const { address, stop } = await startWatch(folder);
  const browser = await launchChromium('--disable-gpu');
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(SLOWEST_BUILD_MS);
    await page.goto(address);
    await page.waitForFunction('window.machine');
    await page.keyboard.press('z', { delay: 100 });
    await page.waitForFunction(`window.machine.tick > ${PLAY_TICKS}`, null, { polling: 500 });
    await page.evaluate('dispatchEvent(new Event("blur"))'); // the author is in their editor
    /** @type {[string, number][]} */
    const times = [];
    for (const [what, file, edit] of edits) {
      await page.evaluate('window.old = window.machine');
      const start = now();
      edit(join(folder, file));
      await page.waitForFunction('window.machine && window.machine !== window.old');
      times.push([what, (now() - start) / 1e6]);
    }
    return times;
  } finally {
    await browser.close();
    stop();
  }
}

/** @type {(pattern: RegExp, text: string) => (path: string) => void} */
const replacing = (pattern, text) => (path) => {
  const old = readFileSync(path, 'utf8');
  if (!pattern.test(old)) throw new Error(`${path} no longer has ${pattern}`);
  writeFileSync(path, old.replace(pattern, text));
};

/** @type {(other: string) => (path: string) => void} */
const copying = (other) => (path) => cpSync(join(path, '..', other), path);

/** @param {string} scratch */
export async function timeWatches(scratch) {
  const game = join(scratch, 'watched');
  for (const name of [...CART_FOLDERS, 'package.json', 'package-lock.json']) {
    cpSync(name, join(game, name), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(game, 'node_modules'));
  const winze = 'assets/rooms/mines/winze.room';
  const [, ...plummet] = await timeWatch(game, [
    ['building the tools for rooms, once', winze, replacing(/\$/, '.')],
    ['a room', winze, replacing(/m\.t/, 'm..')],
    ['C, after a room', 'src/game/sim/versus/blows.c', replacing(/FIXED\(3\)/, 'FIXED(4)')],
    ['C', 'src/game/sim/versus/blows.c', replacing(/FIXED\(4\)/, 'FIXED(5)')],
    ['a sprite', 'assets/sprites/actors/explorer1.18.xpm', replacing(/#\w{6}/, '#102030')],
    ['a sound', 'assets/sounds/cave.recipes', replacing(/hz=880/, 'hz=870')],
  ]);
  const platformer = await timeWatch(makePlatformer(scratch), [
    ['C', 'src/game.c', replacing(/FIXED\(6\)/, 'FIXED(7)')],
    ['a level', 'assets/hills.tmx', replacing(/^0,/m, '1,')],
    ['a sprite', 'assets/slime.16.png', copying('hero.16.png')],
    ['a sound', 'assets/jump.wav', copying('hit.wav')],
  ]);
  printTable('make watch: seconds from saving a file to the new picture', [
    ['Cart', 'Edit', 'Seconds'],
    ...plummet.map(([what, seconds]) => ['Plummet', what, figure(seconds)]),
    ...platformer.map(([what, seconds]) => ['The platformer', what, figure(seconds)]),
  ]);
}
