// `zx net`: peers on a simulated network, against a run with no rollback.
import { InputError } from '../errors.js';
import { MAX_ROLLBACK } from '../lab/experiment.js';
import { FAULTS } from '../lab/faults.js';
import { netTest } from '../lab/net.js';
import { MAX_INPUT_DELAY } from '../lab/session.js';
import { openExperiment, sameInput } from './open.js';
import { commandLine, explain, finish, readNotes } from './report.js';
import { drive } from './watchdog.js';

/**
 * @typedef {import('./open.js').RunOptions & import('../lab/session.js').Link & {
 *   peers: number, inputDelay: number, netSeed: number, drawEvery: number,
 *   fault?: string, faultTick?: number, log?: boolean }} Options
 */

export const DEFAULT_FAULT_TICK = 120;

// A peer that has confirmed a tick may have been steered by inputs this much later.
const LOOKAHEAD_TICKS = MAX_ROLLBACK + MAX_INPUT_DELAY;

/** @type {(options: Options) => { fault?: string, faultTick?: number }} */
function chosenFault({ fault, faultTick }) {
  if (fault) return { fault, faultTick: faultTick ?? DEFAULT_FAULT_TICK };
  if (faultTick) throw new InputError('--fault-tick needs a --fault');
  return {};
}

/** @type {(cartPath: string, options: Options) => Promise<void>} */
export async function net(cartPath, options) {
  const { peers, latency, jitter, loss, inputDelay, netSeed, drawEvery } = options;
  const { out, json, timeout } = options;
  const network = { peers, latency, jitter, loss, inputDelay, netSeed };
  const { fault, faultTick } = chosenFault(options);
  const party = { least: peers, usual: peers };
  const { cart, experiment } = await openExperiment(cartPath, options, party);
  const { players, ticks } = experiment;

  const steps = netTest(experiment, {
    ...network,
    link: { latency, jitter, loss },
    drawEvery,
    onLog: (line, peer) => options.log && peer === 0 && console.error(line),
    tamper: (live) => fault && faultTick && FAULTS[fault](live.peers[peers - 1], faultTick),
  });
  const { session, desync: found, read } = drive(steps, { timeout, ticks });
  if (fault && !found) {
    const needs = `it needs rollbacks after --fault-tick ${faultTick}`;
    throw new InputError(
      `--fault ${fault} had no effect: ${needs}, so give more ticks, latency or input`,
    );
  }

  /** @param {string} [script] */
  const command = (script) =>
    commandLine(['net', cartPath], {
      ...sameInput(script, options),
      ...network,
      drawEvery,
      fault,
      faultTick,
    });
  const { frames, reference: machine } = session;
  const foundAt = Math.min(ticks, (found?.foundAt ?? 0) + LOOKAHEAD_TICKS);
  const desync =
    found && explain({ ...found, foundAt }, { cart, experiment, machine, out, timeout, command });

  const byPeer = session.peers.map(({ rollbackCount, rollbacks, stalls }) => ({
    rollbacks: rollbackCount,
    depths: rollbacks.slice(1),
    stalls,
  }));
  const link = `${latency} ± ${jitter} ms, ${loss}% loss and input delay ${inputDelay}`;
  const lines = [
    ...(desync ? [] : [`in sync: ${ticks} ticks on ${peers} peers, at ${link}`]),
    ...byPeer.map((peer, index) => peerLine(index + 1, peer, frames)),
  ];
  finish(
    { ok: !desync, ticks, players, ...network, frames, byPeer, desync, notes: readNotes(read) },
    { json, machine, lines },
  );
}

/**
 * @param {number} number
 * @param {{ rollbacks: number, depths: number[], stalls: number }} peer
 * @param {number} frames
 */
const peerLine = (number, { rollbacks, depths, stalls }, frames) =>
  `peer ${number}: ${rollbacks} rollbacks (of depth 1 to ${MAX_ROLLBACK}: ${depths.join(' ')}); ` +
  `stalled for ${stalls} of ${frames} frames`;
