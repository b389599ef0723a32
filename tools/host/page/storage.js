// What the page remembers between visits: settings and the cart's saves. If the
// browser forbids storage, the game still plays and the player is told.

export class Locker {
  /**
   * @param {string} id the game's
   * @param {() => void} onFailure hears of each value that could not be kept
   */
  constructor(id, onFailure) {
    this.prefix = `zx/${id}/`;
    this.onFailure = onFailure;
  }

  /**
   * @param {string} key
   * @returns {any} undefined if it is missing or damaged
   */
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** @type {(key: string, value: unknown) => void} */
  write(key, value) {
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
    } catch {
      this.onFailure();
    }
  }

  /** @returns {import('../zx/saves.js').SaveStore} */
  saves() {
    return {
      get: (rank) => {
        const record = this.read(`save${rank}`);
        return Array.isArray(record) ? Uint8Array.from(record) : undefined;
      },
      set: (rank, record) => this.write(`save${rank}`, [...record]),
      delete: (rank) => this.write(`save${rank}`, null),
    };
  }
}
