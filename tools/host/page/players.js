// Merges the keyboard and the gamepads into one tick of console input.
import { BUTTONS, encodePad, joinPads } from '../pad.js';
import { INPUTS } from './inputs.js';

// The console's defaults.
const STICK_DEADZONE = 0.15;
const TRIGGER_DEADZONE = 0.1;
const [LEFT_TRIGGER, RIGHT_TRIGGER] = [6, 7];

/** @type {(value: number, deadzone: number) => number} Rescales what is left to the full range. */
const pastDeadzone = (value, deadzone) =>
  (Math.sign(value) * Math.max(0, Math.abs(value) - deadzone)) / (1 - deadzone);

/**
 * Gamepads take the last seats, which leaves the first for the keyboard. Spare
 * ones go round again, so a lone player may pick up any.
 * @template T
 * @param {T[]} gamepads
 * @param {number} players
 * @returns {T[][]} for each player
 */
export function seatGamepads(gamepads, players) {
  const first = Math.max(0, players - gamepads.length);
  return Array.from({ length: players }, (_, player) =>
    gamepads.filter((_pad, index) => (first + index) % players === player),
  );
}

/** @param {number} value */
const clamp = (value) => Math.max(-1, Math.min(1, value));

/** @type {(keys: string[], gamepads: Gamepad[]) => Uint8Array} */
function mergePad(keys, gamepads) {
  /** @type {(read: (pad: Gamepad) => number, fromKeys?: number) => number} */
  const total = (read, fromKeys = 0) =>
    clamp(gamepads.reduce((sum, pad) => sum + read(pad), fromKeys));
  /** @type {(index: number, fromKeys?: number) => number} A browser's Y grows downward. */
  const axis = (index, fromKeys) =>
    total((pad) => pastDeadzone(pad.axes[index] ?? 0, STICK_DEADZONE) * (-1) ** index, fromKeys);
  /** @param {number} index */
  const trigger = (index) =>
    total((pad) => pastDeadzone(pad.buttons[index]?.value ?? 0, TRIGGER_DEADZONE));
  /** @param {string} direction */
  const key = (direction) => Number(keys.includes(`stick-${direction}`));

  return encodePad({
    buttons: BUTTONS.filter(
      (name) =>
        keys.includes(name) ||
        gamepads.some((pad) => pad.buttons[INPUTS[name].standard ?? -1]?.pressed),
    ),
    lstick: [axis(0, key('right') - key('left')), axis(1, key('up') - key('down'))],
    rstick: [axis(2), axis(3)],
    lt: trigger(LEFT_TRIGGER),
    rt: trigger(RIGHT_TRIGGER),
  });
}

/** @type {(keys: string[][], seats: Gamepad[][]) => Uint8Array} */
export const mergeInput = (keys, seats) =>
  joinPads(seats.map((gamepads, player) => mergePad(keys[player], gamepads)));
