// Finds the first bad tick in two peers' traces. Their inputs are compared with
// each other, and their hashes with a replay of those inputs, which says who is wrong.
import { InputError } from '../errors.js';
import { everyone } from '../pad.js';
import { randomCalls } from '../zx/random.js';
import { blameInput, lastChange, tracedInput } from './blame.js';
import { sameItems } from './compare.js';
import { MAX_ROLLBACK, labMachine } from './experiment.js';
import { LoadWatch } from './loads.js';
import { syncTest } from './sync.js';
import { hashesIn } from './trace.js';

/** @import { Machine, Snapshot } from '../machine.js' */
/** @import { Desync } from './compare.js' */
/** @import { Experiment } from './experiment.js' */
/** @import { Trace } from './trace.js' */
/** @typedef {Pick<Experiment, 'module' | 'saves' | 'seedRandom'>} Subject */

/**
 * @typedef {object} Comparison
 * @property {Desync} [desync]
 * @property {number} compared how many ticks have hashes in both traces
 * @property {number} lastTick where the comparison ended
 * @property {number} [readAt] the tick at which the logs read a save that the replay lacks
 */

// How far ahead to look for a generator that was not restored.
const MAX_EXTRA_DRAWS = 256;
const NEITHER = 'one of the two';
const GIVE_SAVES = 'give --saves a script that holds it';

/** @type {(a?: string, b?: string) => string[]} */
const regionsApart = (a = '', b = '') =>
  a.split(' ').flatMap((pair) => (b.split(' ').includes(pair) ? [] : pair.split('=')[0]));

/** The cart, run from power-on, with the hashes that it logs for its latest tick. */
class Replay {
  /** @type {string | undefined} */
  hashes;

  /**
   * @param {Subject} subject
   * @param {Trace} trace the replay sits where this one's player did
   */
  constructor(subject, { players, localMask }) {
    /** @param {string} line */
    const onLog = (line) => void (this.hashes = hashesIn(line) ?? this.hashes);
    this.machine = labMachine({ ...subject, players }, { localMask, onLog });
    /** Since the last tick whose hashes matched the logs'. */
    this.loads = new LoadWatch(this.machine);
    this.lacksSaves = localMask === everyone(players) && !subject.saves;
    this.before = this.machine.start(subject.module).snapshot();
  }

  /** With every player local a cart may read a save, and logs do not hold it. */
  get mayHaveMissedSave() {
    return this.lacksSaves && this.loads.any;
  }

  /** @param {Uint8Array} input */
  step(input) {
    this.before = this.machine.snapshot(this.before);
    this.hashes = undefined;
    this.machine.update(input);
  }

  /**
   * Runs the latest tick again, as a faulty host might have.
   * @type {(input: Uint8Array, extraDraws?: number) => Snapshot}
   */
  redo(input, extraDraws = 0) {
    this.machine.restore(this.before);
    const { random } = randomCalls(this.machine.host.generator, false);
    for (let draw = 0; draw < extraDraws; draw++) random();
    this.machine.update(input);
    return this.machine.snapshot();
  }
}

/** @type {(traces: Trace[], tick: number, replay?: Replay) => Desync} */
function inputsDiffer(traces, tick, replay) {
  const { wrong, ...verdict } = blameInput(traces, tick);
  const rightFirst = wrong === traces[0] ? [...traces].reverse() : traces;
  const [expected, actual] = rightFirst.map((trace) => replay?.redo(tracedInput(trace, tick)));
  const [a, b] = traces.map((trace) => trace.ticks[tick]?.hashes);
  const regions = a && b ? regionsApart(a, b) : undefined;
  if (!lastChange(traces[0], tick)) {
    verdict.doubt =
      'the logs agree on no press before this one: are they of two different sessions?';
  }
  return { tick, ...verdict, where: wrong?.name ?? NEITHER, regions, expected, actual };
}

/** @type {(traces: Trace[], tick: number, replay?: Replay) => Desync} */
function hashesDiffer(traces, tick, replay) {
  const [a, b] = traces.map((trace) => trace.ticks[tick]?.hashes);
  /** @type {Desync} */
  const desync = { tick, cause: 'memory', where: NEITHER, regions: regionsApart(a, b) };
  if (tick > 1 && !traces.every((trace) => trace.ticks[tick - 1]?.hashes)) {
    desync.doubt = 'tracing begins at this tick, so the fault may have come at any before it';
  }
  if (!replay) return desync;

  const wrong = traces.filter((trace) => trace.ticks[tick]?.hashes !== replay.hashes);
  desync.where = wrong.map(({ name }) => name).join(' and ');
  const expected = replay.machine.snapshot();
  for (let draws = 1; draws <= MAX_EXTRA_DRAWS; draws++) {
    const actual = replay.redo(tracedInput(wrong[0], tick), draws);
    if (replay.hashes !== wrong[0].ticks[tick]?.hashes) continue;
    return { ...desync, cause: 'generator', expected, actual };
  }
  return desync;
}

/** @type {(traces: Trace[], problem: string) => InputError} */
const mismatch = ([a, b], problem) => new InputError(`${a.name} and ${b.name} ${problem}`);

/** @type {(traces: Trace[], tick: number, replay: Replay) => InputError} */
function notThisCart(traces, tick, replay) {
  const problem = `agree at tick ${tick}, but not with this cart: is it the build that they ran?`;
  const orSave = replay.mayHaveMissedSave ? ` If they began with a save, ${GIVE_SAVES}` : '';
  return mismatch(traces, problem + orSave);
}

/**
 * @param {Trace[]} traces
 * @param {Replay} replay it follows for as long as the traces have every input
 * @returns {Generator<number, Comparison>}
 */
function* firstDifference(traces, replay) {
  // The last ticks of a log may still be predictions.
  const last = Math.min(...traces.map(({ ticks }) => ticks.length - 1)) - MAX_ROLLBACK;
  let compared = 0;
  let hasMatched = false;
  /** @type {number | undefined} */
  let readAt;
  for (let tick = 1; tick <= last; tick++) {
    const [a, b] = traces.map((trace) => trace.ticks[tick]);
    if (!a || !b) continue;
    yield tick;
    const abreast = !readAt && replay.machine.tick === tick - 1 ? replay : undefined;
    abreast?.step(a.input);
    if (a.hashes && b.hashes) compared++;
    const sameInput = sameItems(a.input, b.input);
    if (sameInput && a.hashes !== b.hashes && hasMatched && abreast?.mayHaveMissedSave) {
      const when = `at tick ${tick}, where the cart reads a save with every player local`;
      throw mismatch(traces, `part ${when}: if both began with the same one, ${GIVE_SAVES}`);
    }
    if (!sameInput || a.hashes !== b.hashes) {
      const desync = (sameInput ? hashesDiffer : inputsDiffer)(traces, tick, abreast);
      return { desync, compared, lastTick: tick, readAt };
    }
    if (!abreast) continue;
    if (a.hashes !== abreast.hashes) {
      // Only a replay that has matched before is known to be of the right build.
      if (!hasMatched || !abreast.mayHaveMissedSave) throw notThisCart(traces, tick, abreast);
      readAt = tick;
    } else if (a.hashes) {
      hasMatched = true;
      abreast.loads.clear();
    }
  }
  if (compared) return { compared, lastTick: last, readAt };
  const agreed = replay.machine.tick ? `agree on ${replay.machine.tick} ticks of input, but ` : '';
  throw mismatch(traces, `${agreed}share no confirmed tick with hashes: switch tracing on`);
}

/**
 * Yields each tick before it is compared.
 * @param {Subject} subject
 * @param {Trace[]} traces two
 * @returns {Generator<number, Comparison & { experiment: Experiment, machine: Machine }>}
 *   the experiment is as much of the session as could be replayed
 * @throws {InputError} if the traces are not of one session of this cart
 */
export function* diffTraces(subject, traces) {
  const [{ players, localMask }, other] = traces;
  if (players !== other.players) throw mismatch(traces, 'differ in their number of players');
  if (localMask === other.localMask && localMask !== everyone(players)) {
    throw mismatch(traces, 'are from the same peer');
  }
  const replay = new Replay(subject, traces[0]);
  const found = yield* firstDifference(traces, replay);
  let { desync } = found;

  const right = traces.find(({ name }) => name !== desync?.where) ?? other;
  /** @returns {Generator<Uint8Array, never>} */
  function* inputs() {
    for (let tick = 1; ; tick++) yield tracedInput(right, tick);
  }
  const ticks = found.readAt ? found.readAt - 1 : replay.machine.tick;
  const experiment = { ...subject, players, ticks, inputs };
  if (desync?.cause === 'memory' && desync.tick === experiment.ticks) {
    const further = { ...experiment, ticks: desync.tick + MAX_ROLLBACK, drawAll: true };
    const alone = (yield* syncTest(further, MAX_ROLLBACK)).desync;
    if (alone) desync = { ...alone, where: desync.where, regions: desync.regions };
  }
  return { ...found, desync, experiment, machine: replay.machine };
}
