// What each group of ZX calls is given by the machine, and what it gives back.

/**
 * @typedef {object} Context
 * @property {number} players
 * @property {number} localMask one bit for each player at this machine
 * @property {(address: number, length: number) => Uint8Array | null} bytes
 *   a live view of cart memory, or null if the range leaves it
 * @property {(address: number, length: number) => Uint8Array | null} copy
 *   the same bytes, to keep and never to change, since machines may share them
 * @property {(message: string) => void} warn for what the console logs and survives
 */

/**
 * Import functions by name. Wasm hands over every i32 as signed.
 * @typedef {Record<string, (...args: number[]) => number | bigint | boolean | void>} Calls
 */

export {};
