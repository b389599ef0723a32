// The table of controls, in which every key is a button that rebinds it.
import { byId, element, say } from './dom.js';
import { INPUTS } from './inputs.js';

/** @import { GameInfo } from './inputs.js' */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Backquote: '`',
};

// The browser needs these for its own shortcuts and for moving about the page.
const RESERVED_KEYS = /^(Tab|Control|Alt|Meta|OS|CapsLock|F\d|$)/;

/** @param {string} input */
const padBadge = (input) => element('span', { className: `pad pad-${input}` }, INPUTS[input].pad);

export class Panel {
  /** @type {{ player: number, input: string } | undefined} the binding that awaits a key */
  #waiting;
  /** @type {number[]} how many gamepads each player has */
  #seats = [];
  /** @type {Map<string, string> | undefined} what is printed on this keyboard, where known */
  #layout;

  /**
   * @param {GameInfo} game
   * @param {import('./keyboard.js').Keyboard} keyboard
   * @param {() => void} onRebind
   */
  constructor(game, keyboard, onRebind) {
    this.game = game;
    this.keyboard = keyboard;
    this.onRebind = onRebind;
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
      this.#finish('The keys are back to their defaults.');
    };
    this.#learnLayout().catch(() => {}); // the US names will do
  }

  async #learnLayout() {
    this.#layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
    this.#draw();
  }

  /** @param {number[]} seats how many gamepads each player has */
  setSeats(seats) {
    if (String(seats) === String(this.#seats)) return;
    this.#seats = seats;
    this.#waiting = undefined;
    this.#draw();
  }

  /**
   * Offers the panel a key press.
   * @param {string} code
   * @returns {boolean} whether a binding was waiting for it
   */
  takeKey(code) {
    if (!this.#waiting) return false;
    const { player, input } = this.#waiting;
    if (code === 'Escape' || code === 'Tab') this.#finish('');
    else if (RESERVED_KEYS.test(code)) say('The browser needs that key. Press another.');
    else {
      const key = code === 'Delete' ? undefined : code;
      const owner = key && this.keyboard.owner(key);
      const taken = owner && (owner.player !== player || owner.input !== input);
      this.keyboard.bind(player, input, key);
      this.#finish(
        taken ? `That key was player ${owner.player + 1}'s ${owner.input}: swapped.` : '',
      );
    }
    return true;
  }

  /** @param {string} message */
  #finish(message) {
    this.#waiting = undefined;
    say(message);
    this.onRebind();
    this.#draw();
  }

  /** @param {string} code */
  #keyName(code) {
    const printed = this.#layout?.get(code)?.toUpperCase();
    return printed ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
  }

  /** @type {(player: number, control: GameInfo['controls'][number]) => HTMLElement} */
  #keyButton(player, { input, label }) {
    const code = this.keyboard.bindings[player][input];
    const waiting = this.#waiting?.player === player && this.#waiting.input === input;
    const name = code ? this.#keyName(code) : '';
    const onclick = () => {
      this.#waiting = { player, input };
      this.keyboard.releaseAll();
      say(`Press a key for player ${player + 1}: ${label}. Esc cancels and Delete clears.`);
      this.#draw();
    };
    return element(
      'button',
      {
        id: `key-${player + 1}-${input}`,
        className: `key ${waiting ? 'waiting' : code ? '' : 'unbound'}`,
        ariaLabel: `Player ${player + 1}, ${label}: ${name || 'no key'}`,
        onclick,
      },
      waiting ? '?' : name || '+',
    );
  }

  #draw() {
    const focused = document.activeElement?.id;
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
        element('td', {}, padBadge(control.input)),
        ...this.#seats.map((_, player) => element('td', {}, this.#keyButton(player, control))),
      ),
    );
    const titles = ['Controls', 'Pad'].map((title) => element('th', { scope: 'col' }, title));
    byId('controls').replaceChildren(
      element('thead', {}, element('tr', {}, ...titles, ...heads)),
      element('tbody', {}, ...rows),
    );
    if (focused) document.getElementById(focused)?.focus();
  }
}
