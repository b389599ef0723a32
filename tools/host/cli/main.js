// The command line behind tools/zx. Each command is one module beside this one.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';

import { MAX_CART_BYTES } from '../cart.js';
import { CartFault, InputError } from '../errors.js';
import { MAX_FRAMES, MAX_SCRIPT_BYTES } from '../script.js';
import { page } from './page.js';
import { shot } from './shot.js';

const EXIT_CART_FAULT = 1;
const EXIT_BAD_INPUT = 2;
const MAX_TIMEOUT_SECONDS = 3600;

const FOOTER = `
Limits: a cart of ${MAX_CART_BYTES >> 20} MiB; a script of ${MAX_SCRIPT_BYTES >> 20} MiB and ${MAX_FRAMES.toLocaleString('en')} frames.
Exit status: 0 done, ${EXIT_CART_FAULT} the cart trapped or hung, ${EXIT_BAD_INPUT} bad usage or input.`;

const SCRIPT_EXAMPLE = `
The cart's log goes to standard output, and all else to standard error.
A script is the console's replay format. Inputs last for one frame:

  console = "zx"
  frames = [{ f = 10, p1 = "right+a" }, { f = 90, screenshot = true }]`;

/** @param {string} text */
function parseSeconds(text) {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}

const program = new Command('zx')
  .description('Runs any raw Nethercore ZX cart on the reference host.')
  .addHelpText('afterAll', FOOTER)
  .exitOverride();

/** @type {(name: string, description: string) => Command} */
const cartCommand = (name, description) =>
  program
    .command(name)
    .description(description)
    .argument('<cart>', 'a raw .wasm')
    .option('--seed-random', 'offer seed_random, which the console lacks');

cartCommand('shot', 'play a script headless and write a PNG of each marked frame')
  .requiredOption('--replay <file>', 'the .ncrs script')
  .requiredOption('--out <dir>', 'the folder for frame-NNNNNN.png')
  .addOption(
    new Option('--timeout <seconds>', 'the longest that init or one frame may take')
      .argParser(parseSeconds)
      .default(5),
  )
  .addHelpText('after', SCRIPT_EXAMPLE)
  .action(shot);

cartCommand('page', 'bundle a cart into one HTML page that plays it')
  .requiredOption('--controls <file>', 'the title and control labels, as in cart/controls.json')
  .requiredOption('--out <file>', 'the page to write')
  .action(page);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT_BAD_INPUT;
  } else if (error instanceof InputError || error instanceof CartFault) {
    console.error(error.message.replace(/^/gm, 'zx: '));
    process.exitCode = error instanceof CartFault ? EXIT_CART_FAULT : EXIT_BAD_INPUT;
  } else throw error;
}
