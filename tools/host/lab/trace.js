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
 * @typedef {{ ticks: number, pads: string }} Run of ticks with one input
 * @typedef {{ first: number, localMask: number, runs: Run[], hashes?: string }} Span
 */

// Whatever the player puts before a line, such as a time, "[GAME]" or a colour, is skipped.
const TRACE_LINE = /(?:^|\W|\dm)trace ((?:tick|from|drawn)=.*)/;
const PAD = `(?:[0-9a-f]{2}){1,${PAD_BYTES}}`;
const PADS = `${PAD}(?:,${PAD}){0,${MAX_PLAYERS - 1}}`;
const COUNT = '[1-9]\\d*';
const TICK_FIELDS = new RegExp(
  `^tick=(${COUNT})(?: until=(\\d+))? local=(\\d+) pads=(${PADS})((?: [\\w.]+=[0-9a-f]{8})*)$`,
);
const JOURNAL_FIELDS = new RegExp(`^from=(${COUNT}) local=(\\d+) (${COUNT}x.*)$`);
const RUN = new RegExp(`^(${COUNT})x(${PADS})$`);

/** @param {string} line */
const fieldsOf = (line) => line.match(TRACE_LINE)?.[1].trim() ?? '';

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @type {(fields: string) => Span | undefined} The ticks that a line covers, if it is sound. */
function readSpan(fields) {
  const [, from, mask, journal] = fields.match(JOURNAL_FIELDS) ?? [];
  const [, tick, until = tick, local, pads, hashes] = fields.match(TICK_FIELDS) ?? [];
  const runs = journal
    ?.split(' ')
    .map((run) => run.match(RUN) ?? [])
    .map((match) => ({ ticks: Number(match[1]), pads: match[2] })) ?? [
    { ticks: Number(until) - Number(tick) + 1, pads },
  ];
  if (!runs.every(({ ticks }) => ticks > 0)) return undefined;
  const [first, localMask] = [Number(from ?? tick), Number(mask ?? local)];
  return { first, localMask, runs, hashes: hashes?.trim() || undefined };
}

/** @type {(line: string) => string | undefined} The hashes in one line of a cart's log, if any. */
export const hashesIn = (line) => readSpan(fieldsOf(line))?.hashes;

export class Trace {
  players = 0;
  localMask = 0;
  /** @type {(TracedTick | undefined)[]} by tick, with gaps where nothing was logged */
  ticks = [];
  /** How many ticks' hashes replaced earlier ones. */
  resimulated = 0;
  /** @type {number[]} ticks where a rollback began that ended no further on than the last frame */
  slips = [];

  #lastDrawn = 0;
  #wentBackTo = Infinity;

  /**
   * @param {string} text a whole log
   * @param {string} name opens each message
   * @throws {InputError}
   */
  constructor(text, name) {
    this.name = name;
    const lines = text.split(/\r\n?|\n/);
    // A player that was killed may have left half a line. If a hash follows them, its pads are whole.
    if (!hashesIn(lines[lines.length - 1])) lines.pop();
    lines.forEach((line, index) => {
      const problem = this.#read(fieldsOf(line));
      if (problem) throw new InputError(`${name}:${index + 1}: ${problem}`);
    });
    if (this.players) return;
    const cause = text.includes('\0') ? 'not UTF-8 text; save it as UTF-8' : 'was tracing on?';
    throw new InputError(`${name}: no trace lines: ${cause}`);
  }

  /** @type {(fields: string) => string | void} What is wrong with the line, if anything. */
  #read(fields) {
    if (!fields) return;
    const [, drawn] = fields.match(/^drawn=(\d+)$/) ?? [];
    if (drawn) return this.#noteFrame(Number(drawn));

    const span = readSpan(fields);
    if (!span) return 'a damaged trace line';
    const { first, runs, hashes } = span;
    const last = runs.reduce((tick, run) => tick + run.ticks, first - 1);
    if (last > MAX_FRAMES) return `over the limit of ${MAX_FRAMES} ticks`;

    if (hashes && this.ticks[first]?.hashes) this.resimulated++;
    if (hashes) this.#wentBackTo = Math.min(this.#wentBackTo, first);
    this.localMask = span.localMask;
    // Going back to a tick cancels every later one.
    this.ticks.length = first;
    for (const run of runs) {
      const pads = run.pads.split(',').map(bytesOf);
      const traced = { input: joinPads(pads), hashes };
      for (let i = 0; i < run.ticks; i++) this.ticks.push(traced);
      this.players = pads.length;
    }
  }

  /** @param {number} tick */
  #noteFrame(tick) {
    if (Math.max(tick, this.#wentBackTo) <= this.#lastDrawn) this.slips.push(this.#wentBackTo);
    this.#lastDrawn = tick;
    this.#wentBackTo = Infinity;
  }
}
