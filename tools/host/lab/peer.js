// One console in a netplay session. It runs ahead on a guess that each remote
// player keeps their last input, and rolls back when it hears otherwise.
import { PAD_BYTES, joinPads, padOf } from '../pad.js';
import { History, sameItems } from './compare.js';
import { MAX_ROLLBACK } from './experiment.js';

/** @import { Machine } from '../machine.js' */

// More than two peers can be apart, with the longest input delay and rollback.
export const RING_TICKS = 64;

/** @type {(from: Uint8Array, to: Uint8Array, player: number) => void} */
export function copyPad(from, to, player) {
  for (let i = player * PAD_BYTES; i < (player + 1) * PAD_BYTES; i++) to[i] = from[i];
}

/** A tick's input for each of the last RING_TICKS ticks; tick 0's is idle. */
export class InputRing {
  #slots = Array.from({ length: RING_TICKS }, () => joinPads());

  /** @param {number} tick */
  at(tick) {
    return this.#slots[tick % RING_TICKS];
  }
}

export class Peer {
  /** The session's count of ticks run. A faulty host lets the machine's differ. */
  tick = 0;
  history = new History();
  /** How many rollbacks there have been of each depth. */
  rollbacks = Array(MAX_ROLLBACK + 1).fill(0);
  /** Frames spent waiting, with MAX_ROLLBACK ticks unconfirmed. */
  stalls = 0;

  #heard = new InputRing();
  #used = new InputRing();
  #firstWrong = Infinity;

  /** @param {Machine} machine booted */
  constructor(machine) {
    this.machine = machine;
    /** @type {number[]} for each player, the last tick whose input is known here */
    this.known = Array(machine.context.players).fill(0);
    this.history.save(0, machine);
  }

  /** The last tick that no rollback can change. */
  get confirmed() {
    return Math.min(this.tick, this.#firstWrong - 1, ...this.known);
  }

  get rollbackCount() {
    return this.rollbacks.reduce((sum, count) => sum + count);
  }

  get mustWait() {
    return this.tick - Math.min(...this.known) >= MAX_ROLLBACK;
  }

  /**
   * Takes a player's next input, from a pad or from the network.
   * @type {(player: number, input: Uint8Array) => void}
   */
  hear(player, input) {
    const tick = ++this.known[player];
    copyPad(input, this.#heard.at(tick), player);
    if (tick > this.tick || tick >= this.#firstWrong) return;
    if (!sameItems(padOf(this.#used.at(tick), player), padOf(input, player)))
      this.#firstWrong = tick;
  }

  /** Re-simulates from the first wrong guess, if there was one. Returns how many ticks it ran. */
  correct() {
    if (this.#firstWrong > this.tick) return 0;
    const depth = this.tick - this.#firstWrong + 1;
    this.rollbacks[depth]++;
    this.restore(this.#firstWrong - 1);
    for (let tick = this.#firstWrong; tick <= this.tick; tick++) this.#simulate(tick);
    this.#firstWrong = Infinity;
    return depth;
  }

  advance() {
    this.#simulate(++this.tick);
  }

  /** @param {number} tick */
  restore(tick) {
    this.machine.restore(this.history.at(tick));
  }

  /** @param {number} tick */
  #simulate(tick) {
    const input = this.#used.at(tick);
    for (let player = 0; player < this.known.length; player++) {
      copyPad(this.#heard.at(Math.min(tick, this.known[player])), input, player);
    }
    this.machine.update(input);
    this.history.save(tick, this.machine);
  }
}
