// A script holds the saves only as they are at power-on, but another tab may change them in
// the middle of a game. This notes such changes, and finds saves with which the game replays.
import { CartFault } from '../errors.js';
import { sameItems } from '../lab/compare.js';

/** @import { Machine } from '../machine.js' */
/** @import { SaveStore } from '../zx/saves.js' */
/** @typedef {Map<number, Uint8Array>} Saves by slot */

// Trying a version replays the whole game, so only the latest few are kept.
const MAX_VERSIONS = 16;
const TICKS_BETWEEN_BREAKS = 5000;

/** A SaveStore that passes every call on to another. */
export class SaveHistory {
  /** @type {Saves[]} the slots after each change that this game did not make, newest first */
  versions = [];
  /** @type {Saves} the slots as this game last saw or left them */
  #known = new Map();
  /** @type {Set<number>} a machine reads each of its slots for the first time at power-on */
  #seen = new Set();

  /** @param {SaveStore} store */
  constructor(store) {
    this.store = store;
  }

  /** @type {(slot: number, record: Uint8Array | undefined) => void} */
  #note(slot, record) {
    this.#seen.add(slot);
    if (record) this.#known.set(slot, record);
    else this.#known.delete(slot);
  }

  /** @param {number} slot */
  get(slot) {
    const [record, known] = [this.store.get(slot), this.#known.get(slot)];
    if (record === known && this.#seen.has(slot)) return record;
    const isChanged = this.#seen.has(slot) && !sameItems(record ?? [], known ?? []);
    this.#note(slot, record);
    if (isChanged) this.versions = [new Map(this.#known), ...this.versions].slice(0, MAX_VERSIONS);
    return record;
  }

  /** @type {(slot: number, record: Uint8Array) => void} */
  set(slot, record) {
    this.#note(slot, record);
    this.store.set(slot, record);
  }

  /** @param {number} slot */
  delete(slot) {
    this.#note(slot, undefined);
    this.store.delete(slot);
  }
}

/**
 * @param {Machine} machine just booted
 * @param {Iterable<Uint8Array>} inputs
 * @param {Uint8Array} memory
 * @returns {Promise<boolean>} whether the inputs bring the machine to that memory
 */
export async function endsWith(machine, inputs, memory) {
  try {
    for (const input of inputs) {
      machine.update(input);
      if (machine.tick % TICKS_BETWEEN_BREAKS === 0) await new Promise((done) => setTimeout(done));
    }
  } catch (error) {
    // The game itself may have ended in this trap.
    if (!(error instanceof CartFault)) throw error;
  }
  return sameItems(machine.memory, memory);
}
