// Turns a display's frames, at any rate, into 60 ticks a second.
import { TICKS_PER_SECOND } from '../machine.js';

// After a longer stall the game loses time, as on the console, and does not race.
const MAX_CATCH_UP_TICKS = 6;

// How far the game may run ahead or behind before a tick is dropped or added.
// Over half a tick, so that jitter cannot make a 60 Hz display alternate 0 and 2.
const SLACK_TICKS = 0.75;

export class Clock {
  /** @type {number | undefined} */
  #lastMs;
  #owed = 0;

  /**
   * @param {number} nowMs this frame's time
   * @returns {number} how many ticks to run in it
   */
  ticksDue(nowMs) {
    const gap = ((nowMs - (this.#lastMs ?? nowMs)) * TICKS_PER_SECOND) / 1000;
    const passed = Math.min(gap, MAX_CATCH_UP_TICKS);
    this.#lastMs = nowMs;
    let ticks = Math.floor(passed + 1 - SLACK_TICKS);
    this.#owed += passed - ticks;
    if (Math.abs(this.#owed) > SLACK_TICKS) {
      const correction = Math.sign(this.#owed);
      ticks += correction;
      this.#owed -= correction;
    }
    return ticks;
  }
}
