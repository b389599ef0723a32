// The sync test. One straight run is the reference, and beside it run twins that
// each differ from it in one way that must not matter. So the twin that strays
// names the cause, and its memory names the place.
import { Machine } from '../machine.js';
import { MAX_PLAYERS } from '../pad.js';
import { ALL_PARTS, History, TICKED_PARTS, sameState } from './compare.js';

/** @import { MachineOptions, Snapshot } from '../machine.js' */
/** @import { Desync, HostPart } from './compare.js' */

export const MAX_ROLLBACK = 8;
const JUNK_SAVE_BYTES = 256;

// Drawing is most of the cost, so the reference draws every tick and the twins take turns.
const TWIN_DRAW_TICKS = 7;

/**
 * @typedef {object} Experiment what every run in the lab is given
 * @property {WebAssembly.Module} module
 * @property {number} players
 * @property {number} ticks
 * @property {() => Iterator<Uint8Array, never>} inputs the same ones, each time it is called
 * @property {boolean} [seedRandom]
 * @property {number} [compareFrom] the first address that counts
 * @property {boolean} [drawAll] every twin of the sync test draws every tick
 *
 * @typedef {object} Twin
 * @property {Desync['cause']} cause
 * @property {string} where
 * @property {number} [localMask]
 * @property {Map<number, Uint8Array>} [saves]
 * @property {boolean} [sounds] its playheads move
 */

/** @type {(experiment: Omit<Experiment, 'ticks' | 'inputs'>, options?: MachineOptions) => Machine} */
export const labMachine = ({ players, seedRandom }, options) =>
  new Machine({ players, seedRandom, blind: true, ...options });

/**
 * Boots machines a step at a time, so that a watchdog times each init() alone.
 * @type {(machines: Machine[], module: WebAssembly.Module) => Generator<number, void>}
 */
export function* startAll(machines, module) {
  for (const machine of machines) {
    yield 0;
    machine.start(module);
  }
}

/** @type {(where: string, saves: Iterable<[number, Uint8Array]>) => Twin} */
const twinWithSaves = (where, saves) => ({
  cause: 'saves',
  where,
  saves: new Map(saves),
});

/**
 * A twin whose difference the cart has no call to see is left out.
 * @type {(experiment: Experiment) => Twin[]}
 */
function twinsFor({ module, players }) {
  const imports = WebAssembly.Module.imports(module).map(({ name }) => name);
  const junk = Uint8Array.from({ length: JUNK_SAVE_BYTES }, (_, i) => 0xa5 + i * 37);
  /** @type {Twin[]} */
  const twins = [];
  for (let player = 0; player < players && players > 1; player++) {
    const where = `a peer with only player ${player + 1} local`;
    twins.push({ cause: 'local-player', where, localMask: 1 << player });
  }
  if (imports.includes('load')) {
    const saves = Array.from({ length: MAX_PLAYERS }, () => junk).entries();
    twins.push(twinWithSaves('a console with junk in its saves', saves));
  }
  if (imports.some((name) => name.startsWith('music_'))) {
    twins.push({ cause: 'playhead', where: 'a console whose sound plays on', sounds: true });
  }
  return twins;
}

class SyncTest {
  /** @type {Map<number, Uint8Array>} what the reference run has saved */
  saves = new Map();
  /** @type {Desync | undefined} */
  desync;

  #history = new History();
  /** @type {Uint8Array[]} the last few, by tick */
  #inputs = [];
  #loadedSave = false;

  /**
   * @param {Experiment} experiment
   * @param {Twin[]} twins
   * @param {number} depth with 0, only the twins are tested
   */
  constructor(experiment, twins, depth) {
    this.compareFrom = experiment.compareFrom;
    this.depth = depth;
    this.drawTicks = experiment.drawAll ? 1 : TWIN_DRAW_TICKS;
    this.reference = labMachine(experiment, { saves: this.saves });
    this.twins = twins.map((twin, turn) => ({
      ...twin,
      turn,
      machine: labMachine(experiment, {
        localMask: twin.localMask,
        saves: new Map(twin.saves),
      }),
    }));

    this.roller = labMachine(experiment);
    const { load } = this.roller.calls;
    this.roller.calls.load = (...args) => ((this.#loadedSave = true), load(...args));
  }

  /** @param {WebAssembly.Module} module */
  *boot(module) {
    const twins = this.twins.map(({ machine }) => machine);
    yield* startAll([this.reference, this.roller, ...twins], module);
    const expected = this.#history.save(0, this.reference);
    this.twins.every((twin) => this.#check(twin.machine, expected, twin));
  }

  /** @param {Uint8Array} input */
  step(input) {
    const { reference } = this;
    reference.update(input);
    const { tick } = reference;
    this.#inputs[tick % (MAX_ROLLBACK + 1)] = input;
    const expected = this.#history.save(tick, reference);

    if (expected.memory.length !== this.#history.at(tick - 1).memory.length) {
      const where = `memory is now ${expected.memory.length} bytes`;
      this.desync = { tick, cause: 'memory-growth', where };
    } else if (!this.depth) {
      this.twins.every((twin) => this.#follows(twin, input, expected));
    } else if (this.#draws(reference, expected, 'a console with every player local', ALL_PARTS)) {
      if (this.twins.every((twin) => this.#follows(twin, input, expected))) this.#rollBack(tick);
    }
    this.#history.forgetBefore(tick - MAX_ROLLBACK);
  }

  /** @type {(twin: SyncTest['twins'][number], input: Uint8Array, expected: Snapshot) => boolean} */
  #follows(twin, input, expected) {
    const { machine, sounds, where, turn } = twin;
    machine.update(input);
    if (!this.#check(machine, expected, twin)) return false;
    if (sounds) machine.audio.step();
    const rests = sounds || (machine.tick + turn) % this.drawTicks > 0;
    return rests || this.#draws(machine, expected, where);
  }

  /** @type {(machine: Machine, expected: Snapshot, where: string, parts?: HostPart[]) => boolean} */
  #draws(machine, expected, where, parts) {
    machine.render();
    return this.#check(
      machine,
      expected,
      { cause: 'render', where: `${where}, once it has drawn` },
      parts,
    );
  }

  /**
   * Runs the new tick, goes back `depth` ticks, and runs them all again. It never
   * draws, so what render() leaves outside memory shows too.
   * @param {number} tick
   */
  #rollBack(tick) {
    const from = Math.max(0, tick - this.depth);
    if (!this.#simulate(tick, 'a console that never draws')) return;
    this.roller.restore(this.#history.at(from));
    for (let again = from + 1; again <= tick; again++) {
      if (!this.#simulate(again, 'a console that has rolled back')) return;
    }
  }

  /** @type {(tick: number, where: string) => boolean} */
  #simulate(tick, where) {
    this.#loadedSave = false;
    this.roller.update(this.#inputs[tick % (MAX_ROLLBACK + 1)]);
    const cause = this.#loadedSave ? 'saves' : 'outside-memory';
    return this.#check(this.roller, this.#history.at(tick), { cause, where }, ALL_PARTS);
  }

  /**
   * Twins may rightly sound different, so channels count only where `parts` says.
   * @type {(machine: Machine, expected: Snapshot, blame: Twin, parts?: HostPart[]) => boolean}
   */
  #check(machine, expected, { cause, where }, parts = TICKED_PARTS) {
    if (sameState(machine, expected, parts, this.compareFrom)) return true;
    const [tick, foundAt] = [machine.tick, this.reference.tick];
    this.desync = { tick, foundAt, cause, where, expected, actual: machine.snapshot() };
    return false;
  }
}

/** @type {(experiment: Experiment, twins: Twin[], depth: number) => Generator<number, SyncTest>} */
function* runPass(experiment, twins, depth) {
  const test = new SyncTest(experiment, twins, depth);
  yield* test.boot(experiment.module);
  const inputs = experiment.inputs();
  while (!test.desync && test.reference.tick < experiment.ticks) {
    yield test.reference.tick + 1;
    test.step(inputs.next().value);
  }
  if (!test.desync || experiment.drawAll) return test;

  // A twin may have gone wrong sooner, on a tick when it was not its turn to draw.
  const exact = yield* runPass(
    { ...experiment, ticks: test.reference.tick, drawAll: true },
    twins,
    depth,
  );
  return exact.desync ? exact : test;
}

/**
 * Yields each tick before it runs.
 * @param {Experiment} experiment
 * @param {number} depth how far each rollback goes
 * @returns {Generator<number, { desync?: Desync, machine: Machine }>}
 */
export function* syncTest(experiment, depth) {
  const { desync, saves, reference } = yield* runPass(experiment, twinsFor(experiment), depth);
  if (desync || !saves.size) return { desync, machine: reference };

  // A cart may rightly reject junk and still trust a save of its own.
  const returning = twinWithSaves('a console with the saves that this run leaves', saves);
  const later = (yield* runPass(experiment, [returning], 0)).desync;
  return { desync: later && { ...later, foundAt: experiment.ticks }, machine: reference };
}
