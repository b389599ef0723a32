// Each kept replay gives one set of hashes, whatever compiled the game and whatever runs it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import test from 'node:test';

import { readCart } from '../../tools/host/cli/files.js';
import { Playback } from '../../tools/host/lab/playback.js';
import { Machine } from '../../tools/host/machine.js';
import { machineOptions } from '../../tools/host/script.js';
import { press, scratchFile, zx } from '../host/probe.js';
import { launch, open } from '../page/browser.js';
import { BUILD, CART_PATH, cart } from './cart.js';
import { replays } from './replays.js';

const unoptimised = await readCart(join(BUILD, 'variants/O0/plummet.wasm'), { seedRandom: true });

// Native builds have a larger chunk cache, and the runner has no effects or sound.
const NOT_NATIVE = / (terrain|fx|audio)=\w+/g;

/** The cart's log, and what the native runner must be fed to play the same ticks. */
function playWasm(module, script) {
  const log = [];
  const feed = [Uint8Array.of(script.players)];
  const machine = new Machine({
    ...machineOptions(script),
    seedRandom: true,
    onLog: (line) => log.push(line),
  });
  const draw = machine.calls.random_range;
  let noise;
  machine.calls.random_range = (...range) => {
    const value = draw(...range);
    noise ??= value;
    return value;
  };
  const playback = new Playback(machine.start(module), script);
  while (!playback.finished) {
    noise = undefined;
    playback.step();
    feed.push(machine.host.input.slice(), new Uint8Array(Uint32Array.of(noise).buffer));
  }
  assert.deepEqual(
    playback.checks.filter(({ passed }) => !passed),
    [],
  );
  return { log, feed: Buffer.concat(feed) };
}

/** The same script, with both sticks clicked at power-on so that every tick logs its hashes. */
function traced(script) {
  const first = script.frames.get(0);
  const input = press('l3+r3').map((byte, i) => byte | (first?.input[i] ?? 0));
  return { ...script, frames: new Map([...script.frames, [0, { ...first, input }]]) };
}

function assertSameLog(actual, expected, what) {
  expected.forEach((line, i) => assert.equal(actual[i], line, `${what}:\n${actual[i]}\n${line}`));
  assert.equal(actual.length, expected.length, what);
}

function assertBuildsAgree(script) {
  const { log, feed } = playWasm(cart.module, script);
  assertSameLog(playWasm(unoptimised.module, script).log, log, 'wasm at -O0');
  const shared = (lines) => lines.map((line) => line.replace(NOT_NATIVE, ''));
  for (const runner of ['run-cc', 'run-second']) {
    const printed = execFileSync(resolve(BUILD, 'lab', runner), {
      input: feed,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    assertSameLog(shared(printed.trimEnd().split('\n')), shared(log), runner);
  }
  return log;
}

test('there are kept replays', () => assert.ok(replays.length > 0));

for (const { name, script, lastLine } of replays) {
  test(`${name} ends as it says, and four builds agree on every tick`, () => {
    assert.equal(assertBuildsAgree(script).at(-1), lastLine);
    const lines = assertBuildsAgree(traced(script)).filter((line) =>
      line.startsWith('trace tick='),
    );
    assert.equal(lines.length, script.length);
  });
}

test('every kept replay asserts its ending', () => {
  for (const { name, script } of replays) {
    const ending = [...script.frames].filter(([frame]) => frame >= script.length - 16);
    const asserted = ending.map(
      ([, entry]) => entry.assert?.operator === '==' && entry.assert.name,
    );
    for (const watch of ['floor', 'phase', 'p1/x', 'p1/y', 'p1/health', 'p1/gold']) {
      assert.ok(asserted.includes(watch), `${name} does not assert $${watch}: run make regen`);
    }
  }
});

test('the kept replays pass through every chapter, and reach both endings', () => {
  const chapters = new Set();
  for (const { script } of replays) {
    const machine = new Machine({ ...machineOptions(script), onLog() {} }).start(cart.module);
    const playback = new Playback(machine, script);
    while (!playback.finished) {
      playback.step();
      chapters.add(machine.inspector.variables.get('chapter').read());
    }
  }
  const header = readFileSync(join(BUILD, 'gen/chapters.h'), 'utf8');
  assert.equal(chapters.size, Number(header.match(/CHAPTER_COUNT (\d+)/)[1]));
  const wins = replays.map(({ lastLine }) => lastLine.match(/event=win .* floor=(\d+)/)?.[1]);
  assert.ok(wins.includes('22') && wins.includes('25'));
});

test('five kept replays show different chain reactions of three links or more', () => {
  const chains = replays.filter(({ name }) => name.startsWith('chain-'));
  const titles = new Set(chains.map(({ path }) => readFileSync(path, 'utf8').split('\n')[0]));
  assert.equal(titles.size, 5);
  for (const { name, path } of chains) {
    assert.ok(readFileSync(path, 'utf8').match(/\$longest_chain == (\d+)/)[1] >= 3, name);
  }
});

test('a kept replay that no longer finds the exit fails', () => {
  const { path, script } = replays.find(({ name }) => name === 'calm-mines.ncrs');
  const stale = readFileSync(path, 'utf8').replace(/^ +\{ f = (\d+), p1 = .*\n/gm, (line, frame) =>
    frame < script.length / 2 ? line : '',
  );
  const { status, stdout } = zx('replay', CART_PATH, scratchFile('stale.ncrs', stale));
  assert.match(stdout, /FAILED at frame \d+: \$floor == 2, but \$floor is 1/);
  assert.equal(status, 1);
});

test('Chromium logs the same hashes', async (suite) => {
  const browser = await launch();
  try {
    for (const { name, path, script } of replays) {
      await suite.test(name, async (t) => {
        const { page, playFile, frames } = await open(t, browser, resolve(BUILD, 'plummet.html'));
        await page.evaluate(() => {
          globalThis.lines = [];
          console.log = (line) => globalThis.lines.push(line);
        });
        await playFile(path);
        // Six ticks to a frame, and nothing painted: the picture is tested elsewhere.
        await page.evaluate(
          () => (globalThis.machine.render = () => ({ clearColor: 0, batches: [] })),
        );
        await frames(Math.floor(script.length / 6), 10);
        while ((await page.evaluate(() => globalThis.machine.tick)) < script.length) await frames();
        assertSameLog(
          await page.evaluate(() => globalThis.lines),
          playWasm(cart.module, script).log,
          name,
        );
      });
    }
  } finally {
    await browser.close();
  }
});
