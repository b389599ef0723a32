// The sync test's twins: consoles that each differ from its reference in one way.
// A twin whose difference the cart has no call to see is left out.
import { everyone, playersIn } from '../pad.js';
import { sameItems } from './compare.js';

/** @import { Experiment } from './experiment.js' */

/**
 * @typedef {object} Twin
 * @property {import('./compare.js').Desync['cause']} cause
 * @property {string} where
 * @property {number} [localMask] default the reference's
 * @property {ReadonlyMap<number, Uint8Array>} [saves] default the reference's at power-on
 * @property {boolean} [sounds] its playheads move
 * @property {boolean} [forgets] its load() finds nothing, even what it has just saved
 *
 * @typedef {{ name: string, saves: ReadonlyMap<number, Uint8Array> }} Store saves to try, by slot
 */

const JUNK = Uint8Array.from({ length: 256 }, (_, i) => 0xa5 + i * 37);

/** @type {(experiment: Experiment) => number[]} */
const party = ({ players }) => playersIn(everyone(players));

/** @type {(experiment: Experiment, pattern: RegExp) => boolean} */
const imports = ({ module }, pattern) =>
  WebAssembly.Module.imports(module).some(({ name }) => pattern.test(name));

/** @type {(experiment: Experiment) => boolean} */
const loadsSaves = (experiment) => imports(experiment, /^load$/);

/** @param {number} player */
export const peerName = (player) => `a peer with only player ${player + 1} local`;

/** @type {(experiment: Experiment) => Store} */
export const junkStore = (experiment) => ({
  name: 'junk in its saves',
  saves: new Map(party(experiment).map((slot) => [slot, JUNK])),
});

/** @type {(experiment: Experiment) => Twin[]} One for each player, with nothing saved. */
export function peerTwins(experiment) {
  if (experiment.players === 1) return [];
  return party(experiment).map((player) => ({
    cause: 'local-player',
    where: peerName(player),
    localMask: 1 << player,
    saves: new Map(),
  }));
}

/**
 * Peers that bring a save online. A peer's own record is its first, whichever player it is, so
 * each tries its player's record and slot 0's, which it would have from playing alone.
 * @type {(experiment: Experiment, stores: Store[]) => Twin[]}
 */
export function peerTwinsWith(experiment, stores) {
  if (experiment.players === 1 || !loadsSaves(experiment)) return [];
  return party(experiment).flatMap((player) => {
    /** @type {{ name: string, record: Uint8Array }[]} */
    const distinct = [];
    for (const { name, saves } of stores) {
      for (const record of [saves.get(player), saves.get(0)]) {
        if (!record || distinct.some((other) => sameItems(other.record, record))) continue;
        distinct.push({ name, record });
      }
    }
    return distinct.map(({ name, record }) => ({
      cause: 'saves',
      where: `${peerName(player)}, and ${name}`,
      localMask: 1 << player,
      saves: new Map([[0, record]]),
    }));
  });
}

/** @type {(experiment: Experiment, store: Store) => Twin[]} */
export const twinWith = (experiment, { name, saves }) =>
  loadsSaves(experiment) && saves.size
    ? [{ cause: 'saves', where: `a console with ${name}`, saves }]
    : [];

/** @type {(experiment: Experiment) => Twin[]} It strays once any save reaches the reference's state. */
export const forgetfulTwin = (experiment) =>
  loadsSaves(experiment)
    ? [{ cause: 'saves', where: 'a console that loads nothing', forgets: true }]
    : [];

/** @type {(experiment: Experiment) => Twin[]} */
export const soundingTwin = (experiment) =>
  imports(experiment, /^music_/)
    ? [{ cause: 'playhead', where: 'a console whose sound plays on', sounds: true }]
    : [];
