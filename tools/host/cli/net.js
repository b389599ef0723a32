// `zx net`: peers on a simulated network, against a run with no rollback.
import { InputError } from '../errors.js';
import { FAULTS } from '../lab/faults.js';
import { netTest } from '../lab/net.js';
import { MAX_INPUT_DELAY } from '../lab/session.js';
import { MAX_ROLLBACK } from '../lab/sync.js';
import { openExperiment } from './open.js';
import { commandLine, explain, finish } from './report.js';
import { drive } from './watchdog.js';

/**
 * @typedef {import('./open.js').RunOptions & import('../lab/session.js').Link & {
 *   peers: number, inputDelay: number, netSeed: number, drawEvery: number,
 *   fault?: string, faultTick: number, log?: boolean }} Options
 */

// A peer that has confirmed a tick may have been steered by inputs this much later.
const LOOKAHEAD_TICKS = MAX_ROLLBACK + MAX_INPUT_DELAY;

/** @param {import('../lab/peer.js').Peer} peer */
const statistics = ({ rollbacks, stalls }) => ({
  rollbacks: rollbacks.reduce((sum, count) => sum + count),
  depths: rollbacks.slice(1),
  stalls,
});

/** @type {(cartPath: string, options: Options) => Promise<void>} */
export async function net(cartPath, options) {
  const { peers, latency, jitter, loss, inputDelay, netSeed, drawEvery, fault, faultTick } =
    options;
  const { out, json, timeout, seedRandom, ignoreStack } = options;
  const { cart, experiment } = await openExperiment(cartPath, options, {
    least: peers,
    usual: peers,
  });
  const { players, ticks } = experiment;
  const network = { peers, latency, jitter, loss, inputDelay, netSeed };
  const found = drive(
    netTest(experiment, {
      ...network,
      link: { latency, jitter, loss },
      drawEvery,
      onLog: options.log ? (line, peer) => peer || console.error(line) : undefined,
      tamper: (session) => fault && FAULTS[fault](session.peers[peers - 1], faultTick),
    }),
    { timeout, ticks },
  );
  if (fault && !found.desync) {
    throw new InputError(
      `--fault ${fault} had no effect: it needs rollbacks after --fault-tick ${faultTick}, so give more ticks, latency or input`,
    );
  }

  /** @param {string} [replay] */
  const command = (replay) => {
    const input = replay ? { replay } : { seed: options.seed, ticks, players };
    const bug = fault && { fault, faultTick };
    return commandLine(['net', cartPath], {
      ...input,
      ...network,
      drawEvery,
      ...bug,
      ignoreStack,
      seedRandom,
    });
  };
  const { frames, reference: machine } = found.session;
  const foundAt = Math.min(ticks, (found.desync?.foundAt ?? 0) + LOOKAHEAD_TICKS);
  const desync =
    found.desync &&
    explain({ ...found.desync, foundAt }, { cart, experiment, machine, out, command });
  const byPeer = found.session.peers.map(statistics);
  const lines = byPeer.map(
    ({ rollbacks, depths, stalls }, index) =>
      `peer ${index + 1}: ${rollbacks} rollbacks (of depth 1 to ${MAX_ROLLBACK}: ${depths.join(' ')}); stalled for ${stalls} of ${frames} frames`,
  );
  if (!desync)
    lines.unshift(
      `in sync: ${ticks} ticks on ${peers} peers, at ${latency} ± ${jitter} ms, ${loss}% loss and input delay ${inputDelay}`,
    );
  finish(
    { ok: !desync, ticks, players, ...network, frames, byPeer, desync },
    { json, machine, lines },
  );
}
