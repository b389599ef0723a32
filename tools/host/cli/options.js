// The kinds of option that several commands have. Each refuses a bad value by saying what is good.
import { InvalidArgumentError, Option } from 'commander';

const MAX_TIMEOUT_SECONDS = 3600;
const USUAL_TIMEOUT_SECONDS = 5;

/**
 * @param {string} flags
 * @param {string} description
 * @param {{ min?: number, max: number, usual?: number, whole?: boolean }} range
 */
export function numeric(flags, description, { min = 0, max, usual, whole = true }) {
  return new Option(flags, description).default(usual).argParser((text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number, ${min} to ${max}.`);
  });
}

/**
 * An unset shell variable gives an empty name.
 * @type {(flags: string, description: string) => Option}
 */
export const path = (flags, description) =>
  new Option(flags, description).argParser((text) => {
    if (text) return text;
    throw new InvalidArgumentError('Give a name.');
  });

/**
 * "90" or "90-300".
 * @type {(flags: string, description: string, max: number) => Option}
 */
export const range = (flags, description, max) =>
  new Option(flags, description).argParser((text) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
    if (+first <= +last && +last <= max) return { first: +first, last: +last };
    throw new InvalidArgumentError(`Give a number or a range such as 90-300, within 0-${max}.`);
  });

export const timeout = () =>
  numeric('--timeout <seconds>', 'the longest that init or one frame may take', {
    min: 0.001,
    max: MAX_TIMEOUT_SECONDS,
    usual: USUAL_TIMEOUT_SECONDS,
    whole: false,
  });

export const json = () => new Option('--json', 'print the result as JSON');
