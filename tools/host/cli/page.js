// `zx page`: bundles a cart, the machine and the page into one HTML file that
// needs no server and no network.
import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

import { InputError, messageOf } from '../errors.js';
import { MAX_PLAYERS } from '../pad.js';
import { INPUTS } from '../page/inputs.js';
import { readCart, readText } from './files.js';
import { writeOutput } from './outputs.js';

/** @import { GameInfo } from '../page/inputs.js' */

const MAX_CONTROLS_BYTES = 1024 * 1024;
const MAX_KEY_NAMES_SLOT = 255;

/** @param {string} name */
const pagePath = (name) => fileURLToPath(new URL(`../page/${name}`, import.meta.url));

/** @param {string} name */
function bundle(name) {
  const entryPoints = [pagePath(name)];
  const options = { entryPoints, absWorkingDir: pagePath('.'), bundle: true, target: 'es2022' };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

/**
 * @param {any} game
 * @returns {GameInfo}
 */
function checkGameInfo(game) {
  /** @type {(value: unknown, what: string) => void} */
  const checkText = (value, what) => {
    if (typeof value !== 'string') throw new Error(`${what} must be a string`);
  };
  const { id, title, tagline = '', controls, combos = [], keyNamesSlot } = game ?? {};
  for (const [key, value] of Object.entries({ id, title, tagline })) checkText(value, `"${key}"`);
  if (![controls, combos].every(Array.isArray)) {
    throw new Error('"controls" and "combos" must be arrays');
  }
  for (const row of [...controls, ...combos]) {
    checkText(row?.label, 'each "label"');
    const inputs = controls.includes(row) ? [row.input] : row.inputs;
    if (Array.isArray(inputs) && inputs.every((input) => Object.hasOwn(INPUTS, input))) continue;
    const known = Object.keys(INPUTS).join(', ');
    throw new Error(
      `"${row.label}" has an unknown input ${JSON.stringify(inputs)} (known: ${known})`,
    );
  }
  const isSpareSlot =
    Number.isInteger(keyNamesSlot) &&
    keyNamesSlot >= MAX_PLAYERS &&
    keyNamesSlot <= MAX_KEY_NAMES_SLOT;
  if (keyNamesSlot !== undefined && !isSpareSlot) {
    throw new Error(
      `"keyNamesSlot" must be a whole number from ${MAX_PLAYERS} to ${MAX_KEY_NAMES_SLOT}; lower slots hold saves`,
    );
  }
  return { id, title, tagline, controls, combos, keyNamesSlot };
}

/** @param {string} path */
async function readGameInfo(path) {
  const text = await readText(path, MAX_CONTROLS_BYTES);
  try {
    return checkGameInfo(JSON.parse(text));
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** @type {(cartPath: string) => GameInfo} For a cart that has no file to describe it. */
function plainGameInfo(cartPath) {
  const { name } = parse(cartPath);
  const controls = Object.keys(INPUTS).map((input) => ({ input, label: input.replace('-', ' ') }));
  return { id: name, title: name, tagline: '', controls, combos: [] };
}

/**
 * @param {string} cartPath
 * @param {{ controls?: string, seedRandom?: boolean }} options
 * @param {Uint8Array} [bytes] the cart; without them, the page gets each build from `zx watch`
 */
export async function pageHtml(cartPath, { controls, seedRandom = false }, bytes) {
  const game = controls ? await readGameInfo(controls) : plainGameInfo(cartPath);
  const wasm = bytes && Buffer.from(bytes).toString('base64');
  const cart = JSON.stringify({ game, seedRandom, wasm });

  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${bundle('style.css')}</style>`,
    // With no "<" in it, no label can end the element.
    cart: `<script id="cart" type="application/json">${cart.replaceAll('<', '\\u003c')}</script>`,
    script: `<script>${bundle('main.js')}</script>`,
  };
  const template = readFileSync(pagePath('index.html'), 'utf8');
  return template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
}

/**
 * @param {string} cartPath
 * @param {{ controls?: string, out: string, seedRandom?: boolean }} options
 */
export async function page(cartPath, options) {
  const { bytes } = await readCart(cartPath, options);
  writeOutput(options.out, await pageHtml(cartPath, options, bytes));
}
