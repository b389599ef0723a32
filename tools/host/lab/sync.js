// The sync test: which passes to run, and what they add up to. Most carts need one pass
// with every player local, and one more with the saves that it leaves. A cart that reads
// a save only when every player is local plays two games, and each is then tested apart.
import { runPass } from './sync-pass.js';
import {
  forgetfulTwin,
  junkStore,
  peerTwins,
  peerTwinsWith,
  soundingTwin,
  twinWith,
} from './twins.js';

/** @import { Desync } from './compare.js' */
/** @import { Experiment } from './experiment.js' */
/** @import { OfflineRead } from './sync-pass.js' */
/** @import { Store } from './twins.js' */

/**
 * @typedef {object} SyncResult
 * @property {Desync} [desync]
 * @property {OfflineRead} [read] the first, if there is no desync
 * @property {import('../machine.js').Machine} machine the straight run's
 */

/** @type {(saves: Store['saves']) => Store} A cart may rightly reject junk and still trust these. */
const leftBy = (saves) => ({ name: 'the saves that this run leaves', saves });

/** @type {(desync: Desync | undefined, more: string) => Desync | undefined} */
const placed = (desync, more) => desync && { ...desync, where: `${desync.where}${more}` };

/**
 * The game as peers play it, whatever each has saved. A lone player is given an idle partner.
 * @type {(given: Experiment, stores: Store[], depth: number) => Generator<number, Desync | undefined>}
 */
function* testOnline(given, stores, depth) {
  const experiment = { ...given, players: Math.max(2, given.players), saves: undefined };
  const [, ...guests] = peerTwins(experiment);
  const twins = [...guests, ...peerTwinsWith(experiment, stores), ...soundingTwin(experiment)];
  let pass = yield* runPass(experiment, { twins, depth, online: true });

  const returning = peerTwinsWith(experiment, [leftBy(pass.reference.saves)]);
  if (!pass.desync && returning.length) {
    pass = yield* runPass(experiment, { twins: returning, depth: 0, online: true });
  }
  return placed(pass.desync, given.players === 1 ? ', when an idle second player joins' : '');
}

/**
 * The games that twins went off to play from their own saves.
 * @type {(experiment: Experiment, reads: OfflineRead[], depth: number) => Generator<number, Desync | undefined>}
 */
function* testStrays(experiment, reads, depth) {
  const twins = soundingTwin(experiment);
  for (const { twin } of reads) {
    if (!twin) continue;
    const { desync } = yield* runPass({ ...experiment, saves: twin.saves }, { twins, depth });
    if (desync) return placed(desync, `, when it starts as ${twin.where}`);
  }
  return undefined;
}

/**
 * Yields each tick before it runs.
 * @param {Experiment} experiment
 * @param {number} depth how far each rollback goes
 * @returns {Generator<number, SyncResult>}
 */
export function* syncTest(experiment, depth) {
  const junk = junkStore(experiment);
  const stores = [junk, { name: "the script's saves", saves: experiment.saves ?? new Map() }];
  const twins = [
    ...peerTwins(experiment),
    ...peerTwinsWith(experiment, stores),
    ...forgetfulTwin(experiment),
    ...twinWith(experiment, junk),
    ...soundingTwin(experiment),
  ];
  const first = yield* runPass(experiment, { twins, depth });
  const { machine, saves } = first.reference;
  const reads = [...first.reads];
  let { desync } = first;

  /**
   * Keeps the earliest. A later pass depends on all of the first, so its script needs every tick.
   * @param {Desync} [found]
   */
  const keep = (found) => {
    if (found && !(desync && desync.tick <= found.tick))
      desync = { ...found, foundAt: machine.tick };
  };
  const soFar = () => ({ ...experiment, ticks: desync?.tick ?? experiment.ticks });

  const left = leftBy(saves);
  const returning = twinWith(experiment, left);
  if (!desync && returning.length) {
    if (!first.peersHaveLeft) returning.push(...peerTwinsWith(experiment, [left]));
    const second = yield* runPass(experiment, { twins: returning, depth: 0 });
    reads.push(...second.reads);
    keep(second.desync);
  }
  if (!reads.length) return { desync, machine };

  // The run may have written what it read and erased it since, so peers try that too.
  const read = reads.map(({ tick, found }) => ({
    name: `the save read at tick ${tick}`,
    saves: found,
  }));
  keep(yield* testOnline(soFar(), [...stores, left, ...read], depth));
  keep(yield* testStrays(soFar(), reads, depth));
  if (desync) return { desync, machine };
  return { read: reads.reduce((a, b) => (b.tick < a.tick ? b : a)), machine };
}
