// The table of controls, in which every key and gamepad button can be clicked to rebind it.
import { byId, element, say } from './dom.js';
import { connectedPads } from './gamepads.js';
import { INPUTS } from './inputs.js';
import { RESERVED_KEYS } from './keyboard.js';
import { newSource, readingOf } from './pad-layout.js';

/** @import { GameInfo } from './inputs.js' */
/** @typedef {GameInfo['controls'][number]} Control */

/** @param {string} input */
const padBadge = (input) => element('span', { className: `pad pad-${input}` }, INPUTS[input].pad);

/** @type {(name: string, owner: string, inExchange: string | undefined, noun: string) => string} */
const tellOfExchange = (name, owner, inExchange, noun) =>
  inExchange
    ? `${name} was ${owner}: swapped, so that is now ${inExchange}.`
    : `${name} was ${owner}, which now has no ${noun}.`;

export class Panel {
  /** @type {{ control: Control, player?: number } | undefined} with no player, it awaits a gamepad */
  #waiting;
  /** @type {Map<number, import('./pad-layout.js').PadReading>} in the last frame of that wait */
  #readings = new Map();
  /** @type {number[]} how many gamepads each player has */
  #seats = [];

  /**
   * @param {GameInfo} game
   * @param {import('./players.js').Players} players
   * @param {import('./key-names.js').KeyNames} names
   * @param {() => void} onWait hears that a binding has begun to wait
   */
  constructor(game, { keyboard, gamepads }, names, onWait) {
    this.game = game;
    this.keyboard = keyboard;
    this.gamepads = gamepads;
    this.names = names;
    this.onWait = onWait;
    byId('combos').replaceChildren(
      ...game.combos.map(({ inputs, label }) =>
        element('li', {}, element('span', {}, ...inputs.map(padBadge)), label),
      ),
    );
    const more = byId('more');
    more.hidden = !game.controls.some(({ extra }) => extra);
    more.onclick = () => {
      const unfolded = byId('controls').classList.toggle('unfolded');
      more.ariaExpanded = String(unfolded);
      more.textContent = unfolded ? 'Fewer keys' : 'More keys';
    };
    byId('defaults').onclick = () => {
      keyboard.reset();
      gamepads.reset();
      this.#finish('The controls are back to their defaults.');
    };
    // Captured, so that a click on another binding ends this wait before it begins its own.
    for (const type of ['click', 'contextmenu']) {
      addEventListener(type, () => this.#cancel(), { capture: true });
    }
    addEventListener('blur', () => this.#cancel());
  }

  get isWaiting() {
    return Boolean(this.#waiting);
  }

  /** @param {number[]} seats how many gamepads each player has */
  setSeats(seats) {
    if (String(seats) === String(this.#seats)) return;
    this.#seats = seats;
    this.#cancel();
    this.draw();
  }

  /**
   * Offers the panel a key press.
   * @param {string} code
   * @returns {boolean} whether a binding was waiting, and has used it
   */
  takeKey(code) {
    if (!this.#waiting) return false;
    const { player, control } = this.#waiting;
    if (code === 'Escape' || code === 'Tab' || player === undefined) this.#cancel();
    else if (RESERVED_KEYS.test(code)) say('The browser needs that key. Press another.');
    else this.#bindKey(player, control.input, code === 'Delete' ? undefined : code);
    return code !== 'Tab';
  }

  /** @type {(player: number, input: string, code: string | undefined) => void} */
  #bindKey(player, input, code) {
    const owner = this.keyboard.bind(player, input, code);
    const label = this.#labelOf(owner?.input);
    if (!code || !owner || !label) return this.#finish('');
    const given = this.keyboard.bindings[owner.player][owner.input];
    const whose = `player ${owner.player + 1}'s "${label}"`;
    const inExchange = given && this.names.forPage(given);
    this.#finish(tellOfExchange(this.names.forPage(code), whose, inExchange, 'key'));
  }

  /** Call once a frame, to give a binding that awaits a gamepad whatever has been pressed. */
  watchGamepads() {
    if (!this.#waiting || this.#waiting.player !== undefined) return;
    const { input, label } = this.#waiting.control;
    for (const { pad, index } of connectedPads()) {
      const source = newSource(pad, this.#readings.get(index) ?? readingOf(pad));
      this.#readings.set(index, readingOf(pad));
      if (!source) continue;
      const owner = this.gamepads.bind(pad, input, source);
      const lost = this.#labelOf(owner?.input);
      const exchange = lost ? tellOfExchange(' That', `"${lost}"`, owner?.source, 'button') : '';
      return this.#finish(`"${label}" is now ${source} of this gamepad.${exchange}`);
    }
  }

  /** @param {string} [input] one that the game does not use has no label */
  #labelOf(input) {
    return this.game.controls.find((control) => control.input === input)?.label;
  }

  /** @type {(control: Control, player: number | undefined, prompt: string) => void} */
  #wait(control, player, prompt) {
    this.#waiting = { control, player };
    this.#readings = new Map(connectedPads().map(({ pad, index }) => [index, readingOf(pad)]));
    this.keyboard.releaseAll();
    this.onWait();
    say(prompt);
    this.draw();
  }

  #cancel() {
    if (this.#waiting) this.#finish('Nothing was changed.');
  }

  /** @param {string} message */
  #finish(message) {
    this.#waiting = undefined;
    say(message);
    this.draw();
  }

  /** @type {(control: Control, player?: number) => boolean} */
  #awaits(control, player) {
    return this.#waiting?.control === control && this.#waiting.player === player;
  }

  /** @type {(player: number, control: Control) => HTMLElement} */
  #keyButton(player, control) {
    const { input, label } = control;
    const code = this.keyboard.bindings[player][input];
    const waiting = this.#awaits(control, player);
    const name = code ? this.names.forPage(code) : '';
    const prompt = `Press a key for player ${player + 1}: ${label}. Esc cancels and Delete clears.`;
    return element(
      'button',
      {
        id: `key-${player + 1}-${input}`,
        className: `key ${waiting ? 'waiting' : code ? '' : 'unbound'}`,
        ariaLabel: `Player ${player + 1}, ${label}: ${name || 'no key'}`,
        onclick: () => this.#wait(control, player, prompt),
      },
      waiting ? '?' : name || '+',
    );
  }

  /** @param {Control} control */
  #padButton(control) {
    const { input, label } = control;
    const prompt = `On the gamepad, press or push what you want for: ${label}. Esc cancels.`;
    return element(
      'button',
      {
        id: `pad-${input}`,
        className: `pad-button ${this.#awaits(control) ? 'waiting' : ''}`,
        ariaLabel: `Gamepad, ${label}: ${INPUTS[input].pad}`,
        onclick: () => this.#wait(control, undefined, prompt),
      },
      this.#awaits(control) ? '?' : padBadge(input),
    );
  }

  draw() {
    const focused = document.activeElement?.id;
    const hasGamepad = this.#seats.some(Boolean);
    const heads = this.#seats.map((pads, player) =>
      element(
        'th',
        { scope: 'col' },
        `P${player + 1}`,
        element('small', {}, pads ? 'gamepad' : ''),
      ),
    );
    const rows = this.game.controls.map((control) =>
      element(
        'tr',
        { className: control.extra ? 'extra' : '' },
        element('th', { scope: 'row' }, control.label),
        element('td', {}, hasGamepad ? this.#padButton(control) : padBadge(control.input)),
        ...this.#seats.map((_, player) => element('td', {}, this.#keyButton(player, control))),
      ),
    );
    const titles = ['Controls', 'Pad'].map((title) => element('th', { scope: 'col' }, title));
    byId('controls').replaceChildren(
      element('thead', {}, element('tr', {}, ...titles, ...heads)),
      element('tbody', {}, ...rows),
    );
    byId('panel-hint').textContent = hasGamepad
      ? 'Click a key or a pad button to change it.'
      : 'Click a key to change it. To add a gamepad, press any of its buttons.';
    if (focused) document.getElementById(focused)?.focus();
  }
}
