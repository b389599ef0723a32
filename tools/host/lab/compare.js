// Compares two states of one cart, and keeps both sides of a difference.

/** @import { HostState, Machine, Snapshot } from '../machine.js' */

/**
 * @typedef {keyof HostState} HostPart
 *
 * @typedef {object} Desync
 * @property {number} tick the first whose state is wrong; 0 is init()
 * @property {number} [foundAt] how many ticks it took to show, if that is more
 * @property {keyof typeof import('./causes.js').CAUSES} cause
 * @property {string} where which run or peer is wrong
 * @property {Snapshot} [expected]
 * @property {Snapshot} [actual]
 * @property {string[]} [regions] the hashed regions that differ, in a trace
 * @property {string} [doubt] what the evidence leaves open
 */

/** @type {HostPart[]} all but the channels, whose playheads follow frames and not ticks */
export const TICKED_PARTS = ['tick', 'elapsed', 'generator', 'input', 'previousInput'];
/** @type {HostPart[]} */
export const ALL_PARTS = [...TICKED_PARTS, 'channels'];

/** @type {(a: ArrayLike<unknown>, b: ArrayLike<unknown>) => boolean} */
export function sameItems(a, b) {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

/** @param {Uint8Array} bytes */
const words = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);

/** @type {(a: Uint8Array, b: Uint8Array) => boolean} Node has memcmp; a browser has not. */
const sameMemory = globalThis.Buffer
  ? (a, b) => globalThis.Buffer.compare(a, b) === 0
  : (a, b) => sameItems(words(a), words(b));

/**
 * A live machine will do for either state.
 * @param {Snapshot} a
 * @param {Snapshot} b
 * @param {HostPart[]} parts what to compare besides memory
 * @param {number} [from] the first address to compare
 */
export function sameState(a, b, parts, from = 0) {
  for (const part of parts) if (!sameItems(a.host[part], b.host[part])) return false;
  if (!from) return sameMemory(a.memory, b.memory);
  return sameMemory(a.memory.subarray(from), b.memory.subarray(from));
}

/** @type {(machine: Machine) => Desync} */
export const memoryGrowth = ({ tick, memory }) => ({
  tick,
  cause: 'memory-growth',
  where: `memory is now ${memory.length} bytes`,
});

/** The snapshots of a run's recent ticks. Buffers are reused, most recent first, to stay in cache. */
export class History {
  /** @type {Map<number, Snapshot>} */
  #kept = new Map();
  /** @type {Snapshot[]} */
  #spare = [];
  #oldest = 0;

  /** @type {(tick: number, machine: Machine) => Snapshot} */
  save(tick, machine) {
    const snapshot = machine.snapshot(this.#kept.get(tick) ?? this.#spare.pop());
    this.#kept.set(tick, snapshot);
    return snapshot;
  }

  /** @param {number} tick one that is saved and not yet forgotten */
  at(tick) {
    return /** @type {Snapshot} */ (this.#kept.get(tick));
  }

  /** @param {number} tick */
  forgetBefore(tick) {
    for (; this.#oldest < tick; this.#oldest++) {
      this.#spare.push(this.at(this.#oldest));
      this.#kept.delete(this.#oldest);
    }
  }
}
