// Replays and the side-by-side mode, in the page with the shipped cart.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import test from 'node:test';

import { readScript } from '../../tools/host/cli/files.js';
import { Playback } from '../../tools/host/lab/playback.js';
import { BUILD, boot } from '../cart/cart.js';
import { scratchFile } from '../host/probe.js';
import { inBrowser } from './browser.js';

const PAGE = resolve(BUILD, 'plummet.html');

async function pressKeys({ page, frames }, keys) {
  for (const key of keys) {
    await page.keyboard.down(key);
    await frames(12);
    await page.keyboard.up(key);
    await frames(3);
  }
}

const memoryOf = (page) => page.evaluate(() => window.machine.memory.join());

async function recordsAndPlays(session) {
  const { page, frames, playFile } = session;
  await pressKeys(session, ['z', 'ArrowLeft', 'd', 'ArrowRight', 'z', 'c']);
  const [path, played] = [await session.saveReplay(), await memoryOf(page)];

  const script = await readScript(path);
  assert.equal(script.frames.get(0).assert.name, 'generator');
  const { machine, events } = await boot();
  const playback = new Playback(machine, script);
  while (!playback.finished) playback.step();
  assert.ok(
    playback.checks.some((check) => check.assert === '$floor == 1'),
    'no ending',
  );
  assert.deepEqual(
    playback.checks.filter(({ passed }) => !passed),
    [],
  );
  assert.equal(events('floor').length, 1);
  assert.ok(machine.memory.join() === played, 'Node ends elsewhere');

  await playFile(path, { inPlay: true });
  await page.keyboard.down('ArrowLeft');
  await frames(script.length);
  assert.ok((await memoryOf(page)) === played, 'the page ends elsewhere');
  assert.match(await page.textContent('#status'), /has ended/);
}

async function refusesBadScripts({ page, frames }) {
  await frames(10);
  for (const [frame, message] of [
    ['f = 0, p1 = "<b>"', 'bad.ncrs:2: unknown button "<b>"'],
    ['f = 0, assert = "$generator == 0"', 'bad.ncrs:2: the script needs $generator == 0'],
  ]) {
    await page.setInputFiles(
      '#replay-file',
      scratchFile('bad.ncrs', `console = "zx"\nframes = [{ ${frame} }]`),
    );
    await page.getByText(message).waitFor();
    assert.equal(await page.evaluate(() => window.machine.tick), 10);
  }
}

async function showsRollback(session) {
  const { page, frames, booted } = session;
  assert.ok(await page.isHidden('#network'));
  await page.click('#netplay');
  await booted();
  const deepest = async () => Number((await page.textContent('#peer-2')).match(/(\d) deep/)[1]);

  await page.fill('#latency', '0');
  await page.fill('#loss', '0');
  await page.keyboard.press('Escape'); // or the slider would take the arrows
  await pressKeys(session, ['z', 'ArrowLeft']);
  assert.equal(await deepest(), 0);
  await page.fill('#latency', '100');
  await page.fill('#loss', '20');
  await page.keyboard.press('Escape');
  await pressKeys(session, ['ArrowRight', 'j', 'z', 'l']);
  await frames(10);
  assert.ok((await deepest()) >= 6);

  const [, tick] = (await page.textContent('#verdict')).match(/^In sync to tick (\d+)$/);
  const script = await readScript(await session.saveReplay());
  assert.ok(tick > 70 && script.length >= tick && script.players === 2);
  assert.equal(script.frames.get(script.length - 1).assert.text, `$tick == ${script.length}`);
  for (const id of ['#screen', '#screen-2']) {
    assert.ok(
      (await page.$eval(id, (canvas) => canvas.toDataURL().length)) > 30000,
      `${id} is blank`,
    );
  }

  // Peer 1's newest state is only a guess, so the damage has to outlast its rollbacks.
  await page.evaluate(() => {
    const update = window.machine.update.bind(window.machine);
    window.machine.update = (input) => (update(input), (window.machine.memory[0] = 1));
  });
  await frames(30);
  assert.match(await page.textContent('#verdict'), /^Desync at tick \d+ on peer 1/);
}

test('the lab in the page', (suite) =>
  inBrowser(suite, PAGE, [
    ['records a replay that Node and the page repeat', recordsAndPlays],
    ['refuses a bad script, and plays on', refusesBadScripts],
    ['shows two peers rolling back', showsRollback],
  ]));
