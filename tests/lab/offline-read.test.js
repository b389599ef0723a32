// Small carts that continue a saved game. One that reads the save only when every player is
// local earns a note; every fault beside such a read must still be caught.
import assert from 'node:assert/strict';
import test from 'node:test';

import { Session, sessionMachines } from '../../tools/host/lab/session.js';
import { loadCart } from '../../tools/host/cart.js';
import { press, probeCart, scratchFile, zx } from '../host/probe.js';
import { BAD_LINK, zxJson } from './lab.js';

const READ_TICK = 41;
const LATE_TICK = 70;
const [GAME, SCRATCH, GOOD_SAVE, OTHER_SAVE] = [100, 200, 0, 1].map((at) => `(i32.const ${at})`);
const [ZERO, ONE] = ['(i32.const 0)', '(i32.const 1)'];

const when = (condition, code) => `(if ${condition} (then ${code}))`;
const atTick = (tick, code) => when(`(i64.eq (call $tick_count) (i64.const ${tick}))`, code);
const pressed = (bit, code) =>
  when(`(i32.and (call $buttons_pressed ${ZERO}) (i32.const ${1 << bit}))`, code);
const [onX, onY] = [6, 7].map((bit) => (code) => pressed(bit, code));
const ALL_LOCAL = `(i32.eq (i32.popcnt (call $local_player_mask)) (call $player_count))`;
const offline = (code) => when(ALL_LOCAL, code);
const online = (code) => when(`(i32.eqz ${ALL_LOCAL})`, code);
const setGame = (value) => `(i32.store8 ${GAME} ${value})`;
const write = (from) => `(drop (call $save ${ZERO} ${from} ${ONE}))`;

// It trusts only the byte 7, so junk does nothing.
const resume = (slot = ZERO) => `(drop (call $load ${slot} ${SCRATCH} ${ONE}))
  ${when(`(i32.eq (i32.load8_u ${SCRATCH}) (i32.const 7))`, setGame(ONE))} (i32.store8 ${SCRATCH} ${ZERO})`;
const CONTINUE = onY(offline(resume()));
const SAVE_GAME = onX(offline(write(GOOD_SAVE)));
const onceContinued = (code) => when(`(i32.load8_u ${GAME})`, code);

const cartBytes = (parts) =>
  probeCart({
    imports: 'tick_count buttons_pressed local_player_mask player_count load save'.split(' '),
    extra: '(data (i32.const 0) "\\07\\08") (global $g (mut i32) (i32.const 0))',
    ...parts,
  });

/** Y is always pressed at READ_TICK. These are the ways that a save can be there to read. */
const SOURCES = {
  'the script': { saves: 'saves = ["Bw=="]' },
  'earlier in the run': { frames: '{ f = 10, p1 = "x" },' },
  'the run before': { frames: '{ f = 80, p1 = "x" },' },
};

function files(parts, { saves = '', frames = '' } = SOURCES['the script'], players = 2) {
  const script = `console = "zx"\nplayers = ${players}\n${saves}
    frames = [${frames} { f = ${READ_TICK - 1}, p1 = "y" }, { f = 99 }]`;
  return [scratchFile('cart.wasm', cartBytes(parts)), '--replay', scratchFile('run.ncrs', script)];
}

function assertNote({ status, desync, notes }, moment = `at tick ${READ_TICK}`) {
  assert.deepEqual([status, desync, notes.length], [0, undefined, 1]);
  assert.match(notes[0], new RegExp(`every player local, a save is read ${moment}`));
}

function assertCaught({ status, desync }, cause, tick) {
  assert.deepEqual([status, desync?.cause, desync?.tick], [1, cause, tick]);
  const again = zxJson(...desync.reproduce.split(' ').slice(1)).desync;
  assert.deepEqual([again?.cause, again?.tick], [cause, tick], 'the repeat');
}

for (const [from, source] of Object.entries(SOURCES)) {
  const sync = (update, players, more) =>
    zxJson('sync', ...files({ update: SAVE_GAME + update, ...more }, source, players));

  test(`a save from ${from}: reading it offline is a note, and online a desync`, () => {
    for (const players of [1, 2]) {
      assertNote(sync(CONTINUE, players));
      assertCaught(sync(onY(resume()), players), 'saves', READ_TICK);
    }
  });

  test(`a save from ${from}: the read must survive a rollback`, () => {
    const erasesAtOnce = onY(offline(resume() + write(OTHER_SAVE)));
    assertCaught(sync(erasesAtOnce, 1), 'saves', READ_TICK);
  });

  test(`a save from ${from}: the continued game is still checked`, () => {
    const render = atTick(LATE_TICK, onceContinued(setGame('(i32.const 2)')));
    assertCaught(sync(CONTINUE, 2, { render }), 'render', LATE_TICK);
  });
}

test('after the note, the online game is still checked', () => {
  const count = `(global.set $g (i32.add (global.get $g) ${ONE})) ${setGame('(global.get $g)')}`;
  for (const [fault, cause] of [
    [setGame('(call $local_player_mask)'), 'local-player'],
    [resume(ONE), 'saves'],
    [count, 'outside-memory'],
  ]) {
    const update = CONTINUE + atTick(LATE_TICK, online(fault));
    assertCaught(zxJson('sync', ...files({ update })), cause, LATE_TICK);
  }
});

test('a save that is read only online is caught', () => {
  const update = onY(online(resume()));
  for (const command of ['sync', 'net']) {
    assertCaught(zxJson(command, ...files({ update })), 'saves', READ_TICK);
  }
});

test('peers try a save that the run wrote, read and erased', () => {
  const update = SAVE_GAME + onY(resume()) + atTick(LATE_TICK, offline(write(OTHER_SAVE)));
  const run = files({ update }, SOURCES['earlier in the run']);
  for (const command of ['sync', 'net']) assertCaught(zxJson(command, ...run), 'saves', READ_TICK);
});

test('a read in init(), and one that finds nothing and says so, are notes too', () => {
  const saysSo = onY(offline(setGame('(i32.const 9)') + resume()));
  for (const command of ['sync', 'net']) {
    assertNote(zxJson(command, ...files({ init: offline(resume()) })), 'in init');
    assertNote(zxJson(command, ...files({ update: saysSo }, {})));
  }
});

test('a load that changes nothing earns no note, and excuses nothing', () => {
  const peek = `(drop (call $load ${ZERO} ${SCRATCH} ${ONE})) (i32.store8 ${SCRATCH} ${ZERO})`;
  for (const command of ['sync', 'net']) {
    const { status, notes } = zxJson(command, ...files({ update: peek }));
    assert.deepEqual([status, notes], [0, []]);
    const leaks = files({ update: peek + onY(setGame(ALL_LOCAL)) });
    assertCaught(zxJson(command, ...leaks), 'local-player', READ_TICK);
  }
});

test('net gives the note, and goes on to check the peers', () => {
  for (const source of [SOURCES['the script'], SOURCES['earlier in the run']]) {
    assertNote(zxJson('net', ...files({ update: SAVE_GAME + CONTINUE }, source)));
  }
  assert.match(zx('net', ...files({ update: CONTINUE })).stdout, /^in sync[^]*\nnote: with every/);
  const update = CONTINUE + atTick(LATE_TICK, setGame('(call $local_player_mask)'));
  assertCaught(zxJson('net', ...files({ update })), 'local-player', LATE_TICK);

  // The host is still blamed for a fault of its own.
  const tap = { ...SOURCES['the script'], frames: `{ f = ${LATE_TICK - 1}, p1 = "a" },` };
  const fault = ['--fault', 'dropped-input', '--fault-tick', LATE_TICK - 5];
  assertCaught(zxJson('net', ...files({ update: CONTINUE }, tap), ...fault), 'input', LATE_TICK);
});

test("a bare session, as in the page's side by side, is not upset by the read", async () => {
  const { module } = await loadCart(cartBytes({ update: SAVE_GAME + CONTINUE }));
  const machines = sessionMachines({ players: 2 }, 2, () => ({})).map((each) => each.start(module));
  const readPads = (tick) => press({ 10: 'x', [READ_TICK]: 'y' }[tick]);
  const options = { ticks: 99, link: BAD_LINK, inputDelay: 0, netSeed: 1, readPads };
  const session = new Session(machines, options);
  while (session.checked < options.ticks) session.frame();
  assert.equal(session.desync, undefined);
});
