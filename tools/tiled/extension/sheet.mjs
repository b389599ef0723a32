// The text of a room or block file, as a grid and named values, and back. What an edit does not
// touch keeps its bytes. Lines are told apart as tools/rooms/sheet.c tells them.
//
// Tiled 1.8 runs this on Qt 5's engine, which has the language and library of ES2016.

/**
 * @typedef {object} Line
 * @property {'blank' | 'row' | 'value'} kind a value is a setting or a comment
 * @property {string} name of a value: "role", or "sign" and then "sign 2", or "comment"
 * @property {string} before
 * @property {string} text the row or the value
 * @property {string} after with the line's end
 *
 * @typedef {{ rows: string[], values: Record<string, string> }} Sheet
 */

const COMMENT = 'comment';
const VALUE_NAME = /^(role|chapters|blocks|sign|comment)(?: (\d+))?$/;

/** @type {(source: string, marks: string) => Line[]} */
function linesOf(source, marks) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return (source.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) || []).map((line) => {
    const [, indent, body, after] = line.match(/^(\s*)([^]*?)(\s*)$/) || [];
    const [prefix, word] = body.match(/^(?:--|([a-z]+)[ \t]*:)[ \t]*/i) || [];
    if (!prefix || (word && word.split('').every((letter) => marks.includes(letter)))) {
      return { kind: body ? 'row' : 'blank', name: '', before: indent, text: body, after };
    }
    const base = word ? word.toLowerCase() : COMMENT;
    const count = (seen.get(base) || 0) + 1;
    seen.set(base, count);
    const name = count > 1 ? `${base} ${count}` : base;
    return { kind: 'value', name, before: indent + prefix, text: body.slice(prefix.length), after };
  });
}

/**
 * @param {string} source
 * @param {string} marks every mark of the legend
 * @returns {Sheet}
 * @throws {Error} whose message starts with a line number, if there is no rectangle of marks
 */
export function readSheet(source, marks) {
  /** @type {Sheet} */
  const sheet = { rows: [], values: Object.create(null) };
  linesOf(source, marks).forEach(({ kind, name, text }, index) => {
    if (kind === 'value') sheet.values[name] = text;
    if (kind !== 'row') return;
    const unknown = Array.from(text).find((mark) => !marks.includes(mark));
    if (unknown) throw new Error(`${index + 1}: unknown mark '${unknown}'`);
    sheet.rows.push(text);
    if (text.length !== sheet.rows[0].length) throw new Error(`${index + 1}: ragged row`);
  });
  if (!sheet.rows.length) throw new Error('1: there is no grid of marks');
  return sheet;
}

/** @type {(lines: Line[], wanted: (line: Line) => boolean) => number} */
const afterLast = (lines, wanted) => lines.map(wanted).lastIndexOf(true) + 1;

/** @type {(name: string) => number} */
const numberOf = (name) => Number(name.split(' ')[1] || 1);

/** @type {(lines: Line[], name: string, text: string, end: string) => void} */
function addValue(lines, name, text, end) {
  const [, base] = name.match(VALUE_NAME) || [];
  if (!base) throw new Error(`'${name}' is not role, chapters, blocks, sign or comment`);
  const earlier = (/** @type {Line} */ line) =>
    line.name.split(' ')[0] === base && numberOf(line.name) < numberOf(name);
  const isSetting = (/** @type {Line} */ line) => !!line.name && !line.name.startsWith(COMMENT);
  const firstAt = base === COMMENT ? 0 : afterLast(lines, isSetting);
  const before = base === COMMENT ? '-- ' : `${base}: `;
  const at = afterLast(lines, earlier) || firstAt;
  lines.splice(at, 0, { kind: 'value', name, before, text, after: end });
}

/**
 * @param {string} source the text that was read, or '' for a new file
 * @param {string} marks
 * @param {Sheet} sheet
 * @returns {string}
 */
export function writeSheet(source, marks, { rows, values }) {
  const [, byteOrderMark, body] = source.match(/^(\uFEFF?)([^]*)$/) || [];
  const [end] = body.match(/\r\n|\r|\n/) || ['\n'];
  const unended = /[^\r\n]$/.test(body);
  const rowsLeft = rows.slice();
  const lines = linesOf(unended ? body + end : body, marks).filter((line) => {
    if (line.kind === 'blank') return true;
    const text = line.kind === 'row' ? rowsLeft.shift() : values[line.name];
    line.text = text || '';
    return text !== undefined;
  });

  const rowsEnd = afterLast(lines, (line) => line.kind === 'row') || lines.length;
  rowsLeft.forEach((text, i) => {
    lines.splice(rowsEnd + i, 0, { kind: 'row', name: '', before: '', text, after: end });
  });
  for (const name of Object.keys(values).sort((a, b) => numberOf(a) - numberOf(b))) {
    if (/[\r\n]/.test(values[name])) throw new Error(`'${name}' must be one line`);
    if (!lines.some((line) => line.name === name)) addValue(lines, name, values[name], end);
  }
  const whole = lines.map(({ before, text, after }) => before + text + after).join('');
  return byteOrderMark + (unended ? whole.replace(/(\r\n|\r|\n)$/, '') : whole);
}
