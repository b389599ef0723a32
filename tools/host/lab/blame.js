// Says which of two peers is wrong, where their traces first disagree about an input.
// A peer knows its own players' inputs, unless it has lost ticks: then every input comes too early.
import { IDLE, padOf, playersIn } from '../pad.js';
import { sameItems } from './compare.js';
import { MAX_ROLLBACK } from './experiment.js';

/** @import { Trace } from './trace.js' */

/** @type {(trace: Trace, tick: number) => Uint8Array} */
export const tracedInput = (trace, tick) => trace.ticks[tick]?.input ?? IDLE;

/** @type {(trace: Trace, tick: number, player: number) => Uint8Array} */
const padAt = (trace, tick, player) => padOf(tracedInput(trace, tick), player);

/** @type {(trace: Trace, before: number) => number} 0 if the input has never changed. */
export function lastChange(trace, before) {
  let tick = before - 1;
  while (tick > 0 && sameItems(tracedInput(trace, tick), tracedInput(trace, tick - 1))) tick--;
  return tick;
}

/** @type {(trace: Trace, from: number, player: number) => number} NaN if none is confirmed. */
function nextChange(trace, from, player) {
  for (let tick = from; tick < trace.ticks.length - MAX_ROLLBACK && trace.ticks[tick]; tick++) {
    if (!sameItems(padAt(trace, tick, player), padAt(trace, tick - 1, player))) return tick;
  }
  return NaN;
}

/**
 * How many ticks sooner one peer has a player's next change. NaN if it is not the same change.
 * @type {(one: Trace, other: Trace, from: number, player: number) => number}
 */
function lead(one, other, from, player) {
  const [a, b] = [one, other].map((trace) => nextChange(trace, from, player));
  return sameItems(padAt(one, a, player), padAt(other, b, player)) ? b - a : NaN;
}

/**
 * @param {Trace[]} traces two
 * @param {number} tick
 * @returns {{ wrong?: Trace, cause: import('./compare.js').Desync['cause'] }}
 */
export function blameInput(traces, tick) {
  const pairs = [traces, [...traces].reverse()];
  const player = [...Array(traces[0].players).keys()].findIndex(
    (p) => !sameItems(padAt(traces[0], tick, p), padAt(traces[1], tick, p)),
  );

  // A peer that is waiting may rightly gain no ground, but then its inputs go on agreeing.
  const agreed = lastChange(traces[0], tick);
  const slipped = traces.find(({ slips }) => slips.some((slip) => slip > agreed && slip <= tick));
  if (slipped) return { wrong: slipped, cause: 'stale-snapshot' };

  // Before tracing, a slip leaves no mark. But nobody can have an input before its owner has.
  for (const [one, other] of pairs) {
    const isEarly = (/** @type {number} */ p) => lead(one, other, tick, p) > 0;
    if (isEarly(player) && playersIn(other.localMask & ~one.localMask).some(isEarly)) {
      return { wrong: one, cause: 'stale-snapshot' };
    }
  }

  // The owner is right if it is known to have lost no ticks, or if the guest made a change up.
  for (const [guest, owner] of pairs) {
    if (!playersIn(owner.localMask & ~guest.localMask).includes(player)) continue;
    const inStep = playersIn(guest.localMask).some((p) => lead(guest, owner, tick, p) === 0);
    const madeUp =
      nextChange(owner, tick, player) !== tick && nextChange(guest, tick, player) === tick;
    if (guest.ticks[tick]?.hashes || inStep || madeUp) return { wrong: guest, cause: 'input' };
  }
  return { cause: 'inputs-apart' };
}
