// The console's generator: PCG-XSH-RR with 64 bits of state. The console never
// seeds it, so every boot draws 0, 602bf3fd, e823a24e and so on.

/** @import { Calls } from './context.js' */

const MULTIPLIER = 6364136223846793005n;
const INCREMENT = 1442695040888963407n;

/**
 * @param {BigUint64Array} state one word
 * @param {boolean} seedRandom also offer `seed_random`, which the console lacks
 * @returns {Calls}
 */
export function randomCalls(state, seedRandom) {
  const next = () => {
    const old = state[0];
    state[0] = old * MULTIPLIER + INCREMENT;
    const mixed = Number(BigInt.asUintN(32, ((old >> 18n) ^ old) >> 27n));
    const rotation = Number(old >> 59n);
    return ((mixed >>> rotation) | (mixed << -rotation)) >>> 0;
  };
  const unit = () => Math.fround(next() / 2 ** 32);

  /** @type {Calls} */
  const calls = {
    random: next,
    random_f32: unit,
    // An empty range draws nothing.
    random_range: (min, max) => (min >= max ? min : min + (next() % (max - min))),
    random_f32_range: (min, max) =>
      min >= max ? min : min + Math.fround(unit() * Math.fround(max - min)),
  };
  if (seedRandom) {
    calls.seed_random = (seed) => {
      state[0] = BigInt(seed >>> 0);
    };
  }
  return calls;
}
