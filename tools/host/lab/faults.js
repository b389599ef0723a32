// Bugs that a netplay host might have, to show what each looks like in the lab.
// Each is given a peer and a tick, and strikes at its first chance from then on.
import { IDLE } from '../pad.js';

/** @typedef {(peer: import('./peer.js').Peer, from: number) => void} Fault */

/** @type {Record<string, Fault>} */
export const FAULTS = {
  // What the console's main version does when one rollback follows another.
  'stale-snapshot'(peer, from) {
    const restore = peer.restore.bind(peer);
    peer.restore = (tick) => restore(tick >= from ? tick - 1 : tick);
  },

  generator(peer, from) {
    const restore = peer.restore.bind(peer);
    const { generator } = peer.machine.host;
    peer.restore = (tick) => {
      const [ahead] = generator;
      restore(tick);
      if (tick >= from) generator[0] = ahead;
    };
  },

  // Each change of a remote player's input is lost, so the guess stands for that tick.
  'dropped-input'(peer, from) {
    const hear = peer.hear.bind(peer);
    /** @type {Uint8Array[]} */
    const previous = [];
    peer.hear = (player, input) => {
      const before = previous[player] ?? IDLE;
      previous[player] = input.slice();
      const remote = !((peer.machine.context.localMask >> player) & 1);
      hear(player, remote && peer.known[player] >= from ? before : input);
    };
  },
};
