// Plays a script from power-on, as `replay`, `shot` and `wav` do.
import { drive } from './watchdog.js';

/**
 * @param {object} run
 * @param {import('../machine.js').Machine} run.machine not yet started
 * @param {WebAssembly.Module} run.module
 * @param {import('../script.js').Script} run.script
 * @param {number} run.timeout
 * @param {(frame: number) => void} runFrame updates the machine once, and may draw and sound it
 */
export function playScript({ machine, module, script, timeout }, runFrame) {
  function* frames() {
    machine.start(module);
    while (machine.tick < script.length && !machine.quitRequested) {
      yield machine.tick + 1;
      runFrame(machine.tick);
    }
  }
  drive(frames(), { timeout, ticks: script.length });
}
