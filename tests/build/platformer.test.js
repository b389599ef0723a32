// The platformer template, its levels from Tiled, and `make watch` in it.
import assert from 'node:assert/strict';
import http from 'node:http';
import { test } from 'node:test';
import zlib from 'node:zlib';

import { launchChromium } from '../../tools/host/bench/chromium.js';
import { startWatch } from '../../tools/host/bench/watch.js';
import { loadCart } from '../../tools/host/cart.js';
import { Machine } from '../../tools/host/machine.js';
import { press } from '../host/probe.js';
import { newCart } from './new-cart.js';

const cart = newCart('hop', 'platformer');
const LEVEL = 'assets/hills.tmx';
const tmx = cart.read(LEVEL, 'utf8');

async function boot(options) {
  assert.doesNotMatch(cart.make(), /warning/);
  const { module, pages } = await loadCart(cart.read('build/hop.wasm'));
  assert.equal(pages.maximum, 1);
  const machine = await Machine.boot(module, options);
  return { machine, read: (name) => machine.inspector.variables.get(name).read() };
}

test('it is in sync, alone and on a bad network', () => {
  assert.match(cart.make(['test']), /in sync: 3600 ticks, 4-player/);
  const args = ['net', 'build/hop.wasm', '--peers', 4, '--latency', 150, '--loss', 25];
  assert.match(cart.run('tools/zx', args).log, /^in sync/m);
});

test('its level can be finished, and the coins on the way are saved', async () => {
  const saves = new Map();
  const { machine, read } = await boot({ saves });
  const MOVES = ['right', 'right+a', 'left', 'left+a', 'a', ''];
  const place = () => [read('x') >> 11, read('y') >> 11, read('y') - lastY].join();
  let lastY = 0;
  // A search, farthest right first, for presses that bring the player round to the start by the flag.
  const open = [{ snapshot: machine.snapshot(), x: 0 }];
  const seen = new Set();
  let finished = false;
  while (!finished) {
    assert.ok(open.length > 0 && seen.size < 20000, 'the flag cannot be reached');
    const { snapshot, x } = open.sort((a, b) => a.x - b.x).pop();
    for (const move of MOVES) {
      machine.restore(snapshot);
      for (let tick = 0; tick < 8; tick++) {
        lastY = read('y');
        machine.update(press(move));
      }
      finished ||= x >> 12 >= 153 && read('x') >> 12 < 10;
      if (finished) break;
      if (seen.has(place())) continue;
      seen.add(place());
      open.push({ snapshot: machine.snapshot(), x: read('x') });
    }
  }
  for (let tick = 0; tick < 100; tick++) machine.update(press(''));
  assert.ok(read('coins') > 0);
  assert.ok(Buffer.from(saves.get(0)).readUInt32LE(18) >= read('coins'));
});

test('a header in a subfolder is followed', () => {
  const before = cart.read('src/game.h', 'utf8');
  cart.write('src/game.h', `${before}\n#error changed\n`);
  assert.match(cart.makeFails(), /src\/game\.h.*changed/);
  cart.write('src/game.h', before);
});

const ids = tmx
  .match(/csv">([^<]*)/)[1]
  .split(',')
  .map(Number);
const bytes = Buffer.from(Uint32Array.from(ids).buffer);
const withData = (attributes, text) =>
  tmx.replace(/<data[^]*<\/data>/, `<data ${attributes}>\n  ${text}\n </data>`);
const base64 = (compression, packed) =>
  withData(`encoding="base64" compression="${compression}"`, packed.toString('base64'));

function compileLevel(text) {
  cart.write('maps/My Map.tmx', text);
  const { status, log } = cart.run('build/tools/levels', ['maps', 'maps/My Map.tmx']);
  return status === 0 ? cart.read('maps/levels.bin') : log;
}

test('a map gives the same level however Tiled saved it', () => {
  const usual = compileLevel(tmx);
  assert.deepEqual([usual.readUInt16LE(4), usual.readUInt16LE(6)], [160, 40]);
  assert.deepEqual(
    [...usual.subarray(8)],
    ids.map((id) => (id ? id - 1 : 63)),
  );
  assert.match(cart.read('maps/levels.h', 'utf8'), /LEVEL_MY_MAP,/);
  for (const text of [
    `\ufeff${tmx.replaceAll('\n', '\r\n')}`,
    base64('', bytes),
    base64('zlib', zlib.deflateSync(bytes)),
    base64('gzip', zlib.gzipSync(bytes)),
    withData('', ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('\n')),
    tmx.replace(/<tileset[^]*<\/tileset>/, '<tileset firstgid="1" source="tiles.tsx"/>'),
    tmx.replace(/<layer[^]*<\/layer>/, '<group>$&</group><objectgroup id="3"/>'),
    tmx.replace('</tileset>', '<tile id="0"><objectgroup><object/></objectgroup></tile>$&'),
  ]) {
    assert.deepEqual(compileLevel(text), usual, text.slice(0, 600));
  }
});

test('a map that would lose something is refused, with the cause', () => {
  for (const [text, cause] of [
    [tmx.replace('infinite="0"', 'infinite="1"'), 'turn Infinite off'],
    [tmx.replace('tilewidth="16"', 'tilewidth="32"'), 'tiles must be 16x16'],
    [tmx.replace('width="160"', 'width="100000"'), 'a map may be 512x128'],
    [tmx.replace(/^0,0/m, '0,2147483649'), 'the tile at 1, 0 is flipped'],
    [tmx.replace(/^0,0/m, '0,64'), 'the tile at 1, 0 is not among the first 63'],
    [tmx.replace(/<layer[^]*<\/layer>/, '$&$&'), 'this has 2 and 1'],
    [tmx.replace('</map>', '<objectgroup><object/></objectgroup>$&'), 'it has an object'],
    [tmx.replace(/^0,0,/m, ''), 'its layer is damaged'],
    [base64('zstd', bytes), 'such as CSV'],
    [tmx.slice(0, 900), 'not a map from Tiled'],
  ]) {
    assert.match(String(compileLevel(text)), new RegExp(`^maps/My Map.tmx: .*${cause}`));
  }
});

test('make watch replays to the same tick after a change, and shows errors as text', async (t) => {
  const { address, stop } = await startWatch(cart.folder);
  const browser = await launchChromium('--disable-gpu');
  t.after(() => browser.close().then(stop));
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await browser.newPage();
  const read = (name) => page.evaluate(`window.machine.inspector.variables.get('${name}').read()`);
  async function save(file, text) {
    await page.evaluate('window.old = window.machine');
    cart.write(file, text);
    await page.waitForFunction('window.machine && window.machine !== window.old');
  }
  await page.goto(address);
  await page.waitForFunction('window.machine');
  const start = await read('x');
  await page.keyboard.press('ArrowRight', { delay: 300 });
  await page.evaluate('dispatchEvent(new Event("blur"))');
  const [tick, run] = [await page.evaluate('window.machine.tick'), (await read('x')) - start];
  assert.ok(run > 0);

  const source = cart.read('src/game.c', 'utf8');
  cart.write('src/game.c', `${source}\n#error <b>bold</b>\n`);
  await page.getByText('error: <b>bold</b>').waitFor();
  await save('src/game.c', source.replace('RUN_SPEED FIXED(2)', 'RUN_SPEED FIXED(1)'));
  assert.equal(await page.evaluate('window.machine.tick'), tick);
  assert.ok(Math.abs((await read('x')) - start - run / 2) < run / 20);
  assert.ok(await page.isHidden('#build-failed'));

  const y = await read('y');
  await save(LEVEL, tmx.replace(/^2,2,2,2,2,2,2,2,2,2,2,2,2,2,/m, '0,'.repeat(14)));
  assert.equal(await read('y'), y + 16 * 256);

  const status = (path, headers) =>
    new Promise((give) =>
      http.get(address + path, { headers }, (got) => give(got.resume().statusCode)),
    );
  assert.equal(await status('main.c'), 404);
  assert.equal(await status('cart.wasm', { host: 'elsewhere.test' }), 403);
});
