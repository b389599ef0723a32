// Summaries of samples, and tables of them.

/** @typedef {{ median: number, p99: number, worst: number }} Summary */

/**
 * @param {number[]} samples
 * @returns {Summary}
 */
export function summarise(samples) {
  const sorted = Float64Array.from(samples).sort();
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))];
  return { median: at(0.5), p99: at(0.99), worst: at(1) };
}

/** Three significant figures, or more if it is a whole number. @param {number} value */
export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));

/** @param {Summary} summary */
export const spread = ({ median, p99, worst }) => [median, p99, worst].map(figure).join(' / ');

/**
 * Prints a Markdown table, so that it can go straight into the docs.
 * @param {string} title
 * @param {(string | number)[][]} rows the first is the heading
 */
export function printTable(title, rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => `${row[i]}`.length)));
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell, i) => `${cell}`.padEnd(widths[i])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log([`\n${title}\n`, ...[rows[0], rule, ...rows.slice(1)].map(line)].join('\n'));
}

/** Microseconds, to a few nanoseconds. */
export const now = () => performance.now() * 1000;
