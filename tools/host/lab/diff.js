// Finds the first bad tick in two peers' traces. Their inputs are compared with
// each other, and their hashes with a replay of those inputs, which says who is wrong.
import { InputError } from '../errors.js';
import { PAD_BYTES } from '../pad.js';
import { IDLE } from '../script.js';
import { randomCalls } from '../zx/random.js';
import { sameItems } from './compare.js';
import { MAX_ROLLBACK, labMachine, syncTest } from './sync.js';
import { hashesIn } from './trace.js';

/** @import { Snapshot } from '../machine.js' */
/** @import { Desync } from './compare.js' */
/** @import { Trace, TracedTick } from './trace.js' */
/** @typedef {Pick<import('./sync.js').Experiment, 'module' | 'seedRandom'>} Subject */

// How far ahead to look for a generator that was not restored.
const MAX_EXTRA_DRAWS = 256;
const NEITHER = 'one of the two';

/** @type {(trace: Trace, tick: number, player: number) => Uint8Array} */
const padAt = (trace, tick, player) =>
  (trace.ticks[tick]?.input ?? IDLE).subarray(player * PAD_BYTES, (player + 1) * PAD_BYTES);

/** @type {(trace: Trace, tick: number) => boolean} */
const changesAt = ({ ticks }, tick) =>
  !sameItems(ticks[tick]?.input ?? IDLE, ticks[tick - 1]?.input ?? IDLE);

/** @type {(a?: string, b?: string) => string[]} */
const regionsApart = (a = '', b = '') =>
  a.split(' ').flatMap((pair) => (b.split(' ').includes(pair) ? [] : pair.split('=')[0]));

/**
 * Who is wrong, where two traces disagree about an input. A peer knows its own
 * players' inputs, unless it has lost ticks: then every input comes too early.
 * @type {(traces: Trace[], tick: number) => { wrong?: Trace, cause: Desync['cause'] }}
 */
function blameInput(traces, tick) {
  const player = [...Array(traces[0].players).keys()].findIndex(
    (p) => !sameItems(padAt(traces[0], tick, p), padAt(traces[1], tick, p)),
  );
  // A peer that is waiting may rightly gain no ground, but then its inputs go on agreeing.
  let agreed = tick - 1;
  while (agreed > 0 && !changesAt(traces[0], agreed)) agreed--;
  const slipped = traces.find(({ slips }) => slips.some((slip) => slip > agreed && slip <= tick));
  if (slipped) return { wrong: slipped, cause: 'stale-snapshot' };

  const guests = traces.filter(({ localMask }) => !((localMask >> player) & 1));
  // Before the hashes begin, a slip leaves no mark, so an early owner proves nothing.
  const [guest] = guests;
  const isEarly = guest && !sameItems(padAt(guest, tick, player), padAt(guest, tick - 1, player));
  const proven = guests.length === 1 && (isEarly || guest.ticks[tick]?.hashes);
  return { wrong: proven ? guest : undefined, cause: 'input' };
}

/** The cart, run from power-on, with the hashes that it logs for its latest tick. */
class Replay {
  /** @type {string | undefined} */
  hashes;

  /**
   * @param {Subject} subject
   * @param {number} players
   */
  constructor(subject, players) {
    /** @param {string} line */
    const onLog = (line) => void (this.hashes = hashesIn(line) ?? this.hashes);
    this.machine = labMachine({ ...subject, players }, { onLog }).start(subject.module);
    this.before = this.machine.snapshot();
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

/** @type {(traces: Trace[], tick: number, replay?: Replay) => { desync: Desync, right: Trace }} */
function inputsDiffer(traces, tick, replay) {
  const { wrong, cause } = blameInput(traces, tick);
  const [right, other] = wrong === traces[0] ? [traces[1], traces[0]] : traces;
  const [expected, actual] = [right, other].map((t) => replay?.redo(t.ticks[tick]?.input ?? IDLE));
  const [a, b] = [right, other].map((trace) => trace.ticks[tick]?.hashes);
  const regions = a && b ? regionsApart(a, b) : undefined;
  return {
    right,
    desync: { tick, cause, where: wrong?.name ?? NEITHER, regions, expected, actual },
  };
}

/** @type {(traces: Trace[], tick: number, replay?: Replay) => Desync} */
function hashesDiffer(traces, tick, replay) {
  const [a, b] = traces.map((trace) => /** @type {TracedTick} */ (trace.ticks[tick]));
  /** @type {Desync} */
  const desync = {
    tick,
    cause: 'memory',
    where: NEITHER,
    regions: regionsApart(a.hashes, b.hashes),
  };
  if (!replay) return desync;

  const wrong = traces.filter((trace) => trace.ticks[tick]?.hashes !== replay.hashes);
  desync.where = wrong.map(({ name }) => name).join(' and ');
  const expected = replay.machine.snapshot();
  for (let draws = 1; draws <= MAX_EXTRA_DRAWS; draws++) {
    const actual = replay.redo(a.input, draws);
    if (replay.hashes !== wrong[0].ticks[tick]?.hashes) continue;
    return { ...desync, cause: 'generator', expected, actual };
  }
  return desync;
}

/**
 * Yields each tick before it is compared.
 * @param {Subject} subject
 * @param {Trace[]} traces two
 * @returns {Generator<number, { desync?: Desync, compared: number, replayed: number,
 *   experiment: import('./sync.js').Experiment, machine: Replay['machine'] }>}
 *   how many ticks have hashes in both, and how many from power-on could be replayed
 * @throws {InputError} if the traces are not of one session of this cart
 */
export function* diffTraces(subject, traces) {
  const [{ players }, other] = traces;
  const both = `${traces[0].name} and ${other.name}`;
  if (players !== other.players) throw new InputError(`${both} differ in their number of players`);
  const isOnline = other.localMask !== (1 << players) - 1;
  if (isOnline && other.localMask === traces[0].localMask) {
    throw new InputError(`${both} are from the same peer`);
  }
  // The last ticks of a log may still be predictions.
  const last = Math.min(...traces.map(({ ticks }) => ticks.length - 1)) - MAX_ROLLBACK;
  const whole = new Replay(subject, players);
  let [right] = traces;
  let compared = 0;
  /** @type {Desync | undefined} */
  let desync;

  for (let tick = 1; tick <= last && !desync; tick++) {
    const [a, b] = traces.map((trace) => trace.ticks[tick]);
    if (!a || !b) continue;
    yield tick;
    const replay = whole.machine.tick === tick - 1 ? whole : undefined;
    replay?.step(a.input);
    if (a.hashes && b.hashes) compared++;
    if (!sameItems(a.input, b.input)) ({ desync, right } = inputsDiffer(traces, tick, replay));
    else if (a.hashes !== b.hashes) desync = hashesDiffer(traces, tick, replay);
    else if (replay && a.hashes !== replay.hashes) {
      throw new InputError(
        `${both} agree at tick ${tick}, but not with this cart: is it the build that they ran?`,
      );
    }
  }
  if (!compared && !desync) throw new InputError(`${both} share no confirmed, traced tick`);

  const replayed = whole.machine.tick;
  function* inputs() {
    for (let tick = 1; ; tick++) yield right.ticks[tick]?.input ?? IDLE;
  }
  const experiment = { ...subject, players, ticks: replayed, inputs: /** @type {any} */ (inputs) };
  if (desync?.cause === 'memory' && desync.tick === replayed) {
    const alone = yield* syncTest(
      { ...experiment, ticks: replayed + MAX_ROLLBACK, drawAll: true },
      MAX_ROLLBACK,
    );
    if (alone.desync) desync = { ...desync, ...alone.desync, where: desync.where };
  }
  return { desync, compared, replayed, experiment, machine: whole.machine };
}
