// Reads the trace that a cart writes to its log (docs/lab.md gives the format),
// keeping only the last simulation of each tick: earlier ones were predictions.
import { InputError } from '../errors.js';
import { MAX_PLAYERS, PAD_BYTES, joinPads } from '../pad.js';
import { MAX_FRAMES } from '../script.js';

/**
 * @typedef {object} TracedTick
 * @property {Uint8Array} input
 * @property {string} [hashes] `name=hash` for each region; absent if only the input was kept
 *
 * @typedef {object} Trace
 * @property {string} name
 * @property {number} players
 * @property {number} localMask
 * @property {(TracedTick | undefined)[]} ticks by tick, with gaps where nothing was logged
 * @property {number} resimulated how many lines replaced an earlier one
 * @property {number[]} slips ticks where a rollback began that ended no further on than the last frame
 */

// Whatever the player puts before a line, such as a time and "[GAME]", is skipped.
const TRACE_LINE = /(?:^|\W|\dm)trace ((?:tick|drawn)=.*)/;
const PADS = `(?:[0-9a-f]{2}){1,${PAD_BYTES}}`;
const TICK_FIELDS = new RegExp(
  `^tick=([1-9]\\d*)(?: until=(\\d+))? local=(\\d+) pads=(${PADS}(?:,${PADS}){0,${MAX_PLAYERS - 1}})((?: [\\w.]+=[0-9a-f]{8})*)$`,
);

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/**
 * The hashes in one line of a cart's log, if it is a traced tick.
 * @param {string} line
 */
export const hashesIn = (line) =>
  line.match(TRACE_LINE)?.[1].match(TICK_FIELDS)?.[5].trim() || undefined;

/**
 * @param {string} text
 * @param {string} name opens each message
 * @returns {Trace}
 * @throws {InputError}
 */
export function parseTrace(text, name) {
  /** @type {Trace} */
  const trace = { name, players: 0, localMask: 0, ticks: [], resimulated: 0, slips: [] };
  let [lastDrawn, wentBackTo] = [0, Infinity];
  let padsLength = NaN;
  const lines = text.split('\n');
  lines.forEach((line, index) => {
    const fields = line.match(TRACE_LINE)?.[1].trim();
    if (!fields) return;
    // A player that was killed may have left half a line at the end.
    if (index === lines.length - 1 && fields.match(TICK_FIELDS)?.[4].length !== padsLength) return;
    const [, drawn] = fields.match(/^drawn=(\d+)$/) ?? [];
    if (drawn) {
      if (Number(drawn) <= lastDrawn && wentBackTo <= lastDrawn) trace.slips.push(wentBackTo);
      [lastDrawn, wentBackTo] = [Number(drawn), Infinity];
      return;
    }
    const [, first, last = first, local, pads, hashes] = fields.match(TICK_FIELDS) ?? [];
    const [tick, until] = [Number(first), Number(last)];
    if (!(tick <= until)) throw new InputError(`${name}:${index + 1}: a damaged trace line`);
    if (until > MAX_FRAMES) {
      throw new InputError(`${name}:${index + 1}: over the limit of ${MAX_FRAMES} ticks`);
    }
    if (hashes && trace.ticks[tick]?.hashes) trace.resimulated++;
    if (hashes) wentBackTo = Math.min(wentBackTo, tick);
    padsLength = pads.length;
    trace.players = pads.split(',').length;
    trace.localMask = Number(local);
    // Going back to a tick cancels every later one.
    trace.ticks.length = until + 1;
    const input = joinPads(pads.split(',').map(bytesOf));
    trace.ticks.fill({ input, hashes: hashes.trim() || undefined }, tick);
  });
  if (trace.players) return trace;
  throw new InputError(`${name}: no trace lines; switch tracing on (see docs/lab.md)`);
}
