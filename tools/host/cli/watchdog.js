// Runs the lab's work, showing progress and stopping a cart that never returns,
// which would hang the console for ever.
import { Script, createContext } from 'node:vm';

import { CartFault } from '../errors.js';

// A watch costs a thread, so each covers as many steps as fit in this time.
const BATCH_MS = 50;
const PROGRESS_MS = process.stderr.isTTY ? 500 : 10_000;

const script = new Script('work()');
const context = createContext({ work: undefined });

/**
 * @template T
 * @param {Generator<number, T>} steps yields each tick before it runs
 * @param {{ timeout: number, ticks?: number }} limits a step's seconds, and the ticks expected
 * @returns {T}
 */
export function drive(steps, { timeout, ticks }) {
  let tick = 0;
  let shownMs = performance.now();
  let shown = false;
  const batch = () => {
    const endMs = performance.now() + BATCH_MS;
    for (;;) {
      const step = steps.next();
      if (!step.done) tick = step.value;
      if (step.done || performance.now() > endMs) return step;
    }
  };
  try {
    for (;;) {
      context.work = batch;
      const step = script.runInContext(context, { timeout: Math.ceil(timeout * 1000) + BATCH_MS });
      if (step.done) return step.value;
      if (performance.now() < shownMs + PROGRESS_MS) continue;
      [shownMs, shown] = [performance.now(), true];
      const progress = `tick ${tick}${ticks ? ` of ${ticks}` : ''}`;
      process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${progress}` : `${progress}\n`);
    }
  } catch (error) {
    if (/** @type {any} */ (error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CartFault(`the cart did not return within ${timeout} s at tick ${tick}`);
  } finally {
    if (shown && process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
