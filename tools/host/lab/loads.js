// Watches a cart's calls of load(), to tell whether a difference came from a save.
import { MAX_PLAYERS } from '../pad.js';

/** @import { Machine } from '../machine.js' */

export class LoadWatch {
  /** @type {number[]} how often each slot has been loaded since clear() */
  counts = Array(MAX_PLAYERS).fill(0);
  /** @type {ReadonlyMap<number, Uint8Array>} the saves as they were at the latest load */
  found = new Map();

  /**
   * @param {Machine} machine not yet started
   * @param {ReadonlyMap<number, Uint8Array>} [saves] the machine's own
   */
  constructor(machine, saves) {
    const { load } = machine.calls;
    machine.calls.load = (slot, ...buffer) => {
      if (slot >>> 0 < MAX_PLAYERS) this.counts[slot]++;
      if (saves) this.found = new Map(saves);
      return load(slot, ...buffer);
    };
  }

  get any() {
    return this.counts.some(Boolean);
  }

  clear() {
    this.counts.fill(0);
  }

  /**
   * Whether this machine has loaded some slot more often than every one of the others.
   * @param {LoadWatch[]} others
   */
  exceeds(others) {
    return this.counts.some((count, slot) => others.every(({ counts }) => count > counts[slot]));
  }
}
