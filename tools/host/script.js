// Reads the console's replay scripts (.ncrs), which are TOML. The console skips
// a misspelt button or key in silence; here each is an error with its frame's line.
import { TomlError, parse } from 'smol-toml';

import { InputError } from './errors.js';
import { BUTTONS, IDLE, MAX_PLAYERS, PAD_BYTES, encodePad, joinPads } from './pad.js';

export const MAX_SCRIPT_BYTES = 32 * 1024 * 1024;
export const MAX_FRAMES = 1_000_000;
const MAX_SLOT_BYTES = 65536;

/**
 * @typedef {object} Assertion
 * @property {string} text as it was written
 * @property {string} name a watched variable, without its "$"
 * @property {string} operator
 * @property {number | string} operand a number, or another name
 *
 * @typedef {object} ScriptFrame
 * @property {number} line where it starts
 * @property {Uint8Array} input feeds the update whose tick is the frame's number plus one
 * @property {boolean} screenshot
 * @property {boolean} snap
 * @property {Assertion} [assert]
 * @property {string} [action]
 * @property {Record<string, unknown>} [actionParams]
 *
 * @typedef {object} Script
 * @property {string} name opens each message about it
 * @property {number} players
 * @property {ReadonlyMap<number, Uint8Array>} saves what each slot holds at power-on
 * @property {number} length how many frames it runs for; at least one
 * @property {Map<number, ScriptFrame>} frames by number; inputs do not hold, so the rest are idle
 */

const PLAYER_KEYS = ['p1', 'p2', 'p3', 'p4'];
const FRAME_KEYS = ['f', ...PLAYER_KEYS, 'screenshot', 'snap', 'assert', 'action', 'action_params'];
const BUTTON_ALIASES = new Map(
  Object.entries({ l: 'lb', l1: 'lb', r: 'rb', r1: 'rb', ls: 'l3', rs: 'r3', back: 'select' }),
);

/** Valid TOML that is not a valid script. parseScript() says where. */
class Mistake extends Error {}

/** @type {(message: string) => never} */
function refuse(message) {
  throw new Mistake(message);
}

/** @type {(value: unknown) => string} What was given instead, for the end of a message. */
function not(value) {
  if (value === undefined || typeof value === 'object') return '';
  return `, not ${typeof value === 'string' ? `"${value}"` : value}`;
}

/** @type {(value: unknown, what: string, keys?: string[]) => Record<string, any>} */
function table(value, what, keys) {
  if (!value || typeof value !== 'object' || Array.isArray(value))
    refuse(`${what} must be a table`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return value;
  refuse(`unknown key "${unknown}" in ${what} (known: ${keys?.join(', ')})`);
}

/** @type {(value: unknown, what: string, length?: number) => unknown[]} */
function array(value, what, length) {
  if (Array.isArray(value) && (length ?? value.length) === value.length) return value;
  refuse(`${what} must be an array${length ? ` of ${length} numbers` : ''}`);
}

/** @type {(value: unknown, what: string) => string} */
const string = (value, what) =>
  typeof value === 'string' ? value : refuse(`${what} must be a string`);

/** @type {(value: unknown, what: string) => boolean} */
const boolean = (value, what) =>
  typeof value === 'boolean' ? value : refuse(`${what} must be true or false${not(value)}`);

/** @type {(value: unknown, what: string, min: number, max: number) => number} */
function number(value, what, min, max) {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  refuse(`${what} must be a number, ${min} to ${max}${not(value)}`);
}

/** @type {(value: any, what: string, min: number, max: number) => number} */
function whole(value, what, min, max) {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  refuse(`${what} must be a whole number, ${min} to ${max}${not(value)}`);
}

/** @type {(text: string) => string[]} */
function readButton(text) {
  const name = text.trim().toLowerCase();
  if (name === 'idle' || name === '') return [];
  const button = BUTTON_ALIASES.get(name) ?? name;
  if (BUTTONS.includes(button)) return [button];
  refuse(`unknown button "${text}" (known: ${BUTTONS.join(', ')}, idle)`);
}

/** @type {(value: unknown, what: string) => Uint8Array} */
function readPad(value, what) {
  if (typeof value === 'string')
    return encodePad({ buttons: value.split('+').flatMap(readButton) });
  if (Array.isArray(value) && value.every((item) => typeof item === 'number')) {
    return new Uint8Array(array(value, what, PAD_BYTES).map((b) => whole(b, 'a byte', 0, 255)));
  }
  if (typeof value !== 'object' || Array.isArray(value)) {
    refuse(`${what} must be buttons such as "right+a", a table or ${PAD_BYTES} bytes`);
  }
  const pad = table(value, what, ['buttons', 'lstick', 'rstick', 'lt', 'rt']);
  const [lstick, rstick] = ['lstick', 'rstick'].map((key) =>
    array(pad[key] ?? [0, 0], key, 2).map((axis) => number(axis, key, -1, 1)),
  );
  const [lt, rt] = ['lt', 'rt'].map((key) => number(pad[key] ?? 0, key, 0, 1));
  const names = array(pad.buttons ?? [], 'buttons').map((name) => string(name, 'a button'));
  return encodePad({ buttons: names.flatMap(readButton), lstick, rstick, lt, rt });
}

/** @type {(text: string) => Assertion} */
function readAssertion(text) {
  const [, left = '', operator, right = ''] = text.match(/^\$?([^=!<>]+)([=!<>]=|[<>])(.+)$/) ?? [];
  const [name, word] = [left.trim(), right.trim()];
  const literal = word === 'true' ? 1 : word === 'false' ? 0 : Number(word || NaN);
  const operand = /^\$./.test(word) ? word.slice(1) : literal;
  if (name && !Number.isNaN(operand)) return { text, name, operator, operand };
  refuse(`assert must be like "$gold >= 100", not "${text}"`);
}

/** @type {(script: Script, value: unknown, line: number) => void} */
function addFrame(script, value, line) {
  const entry = table(value, 'a frame', FRAME_KEYS);
  if (!('f' in entry)) refuse('a frame needs its number, such as f = 0');
  const f = whole(entry.f, 'f', 0, MAX_FRAMES - 1);
  const earlier = script.frames.get(f);
  if (earlier) refuse(`frame ${f} is already given on line ${earlier.line}`);

  const pads = PLAYER_KEYS.map((key, player) => {
    if (!(key in entry)) return undefined;
    if (player >= script.players) refuse(`${key} is beyond players = ${script.players}`);
    return readPad(entry[key], key);
  });
  /** @type {ScriptFrame} */
  const frame = {
    line,
    input: joinPads(pads),
    screenshot: boolean(entry.screenshot ?? false, 'screenshot'),
    snap: boolean(entry.snap ?? false, 'snap'),
  };
  if ('assert' in entry) frame.assert = readAssertion(string(entry.assert, 'assert').trim());
  if ('action' in entry) frame.action = string(entry.action, 'action');
  if ('action_params' in entry) {
    if (!frame.action) refuse('action_params needs an action');
    frame.actionParams = { ...table(entry.action_params, 'action_params') };
  }
  script.frames.set(f, frame);
  script.length = Math.max(script.length, f + 1);
}

/** @type {(text: string, what: string) => Uint8Array} */
function readBase64(text, what) {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    refuse(`${what} must be base64, or "" for an empty slot`);
  }
}

/** @type {(value: unknown, players: number) => Script['saves']} */
function readSaves(value, players) {
  const saves = new Map();
  array(value, 'saves').forEach((text, slot) => {
    const what = `slot ${slot} of saves`;
    if (slot >= MAX_PLAYERS) refuse(`saves has more than ${MAX_PLAYERS} slots`);
    const bytes = readBase64(string(text, what), what);
    if (!bytes.length) return;
    if (bytes.length > MAX_SLOT_BYTES) {
      refuse(`${what} has ${bytes.length} bytes, and a slot holds ${MAX_SLOT_BYTES}`);
    }
    if (slot >= players) refuse(`${what} is beyond players = ${players}, so it starts empty`);
    saves.set(slot, bytes);
  });
  return saves;
}

/** @type {(document: unknown) => Pick<Script, 'players' | 'saves'> & { frames: unknown[] }} */
function readHeading(document) {
  // The console reads a seed and does nothing with it.
  const top = table(document, 'the script', ['console', 'players', 'seed', 'saves', 'frames']);
  if (String(top.console).toLowerCase() !== 'zx') {
    refuse(`the script needs console = "zx"${not(top.console)}`);
  }
  const frames = array(top.frames ?? [], 'frames');
  if (!frames.length) refuse('the script needs frames, such as [{ f = 0 }]');
  const players = whole(top.players ?? 1, 'players', 1, MAX_PLAYERS);
  return { players, saves: readSaves(top.saves ?? [], players), frames };
}

// Comments and strings are matched only so that the marks inside them are not.
const MARKS = /#.*|"(?:\\.|[^"\\\n])*"|'.*?'|[\n{}]|\[\[.*?\]\]/g;

/**
 * The line of each frame: of each [[frames]], or else of each outermost "{". A parser that keeps
 * positions takes gigabytes for an hour of play.
 * @param {string} text valid TOML
 */
function frameLines(text) {
  /** @type {number[][]} */
  const [headers, braces] = [[], []];
  let [line, depth] = [1, 0];
  for (const [mark] of text.matchAll(MARKS)) {
    if (mark === '\n') line++;
    else if (mark === '}') depth--;
    else if (mark === '{' && depth++ === 0) braces.push(line);
    else if (mark.startsWith('[[') && depth === 0) headers.push(line);
  }
  return headers.length ? headers : braces;
}

/**
 * @param {string} text
 * @param {string} name opens each message
 * @returns {Script}
 * @throws {InputError}
 */
export function parseScript(text, name) {
  let line = 0;
  try {
    const { players, saves, frames } = readHeading(parse(text, { integersAsBigInt: 'asNeeded' }));
    const script = { name, players, saves, length: 0, frames: new Map() };
    const lines = frameLines(text);
    frames.forEach((frame, index) => addFrame(script, frame, (line = lines[index])));
    return script;
  } catch (error) {
    if (error instanceof TomlError) {
      const [problem] = error.message.split('\n');
      throw new InputError(`${name}:${error.line}: ${problem}, at column ${error.column}`);
    }
    if (!(error instanceof Mistake)) throw error;
    throw new InputError(`${name}${line ? `:${line}` : ''}: ${error.message}`);
  }
}

/**
 * The options that boot a machine for a script. The saves are a copy, as the cart may write them.
 * @param {Script} script
 */
export const machineOptions = ({ players, saves }) => ({ players, saves: new Map(saves) });

/** @type {(script: Script, frame: number) => Uint8Array} */
export const inputAt = (script, frame) => script.frames.get(frame)?.input ?? IDLE;

/**
 * A script's input for each tick, and then idle pads for ever.
 * @param {Script} script
 * @returns {Generator<Uint8Array, never>}
 */
export function* scriptInput(script) {
  for (let frame = 0; ; frame++) yield inputAt(script, frame);
}
