// Input that plays a game it knows nothing about. Noise on every button would
// only sit in a pause menu, so this presses as people do: it holds a heading,
// favours A, and now and then lets go of everything and accepts what is offered.
import { IDLE, encodePad, joinPads } from '../pad.js';
import { dice } from './dice.js';

// How many times in 1,000 each button is part of a move.
const ODDS = { a: 450, b: 200, up: 150, down: 150, x: 25, y: 25, lb: 60, rb: 10 };
const RARE_BUTTONS = ['start', 'select', 'l3', 'r3'];
const RARE_ODDS = 8;
const LONGEST_MOVE_TICKS = 20;
const LONGEST_BOUT_TICKS = 1200;

/** @typedef {ReturnType<typeof dice>} Roll */

/**
 * One player's pad for each tick.
 * @param {Roll} roll
 * @returns {Generator<Uint8Array, never>}
 */
function* hand(roll) {
  const axis = () => roll(201) / 100 - 1;
  for (let heading = 0; ;) {
    if (roll(4) === 0) heading = roll(3) - 1;
    const buttons = Object.entries(ODDS).flatMap(([name, odds]) => (roll(1000) < odds ? name : []));
    if (roll(1000) < RARE_ODDS) buttons.push(RARE_BUTTONS[roll(RARE_BUTTONS.length)]);
    const byStick = roll(5) === 0;
    if (heading && !byStick) buttons.push(heading < 0 ? 'left' : 'right');
    const sticks = byStick && { lstick: [heading, axis()], rstick: [axis(), axis()] };
    const triggers = roll(20) === 0 && { lt: roll(2), rt: roll(2) };
    const pad = encodePad({ buttons, ...sticks, ...triggers });
    for (let ticks = roll(LONGEST_MOVE_TICKS); ticks >= 0; ticks--) yield pad;
  }
}

/**
 * Endless input from power-on. It opens with A, which starts most games.
 * @param {number} seed
 * @param {number} players
 * @returns {Generator<Uint8Array, never>}
 */
export function* randomInput(seed, players) {
  const roll = dice(seed);
  const hands = Array.from({ length: players }, () => hand(roll));
  const accept = joinPads([encodePad({ buttons: ['a'] })]);
  for (;;) {
    // A game may seed itself from when the first press comes.
    for (let ticks = roll(LONGEST_MOVE_TICKS); ticks >= 0; ticks--) yield IDLE;
    yield accept;
    for (let ticks = roll(LONGEST_BOUT_TICKS); ticks >= 0; ticks--) {
      yield joinPads(hands.map((pads) => pads.next().value));
    }
  }
}
