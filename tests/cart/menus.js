// Working the cart's menus from the first player's pad.
import { press } from '../host/probe.js';

export const OPEN_OPTIONS = 'up a'; // from the title
export const RESET_SAVE = 'up up up a'; // from the top of Options, as far as the question
export const OPEN_LAB = 'up up a'; // likewise
export const YES = 'y*45';
export const GIVE_UP = `start up a ${YES}`;
export const SAVE_AND_QUIT = `start up up a ${YES}`;

function ticksOf(word) {
  const [button, ticks = 1] = word.split('*');
  return Number(word) ? Array(Number(word)).fill('') : [...Array(Number(ticks)).fill(button), ''];
}

/** One input for each tick. A word is a tap, a long press such as y*45, or ticks to wait. */
export const inputsOf = (words) =>
  words
    .split(' ')
    .flatMap(ticksOf)
    .map((buttons) => press(buttons));

export function work(machine, words) {
  for (const input of inputsOf(words)) machine.update(input);
}
