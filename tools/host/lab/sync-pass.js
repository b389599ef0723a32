// One pass of the sync test. A straight run is the reference, and beside it run twins
// that each differ from it in one way that must not matter. So the twin that strays
// names the cause, and its memory names the place.
//
// One difference may matter: a cart may read a save when every player is local. A twin
// that strays for that reason leaves the pass, and sync.js follows it up.
import { ALL_PARTS, History, TICKED_PARTS, memoryGrowth, sameState } from './compare.js';
import { MAX_ROLLBACK, labMachine, startAll } from './experiment.js';
import { LoadWatch } from './loads.js';
import { peerName } from './twins.js';

/** @import { Machine, Snapshot } from '../machine.js' */
/** @import { Desync, HostPart } from './compare.js' */
/** @import { Experiment } from './experiment.js' */
/** @import { Twin } from './twins.js' */

// Drawing is most of the cost, so the reference draws every tick and the twins take turns.
const TWIN_DRAW_TICKS = 7;

/**
 * @typedef {object} PassOptions
 * @property {Twin[]} twins
 * @property {number} depth with 0, only the twins are tested
 * @property {boolean} [online] the reference has only player 1 local, and no twin may stray
 *
 * @typedef {object} OfflineRead a save reached the state, with every player local
 * @property {number} tick
 * @property {ReadonlyMap<number, Uint8Array>} found the saves at that moment
 * @property {Twin} [twin] whose saves did it, if not the reference's
 */

class Pass {
  /** @type {Desync | undefined} */
  desync;
  /** @type {OfflineRead[]} */
  reads = [];
  /** The reference has read a save, so peers need no longer match it. */
  peersHaveLeft = false;

  #history = new History();
  /** @type {Uint8Array[]} the last few, by tick */
  #inputs = [];

  /**
   * @param {Experiment} experiment
   * @param {PassOptions} options
   */
  constructor(experiment, { twins, depth, online }) {
    this.compareFrom = experiment.compareFrom;
    this.depth = depth;
    this.online = online;
    this.drawTicks = experiment.drawAll ? 1 : TWIN_DRAW_TICKS;

    /** @param {Partial<Twin>} twin */
    const build = ({ localMask = online ? 1 : undefined, saves = experiment.saves, forgets }) => {
      const own = new Map(saves);
      const machine = labMachine(experiment, { localMask, saves: own });
      if (forgets) machine.calls.load = () => 0;
      return { machine, saves: own, loads: new LoadWatch(machine, own) };
    };
    this.reference = build({});
    /** The twin that rolls back. */
    this.roller = build({});
    this.running = twins.map((twin, turn) => ({ twin, turn, ...build(twin) }));
  }

  /** @param {WebAssembly.Module} module */
  *boot(module) {
    const machines = [this.reference, this.roller, ...this.running].map(({ machine }) => machine);
    yield* startAll(machines, module);
    this.#checkTwins(this.#history.save(0, this.reference.machine));
  }

  /** @param {Uint8Array} input */
  step(input) {
    const { machine: reference, loads } = this.reference;
    loads.clear();
    reference.update(input);
    const { tick } = reference;
    this.#inputs[tick % (MAX_ROLLBACK + 1)] = input;
    const expected = this.#history.save(tick, reference);

    if (expected.memory.length !== this.#history.at(tick - 1).memory.length) {
      this.desync = memoryGrowth(reference);
      return;
    }
    for (const twin of this.running) {
      twin.loads.clear();
      twin.machine.update(input);
    }
    this.#checkTwins(expected);
    const who = this.online ? peerName(0) : 'a console with every player local';
    if (this.depth) this.#draw(reference, expected, who, ALL_PARTS);
    for (const { twin, turn, machine } of this.running) {
      if (twin.sounds) machine.audio.step();
      else if ((tick + turn) % this.drawTicks === 0) this.#draw(machine, expected, twin.where);
    }
    if (this.depth) this.#rollBack(tick);
    this.#history.forgetBefore(tick - MAX_ROLLBACK);
  }

  /** @param {Snapshot} expected */
  #checkTwins(expected) {
    const strays = this.running.filter(
      ({ machine }) => !sameState(machine, expected, TICKED_PARTS, this.compareFrom),
    );
    if (strays.length && !this.online) this.#excuseReads(strays);
    const stray = strays.find((each) => this.running.includes(each));
    if (stray) this.#check(stray.machine, expected, stray.twin);
  }

  /**
   * Takes out of the pass the twins whose straying a read with every player local explains.
   * @param {Pass['running']} strays
   */
  #excuseReads(strays) {
    const { machine, loads } = this.reference;
    const { tick } = machine;
    const peers = this.running.filter(({ twin }) => twin.localMask);
    const offline = strays.filter(({ twin }) => twin.cause === 'saves' && !twin.localMask);

    // Even a read that finds nothing may leave its mark, such as a message.
    const readAlone =
      strays.some(({ twin }) => twin.cause === 'local-player') &&
      loads.exceeds(peers.map((peer) => peer.loads));
    if (readAlone || offline.some(({ twin }) => twin.forgets)) {
      this.reads.push({ tick, found: loads.found });
      this.peersHaveLeft = true;
    }
    for (const { twin, loads: own } of offline) {
      if (!twin.forgets) this.reads.push({ tick, found: own.found, twin });
    }
    const leaving = this.peersHaveLeft ? [...offline, ...peers] : offline;
    this.running = this.running.filter((each) => !leaving.includes(each));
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
    if (!this.desync) this.roller.machine.restore(this.#history.at(from));
    for (let again = from + 1; again <= tick; again++) {
      this.#simulate(again, 'a console that has rolled back');
    }
  }

  /** @type {(tick: number, where: string) => void} */
  #simulate(tick, where) {
    if (this.desync) return;
    const { machine, loads } = this.roller;
    loads.clear();
    machine.update(this.#inputs[tick % (MAX_ROLLBACK + 1)]);
    const cause = loads.any ? 'saves' : 'outside-memory';
    this.#check(machine, this.#history.at(tick), { cause, where }, ALL_PARTS);
  }

  /**
   * Keeps the first difference. Twins may rightly sound different, so channels count only where
   * `parts` says.
   * @type {(machine: Machine, expected: Snapshot, blame: Twin, parts?: HostPart[]) => void}
   */
  #check(machine, expected, { cause, where }, parts = TICKED_PARTS) {
    if (this.desync || sameState(machine, expected, parts, this.compareFrom)) return;
    const [tick, foundAt] = [machine.tick, this.reference.machine.tick];
    this.desync = { tick, foundAt, cause, where, expected, actual: machine.snapshot() };
  }
}

/**
 * Yields each tick before it runs.
 * @type {(experiment: Experiment, options: PassOptions) => Generator<number, Pass>}
 */
export function* runPass(experiment, options) {
  const pass = new Pass(experiment, options);
  const { machine } = pass.reference;
  yield* pass.boot(experiment.module);
  const inputs = experiment.inputs();
  while (!pass.desync && machine.tick < experiment.ticks) {
    yield machine.tick + 1;
    pass.step(inputs.next().value);
  }
  if (!pass.desync || experiment.drawAll) return pass;

  // A twin may have gone wrong sooner, on a tick when it was not its turn to draw.
  const exact = yield* runPass({ ...experiment, ticks: machine.tick, drawAll: true }, options);
  return exact.desync ? exact : pass;
}
