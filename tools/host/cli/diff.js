// `zx diff`: brings a real desync into the lab, from two peers' logs.
import { diffTraces } from '../lab/diff.js';
import { parseTrace } from '../lab/trace.js';
import { readCart, readText } from './files.js';
import { commandLine, explain, finish } from './report.js';
import { drive } from './watchdog.js';

export const MAX_LOG_BYTES = 256 * 1024 * 1024;

/**
 * @param {string} cartPath
 * @param {string} firstLog
 * @param {string} secondLog
 * @param {import('./open.js').CommonOptions & { out: string }} options
 */
export async function diff(cartPath, firstLog, secondLog, { out, json, timeout, seedRandom }) {
  const cart = await readCart(cartPath, { seedRandom });
  const traces = [];
  for (const path of [firstLog, secondLog])
    traces.push(parseTrace(await readText(path, MAX_LOG_BYTES), path));
  const found = drive(diffTraces({ module: cart.module, seedRandom }, traces), { timeout });
  const { compared, replayed, experiment, machine } = found;

  /** @param {string} [script] */
  const command = (script) =>
    commandLine(script ? ['replay', cartPath, script] : ['diff', cartPath, firstLog, secondLog], {
      seedRandom,
    });
  const desync = found.desync && explain(found.desync, { cart, experiment, machine, out, command });
  const logs = traces.map(({ name, localMask, resimulated, slips }) => ({
    name,
    localMask,
    resimulated,
    slips: slips.length,
  }));
  const lines = [
    `${desync ? '' : 'in sync: '}compared the hashes of ${compared} ticks, and replayed ${replayed} from power-on`,
    ...logs.map(
      (log) =>
        `${log.name}: ${log.resimulated} cancelled predictions; ${log.slips} rollbacks gained no ground`,
    ),
  ];
  if (replayed < (desync?.tick ?? compared)) {
    lines.push(
      `The logs lack the inputs of tick ${replayed + 1}, so later ticks cannot be replayed. Start tracing sooner.`,
    );
  }
  finish({ ok: !desync, compared, replayed, logs, desync }, { json, machine, lines });
}
