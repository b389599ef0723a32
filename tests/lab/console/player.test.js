// The shipped cart on the console's own player, against the reference host.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';

import { loadCart } from '../../../tools/host/cart.js';
import { Machine } from '../../../tools/host/machine.js';
import { Raster } from '../../../tools/host/raster.js';
import { newCart } from '../../build/new-cart.js';
import { CART_PATH, boot } from '../../cart/cart.js';
import { mines, replays } from '../../cart/replays.js';
import { press, scratchFile } from '../../host/probe.js';
import { zxJson } from '../lab.js';
import { NO_PICTURE, assertNoFailure, isNewer, runPlayer, startPlayer } from './player.js';
import { decodeSaveFile } from './save-file.js';

const skip = !isNewer && "this console's replays and sync test are faulty, whatever the cart";
const PORT = Number(process.env.CONSOLE_TEST_PORT ?? 27771);

// Turns tracing on, starts a run, and plays.
const MOVES = ['l3+r3', 'a', ...Array(34).fill(''), ...Array(23).fill('right+a'), ''];
const frames = MOVES.map(
  (move, f) => `{ f = ${f}, p1 = "${move}", screenshot = ${f === MOVES.length - 1} }`,
);
const script = (players) =>
  scratchFile(
    'play.ncrs',
    `console = "zx"\nplayers = ${players}\nframes = [${frames.join(',\n')}]`,
  );

/** Returns the logs' comparison with each other and with a replay on the reference host. */
function assertInSync(...players) {
  const [a, b = a] = players.map(({ log }, index) => scratchFile(`${index}.log`, log));
  const { desync, error, ...result } = zxJson('diff', CART_PATH, a, b);
  assert.equal(error, undefined);
  if (desync) {
    const culprit = desync.blame.replace('host', 'console');
    assert.fail(`a fault of the ${culprit}, at tick ${desync.tick}: ${desync.explanation}`);
  }
  assert.ok(result.compared >= 40 && result.replayed >= result.compared, 'too few ticks ran');
  return result;
}

function assertSamePicture(player, machine) {
  const expected = new Raster().paint(machine.render());
  const folder = join(player.folder, 'nethercore/screenshots');
  const { data } = PNG.sync.read(readFileSync(join(folder, readdirSync(folder)[0])));
  const wrong = expected.filter((byte, i) => i % 4 < 3 && !(Math.abs(byte - data[i]) <= 1));
  assert.equal(wrong.length, 0);
}

test("hashes and pixels are the reference host's", async (t) => {
  const player = await runPlayer(['--replay', script(1)]);
  assertInSync(player);
  if (skip) return t.diagnostic(`pixels are not compared: ${skip}`);

  const { machine } = await boot();
  for (const move of MOVES) machine.update(press(move));
  assertSamePicture(player, machine);
});

for (const players of [1, 4]) {
  for (const distance of [2, 7]) {
    test(`sync test: ${players}-player, distance ${distance}`, { skip }, async () => {
      const mode = ['--sync-test', '--check-distance', distance, '--players', players];
      const { logs } = assertInSync(await runPlayer([...mode, '--replay', script(players)]));
      assert.ok(logs[0].resimulated > 0);
    });
  }
}

test('a whole Versus match passes the sync test', { skip }, async () => {
  const { path, lastLine } = replays.find(({ name }) => name === 'versus.ncrs');
  const args = ['--sync-test', '--check-distance', 7, '--players', 4, '--replay', path];
  const { log } = await runPlayer(args, { environment: NO_PICTURE });
  assert.equal(log.match(/plummet event=.* hash=\w{8}/g)?.at(-1), lastLine);
});

test('the platformer template draws the same, and passes the sync test', { skip }, async () => {
  const template = newCart('hop', 'platformer');
  template.make();
  const cart = template.path('build/hop.wasm');
  const machine = await Machine.boot((await loadCart(readFileSync(cart))).module);
  for (const move of MOVES) machine.update(press(move));
  assertSamePicture(await runPlayer(['--replay', script(1)], { cart }), machine);

  const mode = ['--sync-test', '--check-distance', 7, '--players', 4];
  const { log } = await runPlayer([...mode, '--replay', script(4)], { cart });
  const path = scratchFile('hop.log', log);
  const { desync, replayed, logs } = zxJson('diff', cart, path, path);
  assert.ok(!desync && replayed >= 40 && logs[0].resimulated > 0);
});

// The player goes no faster than real time, so several run at once.
test('kept replays', { skip, concurrency: 3 }, (t) =>
  Promise.all(
    replays.map(({ name, path, script: kept, lastLine }) =>
      t.test(`kept replays: ${name}`, async () => {
        const args = ['--players', kept.players, '--replay', path];
        const { log } = await runPlayer(args, { environment: NO_PICTURE, saves: kept.saves });
        assert.equal(log.match(/plummet event=.* hash=\w{8}/g)?.at(-1), lastLine);
      }),
    ),
  ),
);

test('a run killed on floor 3 is continued, under the sync test too', { skip }, async () => {
  const first = startPlayer(['--replay', mines.path], { environment: NO_PICTURE });
  while (first.child.exitCode === null && !/event=floor.* floor=3 /.test(first.log)) await sleep(5);
  first.child.kill('SIGKILL');
  await first.closed;
  const saves = decodeSaveFile(readFileSync(first.savePath));

  const { machine, events } = await boot({ saves: new Map(saves) });
  for (let frame = 0; frame < 90; frame++) machine.update(press(frame === 20 ? 'y' : ''));
  const [{ floor, hash }] = events('floor');
  assert.equal(floor, 3);
  const text = 'console = "zx"\nframes = [{ f = 20, p1 = "y" }, { f = 89 }]';
  for (const mode of [[], ['--sync-test', '--check-distance', 7]]) {
    const args = [...mode, '--replay', scratchFile('continue.ncrs', text)];
    const { log } = await runPlayer(args, { environment: NO_PICTURE, saves });
    assert.match(log, new RegExp(`event=floor .* floor=3 hash=${hash}`));
  }
});

// A guest has no keys until they are set.
const keyTable = (player) => `[input.keyboards.p${player + 1}]
dpad_up = "ArrowUp"
dpad_down = "ArrowDown"
dpad_left = "ArrowLeft"
dpad_right = "ArrowRight"
button_a = "Z"
button_b = "X"
button_x = "C"
button_y = "V"
left_bumper = "Q"
right_bumper = "E"
start = "Enter"
select = "ShiftLeft"
`;

/** The display is the test's own, so its only windows are the two players'. */
function tap(which, keys) {
  const search = ['search', '--onlyvisible', '--name', '.+'];
  const window = spawnSync('xdotool', search, { encoding: 'utf8' }).stdout.split('\n')[which];
  const steps = `windowfocus ${window} keydown ${keys} sleep 0.15 keyup ${keys}`;
  if (window) execFileSync('xdotool', steps.split(' '));
}

test('two players on loopback, at input delay 0, traced once the journal has filled', async () => {
  const peers = [0, 1].map((i) => {
    const ports = `--bind ${PORT + i} --peer ${PORT + 1 - i}`;
    return startPlayer(`--p2p ${ports} --local-player ${i} --input-delay 0`.split(' '), {
      config: keyTable(i),
    });
  });
  const drawn = ({ log }) => log.split('trace drawn=').length - 1;
  const running = ({ child }) => child.exitCode === null && child.signalCode === null;
  try {
    for (let turn = 0; peers.every(running) && peers.some((peer) => drawn(peer) < 80); turn++) {
      const startsTrace = peers[0].log.includes('trace from=') && !peers.every(drawn);
      tap(turn % 2, startsTrace ? 'r+y' : ['Left', 'z', 'Right'][turn % 3]);
      await sleep(20);
    }
  } finally {
    for (const { child } of peers) child.kill();
    await Promise.all(peers.map(({ closed }) => closed));
  }
  peers.forEach(assertNoFailure);
  assert.ok(
    assertInSync(...peers).logs.some(({ resimulated }) => resimulated > 0),
    'no tick was re-simulated',
  );
});
