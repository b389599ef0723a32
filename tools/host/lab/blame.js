// Says which of two peers is wrong, where their traces first disagree about an input.
// A peer knows its own players' inputs, unless it has lost ticks: then every input comes too early.
import { IDLE, padOf, playersIn } from '../pad.js';
import { sameItems } from './compare.js';
import { MAX_ROLLBACK } from './experiment.js';

/** @import { Trace } from './trace.js' */

// With fewer, a tap that a slip swallowed can be taken for the tap after it.
const CHANGES_TO_JUDGE_BY = 3;

/** @type {(trace: Trace, tick: number) => Uint8Array} */
export const tracedInput = (trace, tick) => trace.ticks[tick]?.input ?? IDLE;

/** @type {(trace: Trace, tick: number, player: number) => Uint8Array} */
const padAt = (trace, tick, player) => padOf(tracedInput(trace, tick), player);

/** @type {(trace: Trace, other: Trace) => number[]} */
const ownedBy = (trace, other) => playersIn(trace.localMask & ~other.localMask);

/** @type {(trace: Trace, before: number) => number} 0 if the input has never changed. */
export function lastChange(trace, before) {
  let tick = before - 1;
  while (tick > 0 && sameItems(tracedInput(trace, tick), tracedInput(trace, tick - 1))) tick--;
  return tick;
}

/**
 * The tick by which some players have changed their input often enough to judge by.
 * @type {(trace: Trace, from: number, players: number[]) => number | undefined}
 */
function witnessed(trace, from, players) {
  let changes = 0;
  for (let tick = from; tick < trace.ticks.length - MAX_ROLLBACK && trace.ticks[tick]; tick++) {
    if (players.some((p) => !sameItems(padAt(trace, tick, p), padAt(trace, tick - 1, p))))
      changes++;
    if (changes === CHANGES_TO_JUDGE_BY) return tick;
  }
  return undefined;
}

/**
 * Whether both peers go on to have one peer's own inputs at the same ticks, so that neither lost any.
 * @type {(one: Trace, other: Trace, from: number) => boolean}
 */
function keepTime(one, other, from) {
  const players = ownedBy(one, other);
  const last = witnessed(one, from + 1, players);
  for (let tick = from; last && tick <= last; tick++) {
    if (players.some((p) => !sameItems(padAt(one, tick, p), padAt(other, tick, p)))) return false;
  }
  return Boolean(last);
}

/**
 * Whether one peer's inputs go on as the other's with ticks left out. It then has the other's
 * presses before their owner, as nobody can.
 * @type {(one: Trace, other: Trace, from: number) => boolean}
 */
function runsAhead(one, other, from) {
  const last = witnessed(one, from, ownedBy(other, one));
  for (let tick = from, match = from; last && tick <= last; tick++, match++) {
    const furthest = match + MAX_ROLLBACK;
    while (!sameItems(tracedInput(one, tick), tracedInput(other, match))) {
      if (++match > furthest || !other.ticks[match]) return false;
    }
  }
  return Boolean(last);
}

/**
 * @param {Trace[]} traces two
 * @param {number} tick
 * @returns {{ wrong?: Trace, cause: import('./compare.js').Desync['cause'], doubt?: string }}
 */
export function blameInput(traces, tick) {
  // A peer that is waiting may rightly gain no ground, but then its inputs go on agreeing.
  const agreed = lastChange(traces[0], tick);
  const slipped = traces.find(({ slips }) => slips.some((slip) => slip > agreed && slip <= tick));
  if (slipped) return { wrong: slipped, cause: 'stale-snapshot' };

  // Before tracing, a slip leaves no such mark, and only the later inputs can show it or rule it out.
  const pairs = [traces, [...traces].reverse()];
  const isDisputed = (/** @type {number} */ p) =>
    !sameItems(padAt(traces[0], tick, p), padAt(traces[1], tick, p));
  for (const [guest, owner] of pairs) {
    if (!ownedBy(owner, guest).some(isDisputed)) continue;
    const noneLost = guest.ticks[agreed]?.hashes || keepTime(guest, owner, tick);
    if (noneLost) return { wrong: guest, cause: 'input' };
  }
  const ahead = pairs.filter(([one, other]) => runsAhead(one, other, tick));
  if (ahead.length !== 1) return { cause: 'inputs-apart' };
  const doubt = 'the peer is judged by later inputs, which can mislead if both lose ticks often';
  return { wrong: ahead[0][0], cause: 'stale-snapshot', doubt };
}
