// `zx diff`: brings a real desync into the lab, from two peers' logs.
import { decode } from 'whatwg-encoding';

import { diffTraces } from '../lab/diff.js';
import { Trace } from '../lab/trace.js';
import { readBytes, readCart, readScript } from './files.js';
import { commandLine, explain, finish } from './report.js';
import { drive } from './watchdog.js';

export const MAX_LOG_BYTES = 256 * 1024 * 1024;

/**
 * Drivers write to a player's output too, in any encoding, and only the trace's lines matter.
 * PowerShell saves that output as UTF-16.
 * @param {string} path
 */
const readTrace = async (path) =>
  new Trace(decode(Buffer.from(await readBytes(path, MAX_LOG_BYTES)), 'UTF-8'), path);

/**
 * @param {string} cartPath
 * @param {string} firstLog
 * @param {string} secondLog
 * @param {import('./open.js').CommonOptions & { out: string, saves?: string }} options
 */
export async function diff(cartPath, firstLog, secondLog, options) {
  const { out, json, timeout, seedRandom } = options;
  const cart = await readCart(cartPath, { seedRandom });
  const traces = [await readTrace(firstLog), await readTrace(secondLog)];
  const saves = options.saves ? (await readScript(options.saves)).saves : undefined;
  const found = drive(diffTraces({ module: cart.module, saves, seedRandom }, traces), { timeout });
  const { compared, experiment, machine } = found;
  const replayed = experiment.ticks;

  /** @param {string} [script] */
  const command = (script) =>
    commandLine(script ? ['replay', cartPath, script] : ['diff', cartPath, firstLog, secondLog], {
      saves: script ? undefined : options.saves,
      seedRandom,
    });
  const desync =
    found.desync && explain(found.desync, { cart, experiment, machine, out, timeout, command });
  const logs = traces.map(({ name, localMask, resimulated, slips }) => ({
    name,
    localMask,
    resimulated,
    slips: slips.length,
  }));
  const extent = `compared the hashes of ${compared} ticks, and replayed ${replayed} from power-on`;
  const lines = [desync ? extent : `in sync: ${extent}`];
  for (const { name, resimulated, slips } of logs) {
    lines.push(
      `${name}: ${resimulated} cancelled predictions; ${slips} rollbacks gained no ground`,
    );
  }
  const notes = [];
  if (found.readAt) {
    notes.push(
      `with every player local, the cart reads a save by tick ${found.readAt}. Logs do not hold saves, so ` +
        'from there they are compared only with each other; --saves takes them from a script',
    );
  } else if (replayed < found.lastTick) {
    lines.push(`A log lacks the inputs of tick ${replayed + 1}, so the replay ends there.`);
  }
  finish({ ok: !desync, compared, replayed, logs, desync, notes }, { json, machine, lines });
}
