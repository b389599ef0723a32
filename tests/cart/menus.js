// Working the cart's menus from the first player's pad.
import { press } from '../host/probe.js';

export const OPEN_OPTIONS = 'up a'; // from the title
export const RESET_SAVE = 'up up up a'; // from the top of Options, as far as the question
export const OPEN_LAB = 'up up a'; // likewise
export const GIVE_UP = 'start up a';

/** One input for each tick. A word is a button to tap, or a number of ticks to wait. */
export const inputsOf = (words) =>
  words
    .split(' ')
    .flatMap((word) => (Number(word) ? Array(Number(word)).fill('') : [word, '']))
    .map((buttons) => press(buttons));

export function work(machine, words) {
  for (const input of inputsOf(words)) machine.update(input);
}
