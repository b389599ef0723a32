// Turns a command's arguments into a cart and its input.
import { InputError } from '../errors.js';
import { labMachine } from '../lab/experiment.js';
import { Playback } from '../lab/playback.js';
import { randomInput } from '../lab/random-input.js';
import { scriptInput } from '../script.js';
import { readCart, readScript } from './files.js';
import { drive } from './watchdog.js';

export const DEFAULT_TICKS = 3600;

/**
 * @typedef {{ timeout: number, seedRandom?: boolean, json?: boolean }} CommonOptions
 *
 * @typedef {CommonOptions & { replay?: string, seed: number, ticks?: number, players?: number,
 *   ignoreStack?: boolean, out: string }} RunOptions
 */

/**
 * Reads a script, and refuses it if its assertion on frame 0 fails on this cart.
 * @param {{ module: WebAssembly.Module }} cart
 * @param {string} path
 * @param {CommonOptions} options
 */
export async function openScript({ module }, path, { timeout, seedRandom }) {
  const script = await readScript(path);
  function* firstFrame() {
    const machine = labMachine({ players: script.players, saves: script.saves, seedRandom }).start(
      module,
    );
    yield 1;
    new Playback(machine, script).step();
  }
  if (script.frames.get(0)?.assert) drive(firstFrame(), { timeout });
  if ([...script.frames].some(([f, entry]) => entry.action || entry.snap || (f && entry.assert))) {
    console.error('note: only `replay` acts on snap, action and assertions after frame 0');
  }
  return script;
}

/**
 * @param {string} cartPath
 * @param {RunOptions} options
 * @param {{ least: number, usual: number }} party the players that a run needs, and has by default
 */
export async function openExperiment(cartPath, options, party) {
  const { seed, seedRandom, ignoreStack } = options;
  const cart = await readCart(cartPath, { seedRandom });
  const script =
    options.replay === undefined ? undefined : await openScript(cart, options.replay, options);
  const least = Math.max(party.least, script?.players ?? 1);
  const players = options.players ?? (script ? least : party.usual);
  if (players < least) {
    throw new InputError(`--players ${players} is too few: this run needs ${least}`);
  }
  if (ignoreStack && !cart.stackBytes) {
    throw new InputError(
      `${cartPath}: --ignore-stack needs a cart whose stack is lowest in memory`,
    );
  }

  /** @type {import('../lab/experiment.js').Experiment} */
  const experiment = {
    module: cart.module,
    players,
    saves: script?.saves,
    seedRandom,
    ticks: options.ticks ?? script?.length ?? DEFAULT_TICKS,
    inputs: () => (script ? scriptInput(script) : randomInput(seed, players)),
    compareFrom: ignoreStack ? cart.stackBytes : 0,
  };
  return { cart, experiment };
}

/**
 * The options that give a run its input again: from a script, or else as it was given.
 * @type {(script: string | undefined, options: RunOptions) => Record<string, any>}
 */
export function sameInput(script, { replay, seed, ticks, players, ignoreStack, seedRandom }) {
  const given = replay ? { replay, ticks, players } : { seed, ticks, players };
  return { ...(script ? { replay: script } : given), ignoreStack, seedRandom };
}
