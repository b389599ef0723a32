// `zx sync`: the sync test, with a rollback at every tick.
import { syncTest } from '../lab/sync.js';
import { TICKS_PER_SECOND } from '../machine.js';
import { openExperiment, sameInput } from './open.js';
import { commandLine, explain, finish, readNotes } from './report.js';
import { drive } from './watchdog.js';

/**
 * @param {string} cartPath
 * @param {import('./open.js').RunOptions & { depth: number, drawAll?: boolean }} options
 */
export async function sync(cartPath, options) {
  const { depth, drawAll, out, json, timeout } = options;
  const { cart, experiment } = await openExperiment(cartPath, options, { least: 1, usual: 2 });
  const { players, ticks } = experiment;
  const startMs = performance.now();
  const found = drive(syncTest({ ...experiment, drawAll }, depth), { timeout, ticks });
  const speed = Math.round((ticks * 1000) / TICKS_PER_SECOND / (performance.now() - startMs));
  const { machine } = found;

  if (!found.desync) {
    const lines = [
      `in sync: ${ticks} ticks, ${players}-player, rolling back ${depth} at each (${speed}x real time)`,
    ];
    if (players === 1) lines.push('One player is always local: use --players 2 to test that too.');
    const notes = readNotes(found.read);
    return finish({ ok: true, ticks, players, depth, speed, notes }, { json, machine, lines });
  }
  /** @param {string} [script] */
  const command = (script) =>
    commandLine(['sync', cartPath], { ...sameInput(script, options), depth, drawAll: true });
  const desync = explain(found.desync, { cart, experiment, machine, out, timeout, command });
  finish({ ok: false, players, depth, desync }, { json, machine, lines: [] });
}
