// How a run ended, as assertions for its script, so that a script which no longer gets there
// fails. A frame takes one assertion, so each of the last frames checks one watched variable.

/** @import { Machine } from './machine.js' */

export const ENDING_FRAMES = 64;

// A cart that watches a variable of this name means different things by one
// input when its value differs, so every script pins it on frame 0.
export const VERSION_WATCH = 'generator';

// An assertion has no way to quote a name.
const PLAIN_NAME = /^(?!\s)[^=!<>\p{Cc}]+(?<!\s)$/u;

export class Ending {
  /** @type {Map<number, Map<string, number>>} the watched values after each recent frame */
  #values = new Map();

  /** @param {Machine} machine just updated; only the last ENDING_FRAMES ticks need be noted */
  note({ tick, inspector }) {
    this.#values.set(tick - 1, inspector.values());
    this.#values.delete(tick - 1 - ENDING_FRAMES);
  }

  /**
   * Variables go in the cart's order, from the last frame back. Those that end at 0 may never
   * have been used, so they come last, and are the first left out when frames are few.
   * @param {number} ticks the script's length
   * @returns {Map<number, string>} by frame
   */
  assertions(ticks) {
    const final = [...(this.#values.get(ticks - 1) ?? [])]
      .filter(([name]) => name !== VERSION_WATCH && PLAIN_NAME.test(name))
      .sort(([, a], [, b]) => Number(!a) - Number(!b));
    const assertions = new Map();
    final.forEach(([name], index) => {
      const frame = ticks - 1 - index;
      const value = this.#values.get(frame)?.get(name);
      if (frame > 0 && Number.isFinite(value)) assertions.set(frame, `$${name} == ${value}`);
    });
    return assertions;
  }
}
