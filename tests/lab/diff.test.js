// `zx diff`, on the logs of simulated peers whose faults are known.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { labMachine } from '../../tools/host/lab/experiment.js';
import { FAULTS } from '../../tools/host/lab/faults.js';
import { randomInput } from '../../tools/host/lab/random-input.js';
import { Trace } from '../../tools/host/lab/trace.js';
import { inputAt, parseScript } from '../../tools/host/script.js';
import { CART_PATH, cart } from '../cart/cart.js';
import { assertFails, press, probeCart, scratch, scratchFile, zx } from '../host/probe.js';
import { runNet, zxJson } from './lab.js';

const FAULT_TICK = 200;

/** Two peers' logs, as the console's player prints them, with tracing on from some tick. */
function session({ traceAt = 60, ticks = 400, tamper, seed = 1 } = {}) {
  function* inputs() {
    let tick = 0;
    for (const input of randomInput(seed, 2)) yield ++tick === traceAt ? press('l3+r3') : input;
  }
  const logs = ['', '', ''];
  const onLog = (line, peer) => (logs[peer] += `\x1b[32m INFO\x1b[0m system: [GAME] ${line}\n`);
  const experiment = { module: cart.module, players: 2, ticks, inputs };
  const link = { latency: 60, jitter: 20, loss: 10 };
  // The session's own check would end it at the first bad tick.
  let truth;
  const runOn = (live) => {
    tamper?.(live.peers);
    Object.defineProperty(live, 'desync', {
      get: () => undefined,
      set(found) {
        if (!truth || found.tick < truth.tick) truth = found;
      },
    });
  };
  runNet(experiment, { link, onLog, tamper: runOn });
  return { truth, inputs, a: logs[1], b: logs[2] };
}

function files({ a, b }) {
  scratchFile('a.log', a);
  scratchFile('b.log', b);
  return ['a.log', 'b.log'];
}

/** The cart reads the buttons and the left stick: the first half of each pad. */
const asRead = (input) => input.map((byte, i) => (i % 8 < 4 ? byte : 0));

const diff = (logs) => zxJson('diff', CART_PATH, ...files(logs));

/** Changes player 1's ropes on one peer, as an edit in the inspector would. */
const editRopes = (tick) => (peers) => {
  const { machine } = peers[0];
  const ropes = machine.inspector.variables.get('p1/ropes');
  const update = machine.update.bind(machine);
  machine.update = (input) => {
    if (machine.tick + 1 === tick) machine.memory[ropes.address] ^= 16;
    update(input);
  };
};

test('cancelled predictions raise no alarm, however the logs were saved or cut', () => {
  const { a, b, truth } = session();
  assert.equal(truth, undefined);
  const clean = diff({ a, b });
  assert.deepEqual([clean.status, clean.compared, clean.replayed], [0, 333, 392]);
  assert.ok(clean.logs.every(({ resimulated }) => resimulated > 0));
  assert.deepEqual(diff({ a: `\ufeff\r\n${a.replaceAll('\n', ' \r\n')}`, b }), clean);
  assert.deepEqual(diff({ a: a.replaceAll('\n', '\r'), b }), clean);
  const latin1 = Buffer.concat([Buffer.from('ALSA: périphérique\n', 'latin1'), Buffer.from(a)]);
  assert.deepEqual(diff({ a: latin1, b }), clean);
  const inPads = b.indexOf(',', b.length / 2);
  for (const cut of [inPads - 40, inPads, inPads + 2, inPads + 30]) {
    assert.equal(diff({ a, b: b.slice(0, cut) }).status, 0);
  }
});

for (const [fault, cause] of [
  ['stale-snapshot', 'stale-snapshot'],
  ['generator', 'generator'],
  ['dropped-input', 'input'],
]) {
  for (const [wrong, log] of ['a.log', 'b.log'].entries()) {
    test(`${fault} in ${log} is found at its tick, and its script plays`, () => {
      const logs = session({ tamper: (peers) => FAULTS[fault](peers[wrong], FAULT_TICK) });
      const { status, desync } = diff(logs);
      assert.deepEqual([status, desync.cause, desync.where, desync.blame], [1, cause, log, 'host']);
      // A tick that is run twice over has its first chance to show in the cart's own count.
      assert.equal(desync.tick, logs.truth.tick - (fault === 'stale-snapshot' ? 1 : 0));
      assert.ok(desync.differences.some(({ field }) => field.startsWith('root.state.')));
      assert.equal(zxJson('replay', CART_PATH, desync.script).frames, desync.tick);
    });
  }
}

test('edited memory is placed in its region, on its peer', () => {
  const { desync } = diff(session({ tamper: editRopes(FAULT_TICK) }));
  assert.deepEqual([desync.tick, desync.cause, desync.where], [FAULT_TICK, 'memory', 'a.log']);
  assert.equal(desync.regions[0], 'players');
});

test('tracing may begin late, even after the fault: the script has every input from power-on', () => {
  const logs = session({ traceAt: 2500, ticks: 2540, tamper: editRopes(2490) });
  const { desync } = diff(logs);
  assert.deepEqual([desync.tick, desync.where, desync.regions[0]], [2500, 'a.log', 'players']);
  assert.match(desync.notes.join(), /tracing begins at this tick/);

  const script = parseScript(readFileSync(join(scratch, desync.script), 'utf8'), 'script');
  assert.equal(script.length, 2500);
  const played = logs.inputs();
  for (let f = 0; f < script.length; f++) {
    assert.deepEqual(inputAt(script, f), asRead(played.next().value), `frame ${f}`);
  }
});

test('a lost tick or input is blamed on its peer with no tracing at all', () => {
  for (const [fault, cause] of [
    ['stale-snapshot', 'stale-snapshot'],
    ['dropped-input', 'input'],
  ]) {
    for (const [wrong, log] of ['a.log', 'b.log'].entries()) {
      const tamper = (peers) => FAULTS[fault](peers[wrong], FAULT_TICK);
      const { desync } = diff(session({ traceAt: Infinity, ticks: 600, tamper }));
      assert.deepEqual([desync.cause, desync.where], [cause, log]);
    }
  }
});

test('a log that has lost its start still gives the tick, and blames nobody', () => {
  const { a, b } = session({ tamper: editRopes(FAULT_TICK) });
  const { desync } = diff({ a, b: b.slice(b.indexOf('trace tick=100 ')) });
  assert.deepEqual(
    [desync.tick, desync.where, desync.script],
    [FAULT_TICK, 'one of the two', null],
  );
});

test('logs of two sessions are not passed off as a fault of the host', () => {
  const [{ a }, { b }] = [1, 2].map((seed) => session({ seed, ticks: 120 }));
  assert.match(diff({ a, b }).desync.notes.join(), /two different sessions/);
});

test('the journal is logged online, in whole lines and seldom, and never offline', () => {
  const [online, offline] = [1, 0b1111].map((localMask) => {
    const lines = [];
    const machine = labMachine({ players: 4 }, { localMask, onLog: (line) => lines.push(line) });
    machine.start(cart.module);
    // The worst case: four sticks that move at every tick.
    for (let tick = 1; tick <= 100; tick++)
      machine.update(press().map((_, i) => (i % 8 === 1 ? 0 : 128 + tick)));
    return { memory: machine.memory, lines: lines.filter((line) => line.startsWith('trace')) };
  });
  assert.deepEqual(offline, { memory: online.memory, lines: [] });
  const { ticks } = new Trace(`${online.lines.join('\n')}\n`, 'log');
  assert.ok(ticks.length > 90 && online.lines.length <= 11);
  ticks.forEach(({ input }, tick) => assert.equal(input[27], 128 + tick));
});

test("the menu's switch may go on and off, and the log still has every input", () => {
  let log = '';
  const onLog = (line) => (log += `${line}\n`);
  const machine = labMachine({ players: 2 }, { onLog }).start(cart.module);
  const isOn = (tick) => (tick > 50 && tick <= 60) || tick > 150;
  const stream = randomInput(1, 2);
  const inputs = Array.from({ length: 160 }, () => asRead(stream.next().value));
  for (const input of inputs) {
    machine.memory[machine.inspector.variables.get('tracing').address] = isOn(machine.tick + 1);
    machine.update(input);
  }
  assert.deepEqual(
    new Trace(log, 'log').ticks.slice(1).map(({ input, hashes }) => [input, Boolean(hashes)]),
    inputs.map((input, frame) => [input, isOn(frame + 1)]),
  );
});

test('a log that PowerShell saved gives the same result', () => {
  const { a, b } = session({ ticks: 120 });
  const saved = Buffer.from(`\ufeff${b.replaceAll('\n', '\r\n')}`, 'utf16le');
  const [plain, windows] = [b, saved].map((log) => zx('diff', CART_PATH, ...files({ a, b: log })));
  assert.deepEqual([windows.status, windows.stdout], [0, plain.stdout]);
});

test('logs that cannot be compared are refused', () => {
  const { a, b } = session({ ticks: 120 });
  const run = (logs, wasm = CART_PATH) => zx('diff', wasm, ...files(logs));
  assertFails(run({ a, b: 'hello\n' }), 2, /b.log: no trace lines: was tracing on/);
  assertFails(run({ a, b: Buffer.from(b, 'utf16le') }), 2, /b.log: .*not UTF-8/);
  assertFails(run({ a, b: 'trace from=1 local=2 4x00,00 3x0\n' }), 2, /b.log:1: a damaged/);
  assertFails(
    run(session({ traceAt: Infinity })),
    2,
    /agree on \d+ ticks of input, but .* tracing on/,
  );
  assertFails(
    run({ a, b: `\n\ntrace tick=3 local=1 pads=zz\n${b}` }),
    2,
    /b.log:3: a damaged trace line/,
  );
  assertFails(
    run({ a, b: 'trace tick=1 until=99999999999 local=1 pads=00\n' }),
    2,
    /over the limit/,
  );
  assertFails(run({ a, b: 'trace tick=1 local=1 pads=00\n' }), 2, /number of players/);
  assertFails(run({ a, b: 'trace tick=1 local=2 pads=00,00\n' }), 2, /share no confirmed/);
  assertFails(run({ a, b: a }), 2, /same peer/);
  assertFails(run({ a, b }, scratchFile('other.wasm', probeCart({}))), 2, /not with this cart/);
});
