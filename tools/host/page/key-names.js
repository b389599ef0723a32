// What is printed on each key: for the page's own tables, and for a cart's prompts.
import { BUTTONS, MAX_PLAYERS } from '../pad.js';
import { copyRecord } from '../zx/saves.js';

/** A name for a cart is at most 7 characters, padded with NUL. */
const NAME_BYTES = 8;

/** @type {Record<string, string>} on a US keyboard, where the key's code is not a good name */
const US_NAMES = {
  ShiftLeft: 'L Shift',
  ShiftRight: 'R Shift',
  Backspace: 'Bksp',
  PageUp: 'Pg Up',
  PageDown: 'Pg Down',
  ContextMenu: 'Menu',
  PrintScreen: 'Prt Sc',
  ScrollLock: 'Scr Lk',
  NumLock: 'Num Lk',
  NumpadEnter: 'Num Ent',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  NumpadComma: 'Num ,',
  NumpadEqual: 'Num =',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  IntlBackslash: '<',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Backquote: '`',
};

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

// The keys that differ between layouts. The top row has its digits printed on it in all of them.
const LAYOUT_KEYS =
  /^(Key|Intl|Bracket|Semicolon|Quote|Comma|Period|Slash|Backslash|Minus|Equal|Backquote)/;

/** @type {Record<string, string>} Accents are spelt out, or Ö would be taken for the O key. */
const ASCII_SPELLINGS = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0308': 'E',
  '\u030a': 'A',
  '\u0327': ',',
  '´': "'",
  '¨': '"',
  Æ: 'AE',
  Ø: 'O/',
};

/** @param {string} code */
const usName = (code) =>
  US_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Num ');

export class KeyNames {
  /** @type {Map<string, string> | undefined} the whole layout, which only some browsers give */
  #layout;

  /** @param {import('./storage.js').Locker} locker */
  constructor(locker) {
    /** What each key typed when it was last pressed. */
    this.typed = locker.entry('typed', (stored) => Object(stored));
  }

  /** @returns {Promise<boolean>} whether the layout has changed */
  async readLayout() {
    const before = String([...(this.#layout ?? [])].sort());
    try {
      this.#layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
    } catch {
      // Keys are then learnt as they are pressed.
    }
    return String([...(this.#layout ?? [])].sort()) !== before;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it changed the key's name
   */
  learn(event) {
    const { code, key } = event;
    const isModified = event.shiftKey || event.altKey || event.getModifierState('AltGraph');
    if (isModified || key.length !== 1 || !LAYOUT_KEYS.test(code)) return false;
    if (this.#layout?.has(code) || key.toUpperCase() === this.#printed(code)) return false;
    this.typed.set({ ...this.typed.get(), [code]: key });
    return true;
  }

  /** @param {string} code */
  #printed(code) {
    const typed = LAYOUT_KEYS.test(code) && (this.#layout?.get(code) ?? this.typed.get()[code]);
    return typed && typeof typed === 'string' ? typed.toUpperCase() : usName(code);
  }

  /** @param {string} code */
  forPage(code) {
    return ARROWS[code] ?? this.#printed(code);
  }

  /**
   * In upper-case ASCII. A key of another alphabet goes by the Latin letter that it also bears.
   * @param {string} code
   */
  forCart(code) {
    const spelt = [...this.#printed(code).normalize('NFD')]
      .map((character) => ASCII_SPELLINGS[character] ?? character)
      .join('');
    const name = /^[ -~]+$/.test(spelt) ? spelt : usName(code).replace(/[^ -~]/g, '?');
    return name.toUpperCase().slice(0, NAME_BYTES - 1);
  }

  /**
   * The names of a player's keys, in the order of the console's buttons.
   * @param {import('./inputs.js').Bindings} keys
   */
  record(keys) {
    const names = BUTTONS.map((button) => (keys[button] ? this.forCart(keys[button]) : ''));
    return new TextEncoder().encode(names.map((name) => name.padEnd(NAME_BYTES, '\0')).join(''));
  }
}

/**
 * Lets a cart load each player's key names from a slot that the console leaves empty.
 * Only render() may, so that they cannot reach the game's state.
 * @param {import('../machine.js').Machine} machine not yet instantiated
 * @param {number} firstSlot player 1's
 * @param {(player: number) => Uint8Array} recordOf
 */
export function offerKeyNames(machine, firstSlot, recordOf) {
  const { load } = machine.calls;
  machine.calls.load = (slot, address, capacity) => {
    const player = slot - firstSlot;
    return machine.phase === 'render' && player >= 0 && player < MAX_PLAYERS
      ? copyRecord(machine.context, recordOf(player), address, capacity)
      : load(slot, address, capacity);
  };
}
