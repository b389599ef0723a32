// The pad-reading calls. The previous tick's input is part of a snapshot, so
// presses survive a rollback; render() sees none, since the tick is over.
import {
  ANALOG_OFFSET,
  BUTTONS,
  MAX_PLAYERS,
  PAD_BYTES,
  STICK_SCALE,
  TRIGGER_SCALE,
} from '../pad.js';

/** @import { Calls, Context } from './context.js' */

/**
 * @param {Context} context
 * @param {Uint8Array} current
 * @param {Uint8Array} previous
 * @returns {Calls}
 */
export function inputCalls(context, current, previous) {
  /** @type {(pads: Uint8Array, player: number, offset: number) => number} */
  const byte = (pads, player, offset) => {
    if (player >>> 0 < MAX_PLAYERS) return pads[player * PAD_BYTES + offset];
    context.warn(`input: there is no player ${player}`);
    return 0;
  };
  /** @type {(pads: Uint8Array, player: number) => number} */
  const mask = (pads, player) => byte(pads, player, 0) | (byte(pads, player, 1) << 8);

  /** @param {number} player */
  const held = (player) => mask(current, player);
  /** @param {number} player */
  const pressed = (player) => held(player) & ~mask(previous, player);
  /** @param {number} player */
  const released = (player) => ~held(player) & mask(previous, player);

  /** @type {(read: (player: number) => number) => Calls[string]} */
  const oneButton = (read) => (player, button) => {
    if (button >>> 0 < BUTTONS.length) return (read(player) >> button) & 1;
    context.warn(`input: there is no button ${button}`);
    return 0;
  };

  /** @type {(offset: number) => (player: number) => number} */
  const axis = (offset) => (player) => ((byte(current, player, offset) << 24) >> 24) / STICK_SCALE;

  /** @type {(offset: number) => Calls[string]} */
  const stick = (offset) => (player, xAddress, yAddress) => {
    [xAddress, yAddress].forEach((address, index) => {
      const value = Float32Array.of(axis(offset + index)(player));
      context.bytes(address, value.byteLength)?.set(new Uint8Array(value.buffer));
    });
  };

  /** @type {(offset: number) => Calls[string]} */
  const trigger = (offset) => (player) => byte(current, player, offset) / TRIGGER_SCALE;

  return {
    buttons_held: held,
    buttons_pressed: pressed,
    buttons_released: released,
    button_held: oneButton(held),
    button_pressed: oneButton(pressed),
    button_released: oneButton(released),
    left_stick: stick(ANALOG_OFFSET.leftStick),
    left_stick_x: axis(ANALOG_OFFSET.leftStick),
    left_stick_y: axis(ANALOG_OFFSET.leftStick + 1),
    right_stick: stick(ANALOG_OFFSET.rightStick),
    right_stick_x: axis(ANALOG_OFFSET.rightStick),
    right_stick_y: axis(ANALOG_OFFSET.rightStick + 1),
    trigger_left: trigger(ANALOG_OFFSET.leftTrigger),
    trigger_right: trigger(ANALOG_OFFSET.rightTrigger),
  };
}
