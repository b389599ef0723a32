// What the lab's commands print: the same facts as text or as JSON.
import { CartFault, InputError } from '../errors.js';
import { CAUSES } from '../lab/causes.js';
import { DEAD_STACK, listDifferences } from '../lab/differences.js';
import { labMachine } from '../lab/experiment.js';
import { ENDING_FRAMES, Ending } from '../script-ending.js';
import { writeScript } from '../script-writer.js';
import { MAX_FRAMES } from '../script.js';
import { readLayout } from './debug-info.js';
import { writeNewOutput } from './outputs.js';
import { drive } from './watchdog.js';

/** @import { Machine } from '../machine.js' */
/** @import { Desync } from '../lab/compare.js' */
/** @import { Experiment } from '../lab/experiment.js' */

export const EXIT_FAILED = 1;

/** @param {string} word */
const shellWord = (word) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/**
 * @param {string[]} words
 * @param {Record<string, string | number | boolean | undefined>} flags
 */
export function commandLine(words, flags) {
  const options = Object.entries(flags).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
  return [process.env.ZX_COMMAND ?? 'tools/zx', ...words, ...options].map(shellWord).join(' ');
}

/**
 * How an experiment's first ticks end under `zx replay`. One that traps there asserts nothing.
 * @type {(experiment: Experiment, ticks: number, timeout: number) => Ending}
 */
function playToEnding(experiment, ticks, timeout) {
  const ending = new Ending();
  function* frames() {
    const machine = labMachine(experiment).start(experiment.module);
    const inputs = experiment.inputs();
    while (machine.tick < ticks && !machine.quitRequested) {
      yield machine.tick + 1;
      machine.update(inputs.next().value);
      if (machine.tick > ticks - ENDING_FRAMES) ending.note(machine);
      machine.render();
      machine.audio.step();
    }
  }
  try {
    drive(frames(), { timeout, ticks });
  } catch (error) {
    if (!(error instanceof CartFault)) throw error;
  }
  return ending;
}

/**
 * A report is worth having without its script, so a failure here is only a note.
 * @param {Desync} desync
 * @param {{ experiment: Experiment, machine: Machine, out: string, timeout: number }} run
 * @returns {{ script?: string, note?: string }}
 */
function saveScript({ tick, foundAt = 0, cause }, { experiment, machine, out, timeout }) {
  if (tick > experiment.ticks) return { note: "no script: this run's inputs are not all known" };
  const ticks = Math.max(1, tick, foundAt);
  const comment = `Tick ${tick} goes wrong (${cause}): ${CAUSES[cause].text}.`;
  const saves = experiment.saves ?? new Map();
  const isWatched = machine.inspector.variables.size > 0 && ticks <= MAX_FRAMES;
  const ending = isWatched ? playToEnding(experiment, ticks, timeout) : undefined;
  const written = writeScript({
    inputs: experiment.inputs(),
    ticks,
    machine,
    comment,
    ending,
    saves,
  });
  if (written.ticks < ticks) return { note: `no script: one is full at tick ${written.ticks}` };
  try {
    return { script: writeNewOutput(out, written.text) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { note: `no script: ${error.message}` };
  }
}

const ONLY_DEAD_STACK =
  'only dead stack differs. Play is unharmed, but the console hashes it; --ignore-stack looks past it';

/**
 * Names what differs, and writes the script that leads to it.
 * @param {Desync} desync
 * @param {object} run
 * @param {Awaited<ReturnType<typeof import('./files.js').readCart>>} run.cart
 * @param {Experiment} run.experiment
 * @param {Machine} run.machine
 * @param {string} run.out where to write the script
 * @param {number} run.timeout
 * @param {(script?: string) => string} run.command repeats the run, from that script if there is one
 */
export function explain(desync, { cart, experiment, machine, out, timeout, command }) {
  const { tick, cause, where, regions, expected, actual } = desync;
  const { layout, note } = expected && actual ? readLayout(cart) : {};
  const place = { layout, stackBytes: cart.stackBytes, compareFrom: experiment.compareFrom };
  const { differences = [], bytesDiffering = 0 } =
    expected && actual ? listDifferences(expected, actual, place) : {};
  const isHarmless = differences.length && differences.every(({ field }) => field === DEAD_STACK);
  const saved = saveScript(desync, { experiment, machine, out, timeout });
  return {
    tick,
    cause,
    blame: CAUSES[cause].blame,
    explanation: CAUSES[cause].text,
    where,
    regions,
    bytesDiffering,
    differences,
    script: saved.script ?? null,
    reproduce: command(saved.script),
    notes: [desync.doubt, note, isHarmless && ONLY_DEAD_STACK, saved.note].flatMap((n) => n || []),
  };
}

/** @param {ReturnType<typeof explain>} desync */
function desyncLines(desync) {
  const rows = desync.differences.map(({ address, field, expected, actual }) => [
    address === null ? '' : `0x${address.toString(16).padStart(6, '0')}`,
    field ?? '',
    `${expected}`,
    `${actual}`,
  ]);
  rows.unshift(['address', 'field', 'expected', 'actual']);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const table = rows.map((row) =>
    `    ${row.map((cell, i) => cell.padEnd(widths[i])).join('  ')}`.trimEnd(),
  );
  return [
    `DESYNC at tick ${desync.tick}: ${desync.cause}`,
    `  cause:   ${desync.explanation}`,
    `  blame:   the ${desync.blame}`,
    `  wrong:   ${desync.where}`,
    desync.regions && `  regions: ${desync.regions.join(', ') || 'none yet'}`,
    ...(rows.length > 1 ? [`  memory:  ${desync.bytesDiffering} bytes differ`, ...table] : []),
    desync.script && `  script:  ${desync.script}`,
    `  repeat:  ${desync.reproduce}`,
    ...desync.notes.map((note) => `  note:    ${note}`),
  ].flatMap((line) => line || []);
}

/**
 * What to say of a save that is read only with every player local.
 * @param {import('../lab/sync-pass.js').OfflineRead} [read]
 */
export function readNotes(read) {
  if (!read) return [];
  const when = read.tick ? `at tick ${read.tick}` : 'in init()';
  const which = read.twin ? `, on ${read.twin.where}` : '';
  return [
    `with every player local, a save is read ${when}${which}. That is no desync: online peers agree whatever is saved`,
  ];
}

/** @param {Machine} machine */
export function printOddities({ warnings, ignoredCalls }) {
  for (const [message, count] of warnings) console.error(`warning: ${message} (${count}x)`);
  if (ignoredCalls.size) {
    console.error(`accepted without effect: ${[...ignoredCalls.keys()].sort().join(', ')}`);
  }
}

/**
 * Prints a command's result and sets the exit status.
 * @param {{ ok: boolean, desync?: ReturnType<typeof explain>, notes?: string[] } & Record<string, unknown>} result
 * @param {{ json?: boolean, machine: Machine, lines: string[] }} how
 */
export function finish(result, { json, machine, lines }) {
  if (!result.ok) process.exitCode = EXIT_FAILED;
  if (json) {
    const [warnings, ignoredCalls] = [machine.warnings, machine.ignoredCalls].map((map) =>
      [...map.keys()].sort(),
    );
    return console.log(JSON.stringify({ ...result, warnings, ignoredCalls }, null, 2));
  }
  printOddities(machine);
  const notes = (result.notes ?? []).map((note) => `note: ${note}`);
  console.log(
    [...(result.desync ? desyncLines(result.desync) : []), ...lines, ...notes].join('\n'),
  );
}
