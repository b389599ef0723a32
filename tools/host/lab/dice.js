// Seeded random numbers for the lab, so that every run can be repeated.

/**
 * @param {number} seed
 * @returns {(limit: number) => number} a whole number from 0 to just under the limit
 */
export function dice(seed) {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let x = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return Math.floor((((x ^ (x >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}
