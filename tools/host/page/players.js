// Merges the keyboard and the gamepads into one tick of console input.
import { BUTTONS, STICK_SCALE, encodePad, joinPads } from '../pad.js';
import { Gamepads } from './gamepads.js';
import { Keyboard } from './keyboard.js';

/** @import { SeatedPad } from './gamepads.js' */

// On the console, up is +1 from a key and negative from a gamepad, so a cart tells them apart
// by values that no key gives. A gamepad therefore stops at 126; the half is lost in encoding.
const MAX_GAMEPAD_Y = (STICK_SCALE - 0.5) / STICK_SCALE;

/** @type {(keys: string[], gamepads: SeatedPad[]) => Uint8Array} */
function mergePad(keys, gamepads) {
  /** @type {(read: (pad: SeatedPad) => number, limit?: number) => number} */
  const total = (read, limit = 1) => {
    const sum = gamepads.reduce((soFar, pad) => soFar + read(pad), 0);
    return Math.max(-limit, Math.min(limit, sum));
  };
  /** @param {number} index */
  const axis = (index) => total((pad) => pad.sticks[index], index % 2 ? MAX_GAMEPAD_Y : 1);
  /** @param {string} direction */
  const key = (direction) => Number(keys.includes(`stick-${direction}`));

  return encodePad({
    buttons: BUTTONS.filter(
      (name) =>
        keys.includes(name) ||
        gamepads.some(({ held, ignored }) => held.includes(name) && !ignored.includes(name)),
    ),
    // A key overrules a stick. Their sum would be neither one's value.
    lstick: [key('right') - key('left') || axis(0), key('up') - key('down') || axis(1)],
    rstick: [axis(2), axis(3)],
    lt: total((pad) => pad.triggers[0]),
    rt: total((pad) => pad.triggers[1]),
  });
}

export class Players {
  count = 1;
  /** @type {Set<number>} the players whose latest input came from a gamepad */
  #onGamepad = new Set();

  /** @param {import('./storage.js').Locker} locker */
  constructor(locker) {
    this.keyboard = new Keyboard(locker);
    this.gamepads = new Gamepads(locker);
  }

  /** For each player, their gamepads. */
  get seats() {
    return Array.from({ length: this.count }, (_, player) =>
      this.gamepads.seated.filter(({ seat }) => seat === player),
    );
  }

  /**
   * Call once a frame.
   * @returns {boolean} whether a gamepad has left
   */
  poll() {
    const hasLeft = this.gamepads.poll(this.count);
    const { seated } = this.gamepads;
    for (const player of this.#onGamepad) {
      if (!seated.some(({ seat }) => seat === player)) this.#onGamepad.delete(player);
    }
    for (const { seat, pressed } of seated) if (pressed.length) this.#onGamepad.add(seat);
    return hasLeft;
  }

  /**
   * Notes that a key has been pressed, whether or not the cart will see it.
   * @param {string} code
   * @returns {boolean} whether it belongs to somebody who is playing
   */
  noteKey(code) {
    const player = this.keyboard.owner(code)?.player ?? this.count;
    this.#onGamepad.delete(player);
    return player < this.count;
  }

  /**
   * The keys to show a player: none while they use a gamepad.
   * @param {number} player
   */
  keysInUse(player) {
    return this.#onGamepad.has(player) ? {} : this.keyboard.bindings[player];
  }

  /** Call once a tick. */
  sample() {
    const keys = this.keyboard.sample();
    return joinPads(this.seats.map((gamepads, player) => mergePad(keys[player], gamepads)));
  }
}
