// One player's input for one tick, as the console sends it over the network:
// 8 bytes. One tick's input for everybody is four of them, end to end.

export const MAX_PLAYERS = 4;
export const PAD_BYTES = 8;

/** In bit order. */
export const BUTTONS = 'up down left right a b x y lb rb l3 r3 start select'.split(' ');

/** Where each analog value sits in a pad, after the two bytes of buttons. */
export const ANALOG_OFFSET = { leftStick: 2, rightStick: 4, leftTrigger: 6, rightTrigger: 7 };
export const STICK_SCALE = 127;
export const TRIGGER_SCALE = 255;

/**
 * @typedef {object} PadState
 * @property {string[]} [buttons] names from BUTTONS
 * @property {number[]} [lstick] x and y from -1 to 1; up is positive
 * @property {number[]} [rstick]
 * @property {number} [lt] from 0 to 1
 * @property {number} [rt]
 */

/**
 * Truncates toward zero, in single precision as the console does.
 * @param {number} value
 * @param {number} scale
 */
const quantise = (value, scale) => Math.trunc(Math.fround(Math.fround(value) * scale));

/** @param {PadState} state */
export function encodePad({ buttons = [], lstick = [0, 0], rstick = [0, 0], lt = 0, rt = 0 }) {
  const mask = buttons.reduce((bits, name) => bits | (1 << BUTTONS.indexOf(name)), 0);
  return Uint8Array.of(
    mask,
    mask >> 8,
    ...[...lstick, ...rstick].map((axis) => quantise(axis, STICK_SCALE)),
    ...[lt, rt].map((trigger) => quantise(trigger, TRIGGER_SCALE)),
  );
}

/**
 * One tick's input. Players without a pad are idle.
 * @param {(Uint8Array | undefined)[]} [pads]
 */
export function joinPads(pads = []) {
  const input = new Uint8Array(MAX_PLAYERS * PAD_BYTES);
  pads.forEach((pad, player) => pad && input.set(pad, player * PAD_BYTES));
  return input;
}

export const IDLE = joinPads();

/** @type {(input: Uint8Array, player: number) => Uint8Array} A view of one player's bytes. */
export const padOf = (input, player) =>
  input.subarray(player * PAD_BYTES, (player + 1) * PAD_BYTES);

/** @type {(players: number) => number} The mask that has a bit for each of them. */
export const everyone = (players) => (1 << players) - 1;

/** @type {(mask: number) => number[]} */
export const playersIn = (mask) => [...Array(MAX_PLAYERS).keys()].filter((p) => (mask >> p) & 1);
