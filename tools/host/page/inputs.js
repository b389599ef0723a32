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
 * What the page says about a game. The page builder reads it from a JSON file.
 * @typedef {object} GameInfo
 * @property {string} id saves and settings are filed under it
 * @property {string} title
 * @property {string} tagline
 * @property {{ input: string, label: string, extra?: boolean }[]} controls extras start folded
 * @property {{ inputs: string[], label: string }[]} combos
 */
