// Which of a gamepad's buttons and axes works each input. A source is named in words that a
// player can be shown: "button 3", "axis 6-", or "hat 9 up". A hat is a d-pad that the
// browser reports as one axis, with a value for each of eight directions.
import { INPUTS } from './inputs.js';

/** @import { Bindings } from './inputs.js' */

/** How far an axis must go to count as a press. */
export const PRESSED = 0.5;

// A hat goes clockwise from -1, which is up, to 1. At rest it is past 1.
const HAT_DIRECTIONS = [
  'up',
  'up right',
  'right',
  'down right',
  'down',
  'down left',
  'left',
  'up left',
];
const HAT_AT_REST = 1.1;
const HAT_TOLERANCE = 0.2;

/** @param {number} value */
function hatDirection(value) {
  const position = ((value + 1) / 2) * (HAT_DIRECTIONS.length - 1);
  const nearest = Math.round(position);
  return (Math.abs(position - nearest) < HAT_TOLERANCE && HAT_DIRECTIONS[nearest]) || '';
}

/** @type {(pad: Gamepad, source: string | undefined) => number} From 0 to 1. */
export function readSource(pad, source = '') {
  const [, kind, index, way] = source.match(/^(button|axis|hat) (\d+) ?(.*)/) ?? [];
  if (kind === 'button') return Number(pad.buttons[Number(index)]?.pressed ?? false);
  const value = pad.axes[Number(index)] ?? 0;
  if (kind === 'hat') return Number(hatDirection(value).includes(way));
  return Math.min(1, Math.max(0, way === '-' ? -value : value));
}

/** @typedef {{ buttons: boolean[], axes: number[] }} PadReading */

/** @type {(pad: Gamepad) => PadReading} A copy, since some browsers change a Gamepad in place. */
export const readingOf = (pad) => ({
  buttons: pad.buttons.map(({ pressed }) => pressed),
  axes: [...pad.axes],
});

/** @type {(pad: Gamepad, before: PadReading) => string | undefined} What has been pressed since. */
export function newSource(pad, before) {
  const button = pad.buttons.findIndex(({ pressed }, index) => pressed && !before.buttons[index]);
  if (button >= 0) return `button ${button}`;
  for (const [index, value] of pad.axes.entries()) {
    const old = before.axes[index];
    if (old > HAT_AT_REST) {
      const direction = hatDirection(value);
      if (/^\w+$/.test(direction)) return `hat ${index} ${direction}`;
    } else if (
      Math.abs(value) > PRESSED &&
      value <= HAT_AT_REST &&
      old * Math.sign(value) <= PRESSED
    ) {
      return `axis ${index}${value < 0 ? '-' : '+'}`;
    }
  }
  return undefined;
}

/** @type {(prefix: string, x: number, y: number) => Bindings} */
const onAxes = (prefix, x, y) => ({
  [`${prefix}left`]: `axis ${x}-`,
  [`${prefix}right`]: `axis ${x}+`,
  [`${prefix}up`]: `axis ${y}-`,
  [`${prefix}down`]: `axis ${y}+`,
});

/** @param {Gamepad} pad */
export const isStandard = (pad) => pad.mapping !== '';

/**
 * For a gamepad that the browser does not know, this is a guess from its numbers of axes and buttons.
 * @type {(pad: Gamepad) => Bindings}
 */
export function defaultLayout(pad) {
  const layout = onAxes('stick-', 0, 1);
  for (const [input, { standard }] of Object.entries(INPUTS)) {
    if (standard !== undefined) layout[input] = `button ${standard}`;
  }
  if (isStandard(pad)) return layout;

  if (pad.axes.length >= 10) {
    for (const way of ['up', 'down', 'left', 'right']) layout[way] = `hat 9 ${way}`;
  } else if (pad.axes.length >= 8) Object.assign(layout, onAxes('', 6, 7));
  // With this few buttons, the triggers are not among them, and the rest come earlier.
  if (pad.buttons.length <= 11 && pad.axes.length >= 6) {
    Object.assign(layout, {
      select: 'button 6',
      start: 'button 7',
      l3: 'button 9',
      r3: 'button 10',
    });
  }
  return layout;
}
