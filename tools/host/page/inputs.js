// The inputs that a key can stand for: the pad's buttons and the left stick's
// four directions. `pad` is how the page writes one, `standard` is its button
// in the browser's standard gamepad, and `keys` are the default keys of players
// 1 and 2. Player 1's are the console's own.

/** @type {Record<string, { pad: string, standard?: number, keys: string[] }>} */
export const INPUTS = {
  up: { pad: '↑', standard: 12, keys: ['ArrowUp', 'KeyI'] },
  down: { pad: '↓', standard: 13, keys: ['ArrowDown', 'KeyK'] },
  left: { pad: '←', standard: 14, keys: ['ArrowLeft', 'KeyJ'] },
  right: { pad: '→', standard: 15, keys: ['ArrowRight', 'KeyL'] },
  a: { pad: 'A', standard: 0, keys: ['KeyZ', 'Semicolon'] },
  b: { pad: 'B', standard: 1, keys: ['KeyX', 'Quote'] },
  x: { pad: 'X', standard: 2, keys: ['KeyC', 'KeyP'] },
  y: { pad: 'Y', standard: 3, keys: ['KeyV', 'BracketLeft'] },
  lb: { pad: 'LB', standard: 4, keys: ['KeyQ', 'Slash'] },
  rb: { pad: 'RB', standard: 5, keys: ['KeyE'] },
  l3: { pad: 'L3', standard: 10, keys: ['KeyR'] },
  r3: { pad: 'R3', standard: 11, keys: ['KeyY'] },
  start: { pad: 'Start', standard: 9, keys: ['Enter', 'Digit0'] },
  select: { pad: 'Select', standard: 8, keys: ['ShiftLeft', 'Digit9'] },
  'stick-up': { pad: 'Stick', keys: ['KeyW'] },
  'stick-down': { pad: 'Stick', keys: ['KeyS'] },
  'stick-left': { pad: 'Stick', keys: ['KeyA'] },
  'stick-right': { pad: 'Stick', keys: ['KeyD'] },
};

/**
 * The inputs of one player or gamepad, each with the name of the key or button that works it.
 * @typedef {Record<string, string>} Bindings
 */

/**
 * Takes what is usable from bindings that were stored.
 * @type {(stored: any) => Bindings}
 */
export const cleanBindings = (stored) =>
  Object.fromEntries(
    Object.keys(INPUTS).flatMap((id) =>
      typeof stored?.[id] === 'string' ? [[id, stored[id]]] : [],
    ),
  );

/**
 * Gives an input a key or button, or none. The input that had it gets the old one in exchange.
 * @param {Bindings[]} tables everybody who shares the device
 * @param {number} player
 * @param {string} input
 * @param {string | undefined} source
 * @returns {{ player: number, input: string } | undefined} the input that had it, if another did
 */
export function rebind(tables, player, input, source) {
  /** @type {(table: Bindings, id: string, value: string | undefined) => void} */
  const assign = (table, id, value) => {
    if (value) table[id] = value;
    else delete table[id];
  };
  if (tables[player][input] === source) return undefined;
  const owner = source ? ownerOf(tables, source) : undefined;
  if (owner) assign(tables[owner.player], owner.input, tables[player][input]);
  assign(tables[player], input, source);
  return owner;
}

/** @type {(tables: Bindings[], source: string) => { player: number, input: string } | undefined} */
export function ownerOf(tables, source) {
  for (const [player, table] of tables.entries()) {
    const input = Object.keys(table).find((id) => table[id] === source);
    if (input) return { player, input };
  }
  return undefined;
}

/**
 * What the page says about a game. The page builder reads it from a JSON file.
 * @typedef {object} GameInfo
 * @property {string} id saves and settings are filed under it
 * @property {string} title
 * @property {string} tagline
 * @property {{ input: string, label: string, extra?: boolean }[]} controls extras start folded
 * @property {{ inputs: string[], label: string }[]} combos
 * @property {number} [keyNamesSlot] the save slot from which render() may load player 1's key names
 */
