// Writes inputs as a replay script that script.js and the console both read.
import { BUTTONS, IDLE, padOf } from './pad.js';
import { VERSION_WATCH } from './script-ending.js';
import { MAX_FRAMES, MAX_SCRIPT_BYTES } from './script.js';

// Room for the last frame and the closing bracket.
const LAST_LINE_BYTES = 256;

/** @param {Uint8Array} pad as a script gives it, or nothing if it is idle */
export function formatPad(pad) {
  const mask = pad[0] | (pad[1] << 8);
  if (mask >> BUTTONS.length || pad.subarray(2).some(Boolean)) return `[${pad.join(', ')}]`;
  return mask ? `"${BUTTONS.filter((_, bit) => (mask >> bit) & 1).join('+')}"` : '';
}

/** @param {Uint8Array} bytes */
const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** @type {(saves: ReadonlyMap<number, Uint8Array>) => string} The line, if any slot is in use. */
function formatSaves(saves) {
  if (!saves.size) return '';
  const slots = Array.from({ length: Math.max(...saves.keys()) + 1 }, (_, slot) => saves.get(slot));
  return `saves = [${slots.map((bytes) => `"${bytes ? base64(bytes) : ''}"`).join(', ')}]\n`;
}

/**
 * @param {object} run
 * @param {Iterator<Uint8Array>} run.inputs one for each tick, from power-on
 * @param {number} run.ticks
 * @param {import('./machine.js').Machine} run.machine one that has booted this cart for this run
 * @param {string} run.comment
 * @param {import('./script-ending.js').Ending} [run.ending] asserted, unless the script is full
 * @param {ReadonlyMap<number, Uint8Array>} [run.saves] by slot; default the machine's at power-on
 * @returns {{ text: string, ticks: number }} fewer ticks than were asked for, if a script is full
 */
export function writeScript({
  inputs,
  ticks,
  machine,
  comment,
  ending,
  saves = machine.savesAtPowerOn,
}) {
  const { players } = machine.context;
  const version = machine.inspector.variables.get(VERSION_WATCH)?.read();
  const heading = comment.replace(/[^\P{Cc}\n]/gu, ' ').replace(/^/gm, '# ');
  let text = `${heading}\nconsole = "zx"\nplayers = ${players}\n${formatSaves(saves)}frames = [\n`;
  const assertions = ending?.assertions(ticks) ?? new Map();
  if (version !== undefined) assertions.set(0, `$${VERSION_WATCH} == ${version}`);
  const prose = new TextEncoder().encode(heading + JSON.stringify([...assertions]));
  const room = MAX_SCRIPT_BYTES - LAST_LINE_BYTES - prose.length;

  for (let f = 0; ; f++) {
    const input = inputs.next().value ?? IDLE;
    const keys = [`f = ${f}`];
    for (let player = 0; player < players; player++) {
      const pad = formatPad(padOf(input, player));
      if (pad) keys.push(`p${player + 1} = ${pad}`);
    }
    if (assertions.has(f)) keys.push(`assert = ${JSON.stringify(assertions.get(f))}`);
    const isLast = f + 1 >= Math.min(ticks, MAX_FRAMES) || text.length + LAST_LINE_BYTES > room;
    if (keys.length > 1 || isLast) text += `  { ${keys.join(', ')} },\n`;
    if (isLast) return { text: `${text}]\n`, ticks: f + 1 };
  }
}
