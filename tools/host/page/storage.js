// What the page remembers between visits: settings and the cart's saves. Every tab of
// the game shares them, so each read goes to the browser's storage and each write is
// immediate. If the browser forbids storage, the game still plays and the player is told.
import { MAX_PLAYERS } from '../pad.js';

/**
 * One stored value.
 * @template T
 * @typedef {object} Entry
 * @property {() => T} get the same object until the value changes, so do not alter it
 * @property {(value: unknown) => void} set
 */

/** @param {string | null} text */
function parseJson(text) {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

export class Locker {
  /** @type {Map<string, string>} what the browser refused, which lasts as long as the page */
  #refused = new Map();

  /**
   * @param {string} id the game's
   * @param {() => void} onFailure hears of each value that could not be kept
   */
  constructor(id, onFailure) {
    this.prefix = `zx/${id}/`;
    this.onFailure = onFailure;
    // What another tab has stored is newer than what this one could not.
    addEventListener('storage', ({ key }) => this.#refused.delete(key ?? ''));
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.#refused.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @type {(key: string, text: string) => void} */
  #write(key, text) {
    try {
      localStorage.setItem(key, text);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, text);
      this.onFailure();
    }
  }

  /**
   * A value that is cheap enough to get many times a frame: it is parsed only when it changes.
   * @template T
   * @param {string} name
   * @param {(stored: any) => T} parse is given null if the value is missing or damaged
   * @returns {Entry<T>}
   */
  entry(name, parse) {
    const key = this.prefix + name;
    /** @type {{ text: string | null, value: T } | undefined} */
    let last;
    return {
      get: () => {
        const text = this.#read(key);
        if (last?.text !== text) last = { text, value: parse(parseJson(text)) };
        return last.value;
      },
      set: (value) => this.#write(key, JSON.stringify(value)),
    };
  }

  /** @returns {import('../zx/saves.js').SaveStore} */
  saves() {
    const slots = Array.from({ length: MAX_PLAYERS }, (_, rank) =>
      this.entry(`save${rank}`, (bytes) =>
        Array.isArray(bytes) ? Uint8Array.from(bytes) : undefined,
      ),
    );
    return {
      get: (rank) => slots[rank].get(),
      set: (rank, record) => slots[rank].set([...record]),
      delete: (rank) => slots[rank].set(null),
    };
  }
}
