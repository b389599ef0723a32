// Lists what differs between two states: each field by name, with both values.
import { MAX_PLAYERS, padOf } from '../pad.js';
import { formatPad } from '../script-writer.js';
import { sameItems } from './compare.js';

/** @import { Snapshot } from '../machine.js' */
/** @import { Field, Layout } from './layout.js' */

export const DEAD_STACK = '(dead stack)';
const MAX_LISTED = 12;

/**
 * @typedef {object} Difference
 * @property {number | null} address null for what the console keeps outside memory
 * @property {string | null} field null where there is no debug information
 * @property {number | string} expected
 * @property {number | string} actual
 */

/** @type {(memory: Uint8Array, field: Field) => number | string} Past 53 bits it is text. */
function valueOf(memory, { address, size, encoding, bits = size * 8, shift = 0 }) {
  const view = new DataView(memory.buffer, memory.byteOffset + address, size);
  if (encoding === 'float') {
    const value = size === 4 ? view.getFloat32(0, true) : view.getFloat64(0, true);
    return Number.isFinite(value) ? value : String(value);
  }
  const bytes = memory.subarray(address, address + size);
  const raw = bytes.reduceRight((all, byte) => (all << 8n) | BigInt(byte), 0n) >> BigInt(shift);
  const value = encoding.startsWith('signed')
    ? BigInt.asIntN(bits, raw)
    : BigInt.asUintN(bits, raw);
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** @type {(expected: Snapshot, actual: Snapshot) => Difference[]} */
function hostDifferences(expected, actual) {
  /** @type {Record<string, (host: Snapshot['host']) => number | string>} */
  const readers = {
    tick: (host) => host.tick[0],
    generator: (host) => host.generator[0].toString(16).padStart(16, '0'),
  };
  for (let player = 0; player < MAX_PLAYERS; player++) {
    readers[`input.p${player + 1}`] = ({ input }) => formatPad(padOf(input, player)) || 'idle';
  }
  return Object.entries(readers)
    .map(([name, read]) => ({
      address: null,
      field: `console.${name}`,
      expected: read(expected.host),
      actual: read(actual.host),
    }))
    .filter((each) => each.expected !== each.actual);
}

/** @type {(expected: Snapshot, actual: Snapshot) => Difference[]} */
function channelDifferences({ host: { channels: a } }, { host: { channels: b } }) {
  if (sameItems(a, b)) return [];
  const word = a.findIndex((value, i) => value !== b[i]);
  return [
    { address: null, field: `console.channels[${word}]`, expected: a[word], actual: b[word] },
  ];
}

/**
 * Live memory comes first and the stack last, since the stack only echoes it.
 * @param {Snapshot} expected
 * @param {Snapshot} actual
 * @param {{ layout?: Layout, stackBytes?: number, compareFrom?: number }} cart
 * @returns {{ differences: Difference[], bytesDiffering: number }} the first few, and a count
 */
export function listDifferences(expected, actual, { layout, stackBytes = 0, compareFrom = 0 }) {
  const differences = hostDifferences(expected, actual);
  const [a, b] = [expected.memory, actual.memory];
  const length = Math.min(a.length, b.length);
  let bytesDiffering = 0;
  /** @type {Field | undefined} */
  let previous;
  for (let i = 0; i < length - compareFrom; i++) {
    const address =
      stackBytes + i < length ? stackBytes + i : stackBytes + i - length + compareFrom;
    if (a[address] === b[address]) continue;
    bytesDiffering++;
    if (differences.length >= MAX_LISTED) continue;

    const byte = { name: address < stackBytes ? DEAD_STACK : '', address, size: 1, encoding: '' };
    const field = layout?.fieldAt(address, a[address] ^ b[address]) ?? byte;
    const isListed = previous?.name === field.name && previous.address === field.address;
    if (isListed || (field.name === DEAD_STACK && previous?.name === DEAD_STACK)) continue;
    previous = field;
    const values = { expected: valueOf(a, field), actual: valueOf(b, field) };
    differences.push({ address: field.address, field: field.name || null, ...values });
  }
  // Playheads may rightly differ, so the channels are shown only when nothing else does.
  if (!differences.length) differences.push(...channelDifferences(expected, actual));
  return { differences, bytesDiffering };
}
