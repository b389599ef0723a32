// Reads the console's replay scripts (.ncrs), which are TOML. The console skips
// a misspelt button or key in silence; here each is an error with its line.
import { ParseError, parseTOML } from 'toml-eslint-parser';

import { InputError } from './errors.js';
import { BUTTONS, MAX_PLAYERS, PAD_BYTES, encodePad, joinPads } from './pad.js';

export const MAX_SCRIPT_BYTES = 4 * 1024 * 1024;
export const MAX_FRAMES = 1_000_000;

/**
 * @typedef {object} Assertion
 * @property {string} text as it was written
 * @property {string} name a watched variable, without its "$"
 * @property {string} operator
 * @property {number | string} operand a number, or another name
 *
 * @typedef {object} ScriptFrame
 * @property {number} line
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
 * @property {number} length how many frames it runs for
 * @property {Map<number, ScriptFrame>} frames by number; inputs do not hold, so the rest are idle
 */

/**
 * A TOML value that remembers its line. A table is a Map, and an array an Array, of these.
 * @typedef {{ line: number, value: any }} Located
 */

const PLAYER_KEYS = ['p1', 'p2', 'p3', 'p4'];
const FRAME_KEYS = ['f', ...PLAYER_KEYS, 'screenshot', 'snap', 'assert', 'action', 'action_params'];
const BUTTON_ALIASES = new Map(
  Object.entries({ l: 'lb', l1: 'lb', r: 'rb', r1: 'rb', ls: 'l3', rs: 'r3', back: 'select' }),
);

class LineError extends Error {
  /**
   * @param {Located} where
   * @param {string} message
   */
  constructor(where, message) {
    super(message);
    this.lineNumber = where.line;
  }
}

/**
 * Walks down a path of keys and indices, making tables and arrays as it goes.
 * @type {(root: Located, path: (string | number)[], line: number) => Located}
 */
function descend(root, path, line) {
  return path.reduce((parent, step) => {
    if (typeof step === 'number') return ((parent.value ??= [])[step] ??= { line });
    parent.value ??= new Map();
    if (!parent.value.has(step)) parent.value.set(step, { line });
    return parent.value.get(step);
  }, root);
}

/**
 * @param {import('toml-eslint-parser').AST.TOMLNode} node
 * @param {Located} [into]
 * @returns {Located}
 */
function locate(node, into = { line: node.loc.start.line, value: undefined }) {
  if (node.type === 'TOMLValue') into.value = node.value;
  else if (node.type === 'TOMLArray') into.value = node.elements.map((item) => locate(item));
  else if ('body' in node) {
    into.value ??= new Map();
    for (const child of node.body) {
      const { line } = child.loc.start;
      if (child.type === 'TOMLKeyValue') {
        const path = child.key.keys.map((key) => ('name' in key ? key.name : key.value));
        locate(child.value, descend(into, path, line));
      } else
        locate(child, child.type === 'TOMLTable' ? descend(into, child.resolvedKey, line) : into);
    }
  }
  return into;
}

/**
 * @param {Located} item
 * @param {string} what
 * @param {string[]} [keys] the only ones allowed
 * @returns {Record<string, Located | undefined>}
 */
function table(item, what, keys) {
  if (!(item.value instanceof Map)) throw new LineError(item, `${what} must be a table`);
  for (const [key, child] of item.value) {
    if (!keys || keys.includes(key)) continue;
    throw new LineError(child, `unknown key "${key}" in ${what} (known: ${keys.join(', ')})`);
  }
  return Object.fromEntries(item.value);
}

/** @type {(item: Located, what: string, length?: number) => Located[]} */
function array(item, what, length) {
  if (Array.isArray(item.value) && (length ?? item.value.length) === item.value.length) {
    return item.value;
  }
  throw new LineError(item, `${what} must be an array${length ? ` of ${length} numbers` : ''}`);
}

/** @type {(item: Located | undefined, what: string, type: 'string' | 'boolean') => any} */
function typed(item, what, type) {
  if (!item || typeof item.value === type) return item?.value;
  throw new LineError(item, `${what} must be ${type === 'string' ? 'a string' : 'true or false'}`);
}

/** @type {(item: Located, what: string, min: number, max: number, whole?: boolean) => number} */
function number(item, what, min, max, whole = true) {
  const { value } = item;
  const valid = whole ? Number.isInteger(value) : typeof value === 'number';
  if (valid && value >= min && value <= max) return value;
  throw new LineError(item, `${what} must be a ${whole ? 'whole ' : ''}number, ${min} to ${max}`);
}

/** @type {(where: Located, text: string) => string[]} */
function readButton(where, text) {
  const name = text.trim().toLowerCase();
  if (name === 'idle' || name === '') return [];
  const button = BUTTON_ALIASES.get(name) ?? name;
  if (BUTTONS.includes(button)) return [button];
  throw new LineError(where, `unknown button "${text}" (known: ${BUTTONS.join(', ')}, idle)`);
}

/** @type {(item: Located, what: string) => Uint8Array} */
function readPad(item, what) {
  const { value } = item;
  if (typeof value === 'string') {
    return encodePad({ buttons: value.split('+').flatMap((name) => readButton(item, name)) });
  }
  if (Array.isArray(value)) {
    return Uint8Array.from(array(item, what, PAD_BYTES), (byte) => number(byte, 'a byte', 0, 255));
  }
  if (!(value instanceof Map)) {
    throw new LineError(item, `${what} must be buttons such as "right+a", a table or 8 bytes`);
  }
  const pad = table(item, what, ['buttons', 'lstick', 'rstick', 'lt', 'rt']);
  /** @param {string} key */
  const stick = (key) =>
    pad[key] && array(pad[key], key, 2).map((v) => number(v, key, -1, 1, false));
  /** @param {string} key */
  const trigger = (key) => pad[key] && number(pad[key], key, 0, 1, false);
  const names = pad.buttons ? array(pad.buttons, 'buttons') : [];
  return encodePad({
    buttons: names.flatMap((name) => readButton(name, typed(name, 'a button', 'string'))),
    lstick: stick('lstick'),
    rstick: stick('rstick'),
    lt: trigger('lt'),
    rt: trigger('rt'),
  });
}

/** @type {(item: Located) => Assertion} */
function readAssertion(item) {
  const text = typed(item, 'assert', 'string').trim();
  const [, left = '', operator, right = ''] = text.match(/^\$?([^=!<>]+)([=!<>]=|[<>])(.+)$/) ?? [];
  const [name, word] = [left.trim(), right.trim()];
  const literal = word === 'true' ? 1 : word === 'false' ? 0 : Number(word || NaN);
  const operand = /^\$./.test(word) ? word.slice(1) : literal;
  if (name && !Number.isNaN(operand)) return { text, name, operator, operand };
  throw new LineError(item, `assert must be like "$gold >= 100", not "${text}"`);
}

/** @type {(item: Located, players: number) => [number, ScriptFrame]} */
function readFrame(item, players) {
  const entry = table(item, 'a frame', FRAME_KEYS);
  if (!entry.f) throw new LineError(item, 'a frame needs its number, such as f = 0');
  const pads = PLAYER_KEYS.map((key, player) => {
    const pad = entry[key];
    if (pad && player >= players) throw new LineError(pad, `${key} is beyond players = ${players}`);
    return pad && readPad(pad, key);
  });
  const params = entry.action_params;
  if (params && !entry.action) throw new LineError(params, 'action_params needs an action');
  const frame = {
    line: item.line,
    input: joinPads(pads),
    screenshot: typed(entry.screenshot, 'screenshot', 'boolean') ?? false,
    snap: typed(entry.snap, 'snap', 'boolean') ?? false,
    assert: entry.assert && readAssertion(entry.assert),
    action: typed(entry.action, 'action', 'string'),
    actionParams:
      params &&
      Object.fromEntries(
        Object.entries(table(params, 'action_params')).map(([key, v]) => [key, v?.value]),
      ),
  };
  return [number(entry.f, 'f', 0, MAX_FRAMES - 1), frame];
}

/** @type {(root: Located, name: string) => Script} */
function readScript(root, name) {
  const top = table(root, 'the script', ['console', 'players', 'seed', 'frames']);
  if (typed(top.console, 'console', 'string')?.toLowerCase() !== 'zx') {
    throw new LineError(top.console ?? root, 'the script needs console = "zx"');
  }
  if (top.seed) number(top.seed, 'seed', 0, 2 ** 64); // the console reads it and uses nothing
  if (!top.frames) throw new LineError(root, 'the script needs frames, such as [{ f = 0 }]');
  const players = top.players ? number(top.players, 'players', 1, MAX_PLAYERS) : 1;

  /** @type {Script} */
  const script = { name, players, length: 0, frames: new Map() };
  for (const item of array(top.frames, 'frames')) {
    const [f, frame] = readFrame(item, players);
    const earlier = script.frames.get(f);
    if (earlier) throw new LineError(item, `frame ${f} is already given on line ${earlier.line}`);
    script.frames.set(f, frame);
    script.length = Math.max(script.length, f + 1);
  }
  return script;
}

/**
 * @param {string} text
 * @param {string} name opens each message
 * @returns {Script}
 * @throws {InputError}
 */
export function parseScript(text, name) {
  try {
    return readScript(locate(parseTOML(text, { tomlVersion: '1.1' })), name);
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError(`${name}: a value is too long or too deep`);
    if (!(error instanceof LineError || error instanceof ParseError)) throw error;
    throw new InputError(`${name}:${error.lineNumber}: ${error.message}`);
  }
}

/** @type {(bytes: Uint8Array, name: string) => string} Drops a byte-order mark. */
export function decodeText(bytes, name) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${name}: not UTF-8 text; save it as UTF-8`);
  }
}

export const IDLE = joinPads();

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
