// What every run in the lab starts from: a cart, a party and their input.
import { Machine } from '../machine.js';

/** How many ticks the console runs ahead of the inputs that it has heard. */
export const MAX_ROLLBACK = 8;

/**
 * @typedef {object} Experiment
 * @property {WebAssembly.Module} module
 * @property {number} players
 * @property {number} ticks
 * @property {() => Iterator<Uint8Array, never>} inputs the same ones, each time it is called
 * @property {ReadonlyMap<number, Uint8Array>} [saves] what each slot holds at power-on
 * @property {boolean} [seedRandom]
 * @property {number} [compareFrom] the first address that counts
 * @property {boolean} [drawAll] every twin of the sync test draws every tick
 */

/**
 * A machine that has yet to start, and keeps no pictures. It has its own copy of the saves.
 * @param {Pick<Experiment, 'players' | 'saves' | 'seedRandom'>} experiment
 * @param {import('../machine.js').MachineOptions} [options]
 */
export const labMachine = ({ players, saves, seedRandom }, options) =>
  new Machine({ players, saves: new Map(saves), seedRandom, blind: true, ...options });

/**
 * Boots machines a step at a time, so that a watchdog times each init() alone.
 * @type {(machines: Machine[], module: WebAssembly.Module) => Generator<number, void>}
 */
export function* startAll(machines, module) {
  for (const machine of machines) {
    yield 0;
    machine.start(module);
  }
}
