// Stops a cart that never returns, which would hang the console for ever.
import { Script, createContext } from 'node:vm';

import { CartFault } from '../errors.js';

const script = new Script('work()');
const context = createContext({ work: undefined });

/**
 * Runs some work on a machine. A watch costs a thread, so give it a frame or more at a time.
 * @template T
 * @param {import('../machine.js').Machine} machine
 * @param {number} seconds
 * @param {() => T} work
 * @returns {T}
 */
export function watched(machine, seconds, work) {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if (/** @type {any} */ (error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CartFault(`the cart did not return within ${seconds} s at tick ${machine.tick}`);
  }
}
