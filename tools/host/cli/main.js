// The command line behind tools/zx. Each command is one module beside this one.
import { Command, CommanderError, Option } from 'commander';

import { MAX_CART_BYTES } from '../cart.js';
import { CartFault, InputError } from '../errors.js';
import { MAX_ROLLBACK } from '../lab/experiment.js';
import { FAULTS } from '../lab/faults.js';
import { MAX_INPUT_DELAY } from '../lab/session.js';
import { MAX_PLAYERS } from '../pad.js';
import { MAX_FRAMES, MAX_SCRIPT_BYTES } from '../script.js';
import { MAX_LOG_BYTES, diff } from './diff.js';
import { DEFAULT_FAULT_TICK, net } from './net.js';
import { DEFAULT_TICKS } from './open.js';
import { json, numeric, path, range, timeout } from './options.js';
import { checkReplaceable } from './outputs.js';
import { page } from './page.js';
import { replay } from './replay.js';
import { EXIT_FAILED } from './report.js';
import { shot } from './shot.js';
import { sync } from './sync.js';
import { watch } from './watch.js';
import { MAX_WAV_MINUTES, wav } from './wav.js';

const EXIT_BAD_INPUT = 2;
const TICKS = { min: 1, max: 100_000_000 };
const SEED = { max: 2 ** 32 - 1, usual: 1 };
const DELAY_MS = { max: 2000, whole: false };

const FOOTER = `
Limits: a cart of ${MAX_CART_BYTES >> 20} MiB; a script of ${MAX_SCRIPT_BYTES >> 20} MiB and ${MAX_FRAMES.toLocaleString('en')} frames;
  a log of ${MAX_LOG_BYTES >> 20} MiB; ${MAX_WAV_MINUTES} minutes of sound.
Exit status: 0 done or in sync; ${EXIT_FAILED} a desync, a failed assertion, or the cart
  trapped or hung; ${EXIT_BAD_INPUT} bad usage or input.`;

const SCRIPT_EXAMPLE = `
A script is the console's replay format. Inputs last for one frame:

  console = "zx"
  frames = [
    { f = 10, p1 = "right+a" },
    { f = 90, screenshot = true, assert = "$floor == 1" },
  ]`;

const program = new Command('zx')
  .description('Runs any raw Nethercore ZX cart on the reference host, and finds its desyncs.')
  .configureHelp({ subcommandTerm: (each) => each.name() })
  .addHelpText('afterAll', FOOTER)
  .exitOverride();

/** @type {(name: string, description: string, options: Option[]) => Command} */
function command(name, description, options) {
  const added = program.command(name).description(description).argument('<cart>', 'a raw .wasm');
  for (const option of options) added.addOption(option);
  return added.option('--seed-random', 'offer seed_random, which the console lacks');
}

const reportOptions = () => [
  path('--out <file>', 'the script that leads to a desync; a name in use gets a number').default(
    'desync.ncrs',
  ),
  json(),
  timeout(),
];

/** @param {string} usualPlayers */
const experimentOptions = (usualPlayers) => [
  path('--replay <file>', 'take the input from a .ncrs script'),
  numeric('--seed <n>', 'or play at random', SEED).conflicts('replay'),
  numeric('--ticks <n>', `how long (default: the script's length, or ${DEFAULT_TICKS})`, TICKS),
  numeric('--players <1-4>', `how many (default: the script's, or ${usualPlayers})`, {
    min: 1,
    max: MAX_PLAYERS,
  }),
  new Option('--ignore-stack', 'leave dead stack out of the comparison'),
];

const scriptOption = () => path('--replay <file>', 'the .ncrs script').makeOptionMandatory();

command('sync', 'roll back at every tick, and vary all that must not matter', [
  ...experimentOptions('2'),
  numeric('--depth <1-8>', 'how far each rollback goes', {
    min: 1,
    max: MAX_ROLLBACK,
    usual: MAX_ROLLBACK,
  }),
  new Option('--draw-all', 'every twin draws every tick, not by turns: slower, but misses nothing'),
  ...reportOptions(),
]).action(sync);

command('net', 'run peers on a simulated network, against a run with no rollback', [
  ...experimentOptions('one a peer'),
  numeric('--peers <2-4>', 'how many consoles', { min: 2, max: MAX_PLAYERS, usual: 2 }),
  numeric('--latency <ms>', 'one way', { ...DELAY_MS, usual: 80 }),
  numeric('--jitter <ms>', 'added to or taken from each packet', { ...DELAY_MS, usual: 20 }),
  numeric('--loss <percent>', 'of packets', { max: 90, usual: 5, whole: false }),
  numeric('--input-delay <ticks>', "a lobby's is 2", { max: MAX_INPUT_DELAY, usual: 0 }),
  numeric('--net-seed <n>', 'seeds the jitter and the loss', SEED),
  numeric('--draw-every <frames>', 'call render() less often, for speed', { ...TICKS, usual: 1 }),
  new Option('--fault <bug>', "give the last peer's host a bug").choices(Object.keys(FAULTS)),
  numeric('--fault-tick <n>', `from when (default: ${DEFAULT_FAULT_TICK})`, TICKS),
  new Option('--log', "print the cart's log of confirmed ticks on standard error"),
  ...reportOptions(),
]).action(net);

command('diff', "find the first bad tick, and the wrong peer, in two peers' logs", [
  path('--saves <script>', "for offline logs: replay them from this script's saves"),
  ...reportOptions(),
])
  .argument('<a.log>', "one player's output")
  .argument('<b.log>', "another's, from the same session")
  .action(diff);

command('replay', "play a script, with its assertions on the cart's variables", [json(), timeout()])
  .argument('<script>', 'a .ncrs')
  .addHelpText('after', SCRIPT_EXAMPLE)
  .action(replay);

command('shot', 'play a script headless and write a PNG of each marked frame', [
  scriptOption(),
  path('--out <dir>', 'the folder for frame-NNNNNN.png').makeOptionMandatory(),
  range('--frames <first-last>', 'picture these instead, and stop at the last', MAX_FRAMES - 1),
  numeric('--every <n>', 'keep only every nth picture', { min: 1, max: MAX_FRAMES, usual: 1 }),
  timeout(),
])
  .addHelpText('after', "\nThe cart's log goes to standard output, and all else to standard error.")
  .addHelpText('after', SCRIPT_EXAMPLE)
  .action(shot);

command('wav', 'play a script headless and write its sound', [
  scriptOption(),
  path('--out <file>', 'the .wav to write').makeOptionMandatory(),
  json(),
  timeout(),
])
  .hook('preAction', checkOutput('.wav'))
  .action(wav);

const controlsOption = () =>
  path('--controls <file>', "a controls.json: the game's title, and a label for each button");

command('watch', 'serve the page, and rebuild and replay whenever a file is saved', [
  controlsOption(),
  numeric('--port <n>', 'on this machine only; 0 takes any that is free', { max: 65535, usual: 0 }),
  new Option('--in <folders...>', 'what to watch (default: the current folder)'),
])
  .argument('<command...>', 'after --, what builds the cart')
  .action(watch);

command('page', 'bundle a cart into one HTML page that plays it', [
  path('--out <file>', 'the page to write').makeOptionMandatory(),
  controlsOption(),
])
  .hook('preAction', checkOutput('.html', '.htm'))
  .action(page);

for (const each of program.commands) {
  each.showHelpAfterError(`Usage: zx ${each.name()} ${each.usage()} (--help lists the options)`);
}

/** @param {string[]} extensions of the files that --out may replace */
function checkOutput(...extensions) {
  return (/** @type {Command} */ running) => {
    const { out, replay: script, controls } = running.opts();
    checkReplaceable(out, extensions, [...running.args, script ?? controls ?? '']);
  };
}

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
    if (program.commands.some((each) => each.opts().json)) {
      console.log(JSON.stringify({ ok: false, error: error.message }, null, 2));
    }
    process.exitCode = error instanceof CartFault ? EXIT_FAILED : EXIT_BAD_INPUT;
  } else throw error;
}
