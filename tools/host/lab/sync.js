// The sync test. One straight run is the reference, and beside it run twins that
// each differ from it in one way that must not matter. So the twin that strays
// names the cause, and its memory names the place.
import { MAX_PLAYERS } from '../pad.js';
import { ALL_PARTS, History, TICKED_PARTS, memoryGrowth, sameState } from './compare.js';
import { MAX_ROLLBACK, labMachine, startAll } from './experiment.js';

/** @import { Machine, Snapshot } from '../machine.js' */
/** @import { Desync, HostPart } from './compare.js' */
/** @import { Experiment } from './experiment.js' */

const JUNK_SAVE_BYTES = 256;

// Drawing is most of the cost, so the reference draws every tick and the twins take turns.
const TWIN_DRAW_TICKS = 7;

/**
 * @typedef {object} Twin
 * @property {Desync['cause']} cause
 * @property {string} where
 * @property {number} [localMask]
 * @property {Map<number, Uint8Array>} [saves]
 * @property {boolean} [sounds] its playheads move
 */

/** @type {(where: string, saves: Iterable<[number, Uint8Array]>) => Twin} */
const twinWithSaves = (where, saves) => ({ cause: 'saves', where, saves: new Map(saves) });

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
  saves;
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
    this.saves = new Map(experiment.saves);
    this.drawTicks = experiment.drawAll ? 1 : TWIN_DRAW_TICKS;
    this.reference = labMachine(experiment, { saves: this.saves });
    this.twins = twins.map((twin, turn) => ({
      ...twin,
      turn,
      machine: labMachine(experiment, {
        localMask: twin.localMask,
        saves: new Map(twin.saves ?? experiment.saves),
      }),
    }));

    /** The twin that rolls back. */
    this.roller = labMachine(experiment);
    const { load } = this.roller.calls;
    this.roller.calls.load = (...args) => {
      this.#loadedSave = true;
      return load(...args);
    };
  }

  /** @param {WebAssembly.Module} module */
  *boot(module) {
    const twins = this.twins.map(({ machine }) => machine);
    yield* startAll([this.reference, this.roller, ...twins], module);
    const expected = this.#history.save(0, this.reference);
    for (const twin of this.twins) this.#check(twin.machine, expected, twin);
  }

  /** @param {Uint8Array} input */
  step(input) {
    const { reference } = this;
    reference.update(input);
    const { tick } = reference;
    this.#inputs[tick % (MAX_ROLLBACK + 1)] = input;
    const expected = this.#history.save(tick, reference);

    if (expected.memory.length !== this.#history.at(tick - 1).memory.length) {
      this.desync = memoryGrowth(reference);
      return;
    }
    if (this.depth) this.#draw(reference, expected, 'a console with every player local', ALL_PARTS);
    for (const twin of this.twins) this.#follow(twin, input, expected);
    if (this.depth) this.#rollBack(tick);
    this.#history.forgetBefore(tick - MAX_ROLLBACK);
  }

  /** @type {(twin: SyncTest['twins'][number], input: Uint8Array, expected: Snapshot) => void} */
  #follow(twin, input, expected) {
    if (this.desync) return;
    const { machine, sounds, where, turn } = twin;
    machine.update(input);
    this.#check(machine, expected, twin);
    if (sounds) machine.audio.step();
    else if ((machine.tick + turn) % this.drawTicks === 0) this.#draw(machine, expected, where);
  }

  /** @type {(machine: Machine, expected: Snapshot, who: string, parts?: HostPart[]) => void} */
  #draw(machine, expected, who, parts) {
    if (this.desync) return;
    machine.render();
    this.#check(machine, expected, { cause: 'render', where: `${who}, once it has drawn` }, parts);
  }

  /**
   * Runs the new tick, goes back `depth` ticks, and runs them all again. It never
   * draws, so what render() leaves outside memory shows too.
   * @param {number} tick
   */
  #rollBack(tick) {
    const from = Math.max(0, tick - this.depth);
    this.#simulate(tick, 'a console that never draws');
    if (!this.desync) this.roller.restore(this.#history.at(from));
    for (let again = from + 1; again <= tick; again++) {
      this.#simulate(again, 'a console that has rolled back');
    }
  }

  /** @type {(tick: number, where: string) => void} */
  #simulate(tick, where) {
    if (this.desync) return;
    this.#loadedSave = false;
    this.roller.update(this.#inputs[tick % (MAX_ROLLBACK + 1)]);
    const cause = this.#loadedSave ? 'saves' : 'outside-memory';
    this.#check(this.roller, this.#history.at(tick), { cause, where }, ALL_PARTS);
  }

  /**
   * Keeps the first difference. Twins may rightly sound different, so channels count only where
   * `parts` says.
   * @type {(machine: Machine, expected: Snapshot, blame: Twin, parts?: HostPart[]) => void}
   */
  #check(machine, expected, { cause, where }, parts = TICKED_PARTS) {
    if (this.desync || sameState(machine, expected, parts, this.compareFrom)) return;
    const [tick, foundAt] = [machine.tick, this.reference.tick];
    this.desync = { tick, foundAt, cause, where, expected, actual: machine.snapshot() };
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
