// One keyboard, shared by up to four players. A key belongs to at most one
// input of one player, and is known by its place (KeyboardEvent.code).
import { MAX_PLAYERS } from '../pad.js';
import { INPUTS, cleanBindings, ownerOf, rebind } from './inputs.js';

/** @import { Bindings } from './inputs.js' */

// Enough for a double tap inside one slow frame; more would only be lag.
const MAX_QUEUED_CHANGES = 4;

// The browser needs these for its own shortcuts and for moving about the page.
export const RESERVED_KEYS = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|$)/;

/** @type {() => Bindings[]} */
const defaultBindings = () =>
  Array.from({ length: MAX_PLAYERS }, (_, player) =>
    Object.fromEntries(
      Object.entries(INPUTS).flatMap(([id, { keys }]) =>
        keys[player] ? [[id, keys[player]]] : [],
      ),
    ),
  );

/** @type {(stored: any) => Bindings[]} */
const parseBindings = (stored) =>
  Array.isArray(stored) && stored.length === MAX_PLAYERS
    ? stored.map(cleanBindings)
    : defaultBindings();

export class Keyboard {
  /** @type {Map<string, { seen: boolean, changes: number }>} */
  #keys = new Map();

  /** @param {import('./storage.js').Locker} locker */
  constructor(locker) {
    this.stored = locker.entry('keys', parseBindings);
  }

  /** For each player, the key of each input. */
  get bindings() {
    return this.stored.get();
  }

  reset() {
    this.stored.set(null);
  }

  /** @param {string} code */
  owner(code) {
    return ownerOf(this.bindings, code);
  }

  /**
   * Gives an input a key, or none, as rebind() does.
   * @param {number} player
   * @param {string} input
   * @param {string | undefined} code
   */
  bind(player, input, code) {
    const bindings = structuredClone(this.bindings);
    const owner = rebind(bindings, player, input, code);
    this.stored.set(bindings);
    return owner;
  }

  /**
   * Notes a key going down or up. Each change gets a tick of its own, so a tap
   * that begins and ends between two ticks still counts.
   * @type {(code: string, down: boolean) => void}
   */
  change(code, down) {
    const key = this.#keys.get(code) ?? { seen: false, changes: 0 };
    const isDown = key.seen !== (key.changes % 2 === 1);
    if (isDown === down) return;
    key.changes += key.changes < MAX_QUEUED_CHANGES ? 1 : -1;
    this.#keys.set(code, key);
  }

  /** For when the page can no longer hear keys go up. */
  releaseAll() {
    this.#keys.clear();
  }

  /**
   * Call once a tick.
   * @returns {string[][]} for each player, the inputs that are held
   */
  sample() {
    for (const key of this.#keys.values()) {
      if (!key.changes) continue;
      key.changes--;
      key.seen = !key.seen;
    }
    return this.bindings.map((keys) =>
      Object.keys(keys).filter((input) => this.#keys.get(keys[input])?.seen),
    );
  }
}
