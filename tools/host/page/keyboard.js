// One keyboard, shared by up to four players. A key belongs to at most one
// input of one player, and is known by its place (KeyboardEvent.code).
import { MAX_PLAYERS } from '../pad.js';
import { INPUTS } from './inputs.js';

// Enough for a double tap inside one slow frame; more would only be lag.
const MAX_QUEUED_CHANGES = 4;

export class Keyboard {
  /** @type {Record<string, string>[]} for each player, the key of each input */
  bindings = [];

  /** @type {Map<string, { seen: boolean, changes: number }>} */
  #keys = new Map();

  /** @param {any} [remembered] earlier `bindings`; anything else gives the defaults */
  constructor(remembered) {
    this.reset();
    if (!Array.isArray(remembered) || remembered.length !== MAX_PLAYERS) return;
    this.bindings = remembered.map((keys) =>
      Object.fromEntries(
        Object.keys(INPUTS).flatMap((id) =>
          typeof keys?.[id] === 'string' ? [[id, keys[id]]] : [],
        ),
      ),
    );
  }

  reset() {
    this.bindings = Array.from({ length: MAX_PLAYERS }, (_, player) =>
      Object.fromEntries(
        Object.entries(INPUTS).flatMap(([id, { keys }]) =>
          keys[player] ? [[id, keys[player]]] : [],
        ),
      ),
    );
  }

  /**
   * @param {string} code
   * @returns {{ player: number, input: string } | undefined}
   */
  owner(code) {
    for (const [player, keys] of this.bindings.entries()) {
      const input = Object.keys(keys).find((id) => keys[id] === code);
      if (input) return { player, input };
    }
    return undefined;
  }

  /**
   * Gives an input a key, or none. The key's last owner gets the input's old key.
   * @type {(player: number, input: string, code: string | undefined) => void}
   */
  bind(player, input, code) {
    const owner = code && this.owner(code);
    if (owner) this.#assign(owner.player, owner.input, this.bindings[player][input]);
    this.#assign(player, input, code);
  }

  /** @type {(player: number, input: string, code: string | undefined) => void} */
  #assign(player, input, code) {
    if (code) this.bindings[player][input] = code;
    else delete this.bindings[player][input];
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
