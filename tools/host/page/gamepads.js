// Reads the gamepads once a frame, each through its own layout and into its own seat.
import { BUTTONS } from '../pad.js';
import { INPUTS, cleanBindings, rebind } from './inputs.js';
import { PRESSED, defaultLayout, isStandard, readSource } from './pad-layout.js';
import { Seats } from './seats.js';

/** @import { Bindings } from './inputs.js' */

// The console's defaults.
const STICK_DEADZONE = 0.15;
const TRIGGER_DEADZONE = 0.1;
const TRIGGER_BUTTONS = [6, 7];
const RIGHT_STICK_AXES = [2, 3];

/** @type {(value: number, deadzone: number) => number} Rescales what is left to the full range. */
const pastDeadzone = (value, deadzone) =>
  (Math.sign(value) * Math.max(0, Math.abs(value) - deadzone)) / (1 - deadzone);

/**
 * @typedef {object} SeatedPad
 * @property {string} name tells it from the others that are here
 * @property {number} seat
 * @property {string[]} held inputs
 * @property {string[]} pressed those of them that are new in this frame
 * @property {string[]} ignored those that the cart must not see until they are let go
 * @property {number[]} sticks left x and y, then right; up is negative, as on the console
 * @property {number[]} triggers
 */

/** Each gamepad, under the number that the browser gives it. */
export const connectedPads = () =>
  [...(navigator.getGamepads?.() ?? [])].flatMap((pad, index) =>
    pad ? [{ pad, index, id: pad.id }] : [],
  );

export class Gamepads {
  /** @type {SeatedPad[]} */
  seated = [];
  #seats = new Seats(0);
  /** @type {Map<string, import('./storage.js').Entry<Bindings | undefined>>} by model */
  #layouts = new Map();

  /** @param {import('./storage.js').Locker} locker */
  constructor(locker) {
    this.locker = locker;
  }

  /** @param {Gamepad} pad */
  #storedLayout({ id }) {
    const entry =
      this.#layouts.get(id) ??
      this.locker.entry(`pad/${id}`, (stored) => (stored ? cleanBindings(stored) : undefined));
    this.#layouts.set(id, entry);
    return entry;
  }

  /** @param {Gamepad} pad */
  #layout(pad) {
    return this.#storedLayout(pad).get() ?? defaultLayout(pad);
  }

  /**
   * Changes the layout of every gamepad of this model.
   * @param {Gamepad} pad
   * @param {string} input
   * @param {string} source
   * @returns {{ input: string, source?: string } | undefined} the input that had it, and what that has now
   */
  bind(pad, input, source) {
    const layout = { ...this.#layout(pad) };
    const owner = rebind([layout], 0, input, source);
    this.#storedLayout(pad).set(layout);
    return owner && { input: owner.input, source: layout[owner.input] };
  }

  /** Gives the gamepads that are here their default layouts. */
  reset() {
    for (const { pad } of connectedPads()) this.#storedLayout(pad).set(null);
  }

  /**
   * @param {number} players
   * @returns {boolean} whether a gamepad has left
   */
  poll(players) {
    if (players !== this.#seats.players) this.#seats = new Seats(players);
    const plugs = connectedPads();
    const seats = this.#seats.assign(plugs);
    const before = new Map(this.seated.map((pad) => [pad.name, pad]));
    this.seated = plugs.map(({ pad, index, id }, order) => {
      const name = `${index} ${id}`;
      const last = before.get(name);
      before.delete(name);
      const { held, sticks, triggers } = this.#read(pad);
      const pressed = held.filter((input) => !last?.held.includes(input));
      const ignored = held.filter((input) => last?.ignored.includes(input));
      return { name, seat: seats[order], held, pressed, ignored, sticks, triggers };
    });
    return before.size > 0;
  }

  /** @param {Gamepad} pad */
  #read(pad) {
    const layout = this.#layout(pad);
    /** @param {string} input */
    const value = (input) => readSource(pad, layout[input]);
    // An unknown gamepad may have anything in these places, such as a trigger that rests at -1.
    const known = isStandard(pad);
    const sticks = [
      value('stick-right') - value('stick-left'),
      value('stick-down') - value('stick-up'),
      ...RIGHT_STICK_AXES.map((axis) => (known && pad.axes[axis]) || 0),
    ];
    const triggers = TRIGGER_BUTTONS.map((button) => (known && pad.buttons[button]?.value) || 0);
    return {
      held: Object.keys(INPUTS).filter((input) => value(input) > PRESSED),
      sticks: sticks.map((axis) => pastDeadzone(axis, STICK_DEADZONE)),
      triggers: triggers.map((trigger) => pastDeadzone(trigger, TRIGGER_DEADZONE)),
    };
  }

  /** Whether a button has gone down in this frame. A stick does not count. */
  get anyPressed() {
    return this.seated.some(({ pressed }) => pressed.some((input) => BUTTONS.includes(input)));
  }

  /** Keeps the buttons that are down from the cart, for presses that were meant for the page. */
  ignoreHeld() {
    for (const pad of this.seated) pad.ignored = pad.held;
  }
}
