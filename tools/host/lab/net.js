// The network test: a whole session, and the cause of its first desync.
import { TICKED_PARTS, memoryGrowth, sameState } from './compare.js';
import { MAX_ROLLBACK, labMachine, startAll } from './experiment.js';
import { RING_TICKS } from './peer.js';
import { Session, sessionMachines } from './session.js';
import { syncTest } from './sync.js';

/** @import { Experiment } from './experiment.js' */
/** @import { SessionOptions } from './session.js' */

/**
 * @typedef {object} NetExtras
 * @property {number} peers
 * @property {number} [drawEvery] frames between calls of render()
 * @property {(line: string, peer: number) => void} [onLog] peer 0 is the reference
 * @property {(session: Session) => void} [tamper] may put a bug in a peer
 *
 * @typedef {Pick<SessionOptions, 'link' | 'inputDelay' | 'netSeed'> & NetExtras} NetOptions
 */

/**
 * Lets peers that are a few ticks apart read one stream. Input k stays on tick k
 * whatever the input delay, so a script plays the same game on every network.
 * @param {Iterator<Uint8Array, never>} inputs
 */
function byTick(inputs) {
  /** @type {Uint8Array[]} */
  const recent = [];
  let newest = 0;
  return (/** @type {number} */ tick) => {
    while (newest < tick) recent[++newest % RING_TICKS] = inputs.next().value;
    return recent[tick % RING_TICKS];
  };
}

/**
 * Yields the tick that it has reached, once a frame.
 * @param {Experiment} experiment
 * @param {NetOptions} options
 * @returns {Generator<number, Omit<import('./sync.js').SyncResult, 'machine'> & { session: Session }>}
 */
export function* netTest(experiment, { peers, drawEvery = 1, onLog, tamper, ...options }) {
  const { module, ticks, compareFrom } = experiment;
  const machines = sessionMachines(experiment, peers, (peer) => ({
    onLog: onLog && ((line) => onLog(line, peer)),
  }));
  // A console with every player local follows the session, until it plays another game.
  const offline = labMachine(experiment);
  yield* startAll([...machines, offline], module);
  const isApart = () => !sameState(offline, machines[0], TICKED_PARTS, compareFrom);
  let hasParted = isApart();

  const session = new Session(machines, {
    ...options,
    ticks,
    compareFrom,
    readPads: byTick(experiment.inputs()),
    onConfirm(input) {
      if (hasParted) return;
      offline.update(input);
      hasParted = isApart();
    },
  });
  tamper?.(session);
  const bytes = session.reference.memory.length;
  // A peer that lags may yet show an earlier bad tick.
  while (session.checked < (session.desync?.tick ?? ticks)) {
    yield Math.max(...session.peers.map(({ tick }) => tick)) + 1;
    const grown = machines.find(({ memory }) => memory.length !== bytes);
    if (grown) {
      // The sync test has the exact tick, unless it took a wrong guess to grow it.
      const { desync = memoryGrowth(grown) } = yield* syncTest(experiment, MAX_ROLLBACK);
      return { session, desync };
    }
    session.frame().forEach((updated, index) => {
      if (!updated) return;
      const { machine } = session.peers[index];
      if ((session.frames + index) % drawEvery === 0) machine.render();
      machine.audio.step();
    });
  }
  const { desync } = session;
  if (!desync && !hasParted) return { session };
  if (!desync) {
    // The sync test says whether that was a harmless read of a save. It needs room to roll back.
    const upTo = Math.min(ticks, offline.tick + MAX_ROLLBACK);
    const verdict = yield* syncTest({ ...experiment, ticks: upTo }, MAX_ROLLBACK);
    return { session, desync: verdict.desync, read: verdict.read };
  }

  // The host is blamed only if the cart passes the sync test on the same inputs.
  const alone = yield* syncTest(
    { ...experiment, ticks: desync.foundAt ?? 0, drawAll: true },
    MAX_ROLLBACK,
  );
  return { session, desync: alone.desync ? { ...desync, cause: alone.desync.cause } : desync };
}
