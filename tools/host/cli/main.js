// The command line behind tools/zx. Each command is one module beside this one.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';

import { MAX_CART_BYTES } from '../cart.js';
import { CartFault, InputError } from '../errors.js';
import { FAULTS } from '../lab/faults.js';
import { MAX_INPUT_DELAY } from '../lab/session.js';
import { MAX_ROLLBACK } from '../lab/sync.js';
import { MAX_PLAYERS } from '../pad.js';
import { MAX_FRAMES, MAX_SCRIPT_BYTES } from '../script.js';
import { MAX_LOG_BYTES, diff } from './diff.js';
import { net } from './net.js';
import { DEFAULT_TICKS } from './open.js';
import { page } from './page.js';
import { replay } from './replay.js';
import { EXIT_FAILED } from './report.js';
import { shot } from './shot.js';
import { sync } from './sync.js';
import { MAX_WAV_MINUTES, wav } from './wav.js';

const EXIT_BAD_INPUT = 2;
const MAX_TIMEOUT_SECONDS = 3600;
const MAX_TICKS = 100_000_000;
const MAX_SEED = 2 ** 32 - 1;
const MAX_DELAY_MS = 2000;
const MAX_LOSS_PERCENT = 90;

const FOOTER = `
Limits: a cart of ${MAX_CART_BYTES >> 20} MiB; a script of ${MAX_SCRIPT_BYTES >> 20} MiB and ${MAX_FRAMES.toLocaleString('en')} frames; a log of ${MAX_LOG_BYTES >> 20} MiB; ${MAX_WAV_MINUTES} minutes of sound.
Exit status: 0 done or in sync; ${EXIT_FAILED} a desync, a failed assertion, or the cart trapped or hung; ${EXIT_BAD_INPUT} bad usage or input.`;

const SCRIPT_EXAMPLE = `
A script is the console's replay format. Inputs last for one frame:

  console = "zx"
  frames = [{ f = 10, p1 = "right+a" }, { f = 90, screenshot = true, assert = "$floor == 1" }]`;

/** @param {string} text */
function parseSeconds(text) {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}

/**
 * @param {string} flags
 * @param {string} description
 * @param {{ min?: number, max: number, usual?: number, whole?: boolean }} range
 */
function numeric(flags, description, { min = 0, max, usual, whole = true }) {
  return new Option(flags, description).default(usual).argParser((text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number, ${min} to ${max}.`);
  });
}

const program = new Command('zx')
  .description('Runs any raw Nethercore ZX cart on the reference host, and finds its desyncs.')
  .addHelpText('afterAll', FOOTER)
  .exitOverride();

/** @type {(name: string, description: string) => Command} */
const cartCommand = (name, description) =>
  program
    .command(name)
    .description(description)
    .argument('<cart>', 'a raw .wasm')
    .option('--seed-random', 'offer seed_random, which the console lacks');

/** @type {typeof cartCommand} */
const runCommand = (name, description) =>
  cartCommand(name, description).option(
    '--timeout <seconds>',
    'the longest that init or one frame may take',
    parseSeconds,
    5,
  );

/** @type {typeof cartCommand} */
const reportCommand = (name, description) =>
  runCommand(name, description).option('--json', 'print the result as JSON');

/** @type {typeof cartCommand} */
const desyncCommand = (name, description) =>
  reportCommand(name, description).option(
    '--out <file>',
    'the script that leads to a desync; a name in use gets a number',
    'desync.ncrs',
  );

/** @type {typeof cartCommand} */
const experimentCommand = (name, description) =>
  desyncCommand(name, description)
    .option('--replay <file>', 'take the input from a .ncrs script')
    .addOption(
      numeric('--seed <n>', 'or play at random', { max: MAX_SEED, usual: 1 }).conflicts('replay'),
    )
    .addOption(
      numeric('--ticks <n>', `how long (default: the script's length, or ${DEFAULT_TICKS})`, {
        min: 1,
        max: MAX_TICKS,
      }),
    )
    .addOption(
      numeric('--players <1-4>', "how many (default: the script's, or one a peer, or 2)", {
        min: 1,
        max: MAX_PLAYERS,
      }),
    )
    .option('--ignore-stack', 'leave dead stack out of the comparison');

experimentCommand('sync', 'roll back at every tick, and vary all that must not matter')
  .addOption(
    numeric('--depth <1-8>', 'how far each rollback goes', {
      min: 1,
      max: MAX_ROLLBACK,
      usual: MAX_ROLLBACK,
    }),
  )
  .option('--draw-all', 'every twin draws every tick, not by turns: slower, but misses nothing')
  .action(sync);

experimentCommand('net', 'run peers on a simulated network, against a run with no rollback')
  .addOption(numeric('--peers <2-4>', 'how many consoles', { min: 2, max: MAX_PLAYERS, usual: 2 }))
  .addOption(numeric('--latency <ms>', 'one way', { max: MAX_DELAY_MS, usual: 80, whole: false }))
  .addOption(
    numeric('--jitter <ms>', 'added to or taken from each packet', {
      max: MAX_DELAY_MS,
      usual: 20,
      whole: false,
    }),
  )
  .addOption(
    numeric('--loss <percent>', 'of packets', { max: MAX_LOSS_PERCENT, usual: 5, whole: false }),
  )
  .addOption(
    numeric('--input-delay <ticks>', "the console's; a lobby's is 2", {
      max: MAX_INPUT_DELAY,
      usual: 0,
    }),
  )
  .addOption(
    numeric('--net-seed <n>', 'seeds the jitter and the loss', { max: MAX_SEED, usual: 1 }),
  )
  .addOption(
    numeric('--draw-every <frames>', 'call render() less often, for speed', {
      min: 1,
      max: MAX_TICKS,
      usual: 1,
    }),
  )
  .addOption(
    new Option('--fault <bug>', "give the last peer's host a bug").choices(Object.keys(FAULTS)),
  )
  .addOption(numeric('--fault-tick <n>', 'from when', { min: 1, max: MAX_TICKS, usual: 120 }))
  .option('--log', "print the cart's log of confirmed ticks on standard error")
  .action(net);

desyncCommand('diff', "find the first bad tick, and the wrong peer, in two peers' traces")
  .argument('<a.log>', "one player's log, with tracing on")
  .argument('<b.log>', "another's, from the same session")
  .action(diff);

reportCommand('replay', "play a script, with its assertions on the cart's watched variables")
  .argument('<script>', 'a .ncrs')
  .addHelpText('after', SCRIPT_EXAMPLE)
  .action(replay);

runCommand('shot', 'play a script headless and write a PNG of each marked frame')
  .requiredOption('--replay <file>', 'the .ncrs script')
  .requiredOption('--out <dir>', 'the folder for frame-NNNNNN.png')
  .addHelpText(
    'after',
    `\nThe cart's log goes to standard output, and all else to standard error.${SCRIPT_EXAMPLE}`,
  )
  .action(shot);

reportCommand('wav', 'play a script headless and write its sound')
  .requiredOption('--replay <file>', 'the .ncrs script')
  .requiredOption('--out <file>', 'the .wav to write')
  .action(wav);

cartCommand('page', 'bundle a cart into one HTML page that plays it')
  .requiredOption('--controls <file>', 'the title and control labels, as in cart/controls.json')
  .requiredOption('--out <file>', 'the page to write')
  .action(page);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT_BAD_INPUT;
  } else if (error instanceof InputError || error instanceof CartFault) {
    console.error(error.message.replace(/^/gm, 'zx: '));
    if (program.commands.some((command) => command.opts().json)) {
      console.log(JSON.stringify({ ok: false, error: error.message }, null, 2));
    }
    process.exitCode = error instanceof CartFault ? EXIT_FAILED : EXIT_BAD_INPUT;
  } else throw error;
}
