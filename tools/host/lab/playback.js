// Plays a script on a machine, with what the console's player leaves out:
// actions, snaps and assertions on the variables that the cart watches.
import { InputError } from '../errors.js';
import { inputAt } from '../script.js';

/** @import { Machine } from '../machine.js' */
/** @import { Script, ScriptFrame } from '../script.js' */

/** @type {Record<string, (a: number, b: number) => boolean>} */
const OPERATORS = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};
const PREVIOUS = 'prev_';

/**
 * @typedef {{ frame: number, line: number, assert: string, passed: boolean, found: string }} Check
 * @typedef {{ frame: number, values: Record<string, number> }} Snap
 */

export class Playback {
  /** @type {Check[]} */
  checks = [];
  /** @type {Snap[]} */
  snaps = [];

  /**
   * @param {Machine} machine just booted
   * @param {Script} script
   */
  constructor(machine, script) {
    this.machine = machine;
    this.script = script;
  }

  get finished() {
    return this.machine.tick >= this.script.length || this.machine.quitRequested;
  }

  /**
   * Runs one frame: action, update, assert, snap.
   * @throws {InputError} for an unknown name, or if frame 0's assertion fails
   */
  step() {
    const frame = this.machine.tick;
    const entry = this.script.frames.get(frame);
    if (entry?.action) this.#act(entry, entry.action);
    this.machine.update(inputAt(this.script, frame));
    if (entry) this.#assert(entry, frame);
    if (!entry?.snap) return;
    this.snaps.push({ frame, values: Object.fromEntries(this.machine.inspector.values()) });
  }

  /** @type {(entry: ScriptFrame, message: string) => InputError} */
  #error(entry, message) {
    return new InputError(`${this.script.name}:${entry.line}: ${message}`);
  }

  /** @type {(entry: ScriptFrame, label: string) => void} */
  #act(entry, label) {
    const { actions } = this.machine.inspector;
    const action = actions.get(label);
    if (!action) throw this.#error(entry, unknown('action', label, [...actions.keys()]));
    const given = new Map(Object.entries(entry.actionParams ?? {}));
    const names = action.params.map(({ name }) => name);
    for (const [name, value] of given) {
      if (!names.includes(name)) throw this.#error(entry, unknown('parameter', name, names));
      if (!/number|boolean/.test(typeof value))
        throw this.#error(entry, `${name} must be a number`);
    }
    const args = action.params.map(({ name, fallback }) => Number(given.get(name) ?? fallback));
    this.machine.run(action.exportName, ...args);
  }

  /** @type {(entry: ScriptFrame, frame: number) => void} */
  #assert(entry, frame) {
    if (!entry.assert) return;
    const { text, name, operator, operand } = entry.assert;
    const left = this.#read(entry, name);
    const right = typeof operand === 'string' ? this.#read(entry, operand) : operand;
    const passed = OPERATORS[operator](left, right);
    const found = `$${name} is ${left}${operand === right ? '' : ` and $${operand} is ${right}`}`;
    if (frame === 0 && !passed) {
      const advice = 'so it was made for another cart or version';
      throw this.#error(entry, `the script needs ${text}, but ${found}, ${advice}`);
    }
    this.checks.push({ frame, line: entry.line, assert: text, passed, found });
  }

  /**
   * A name is a variable's whole path, or an end of it that no other variable has.
   * @type {(entry: ScriptFrame, name: string) => number}
   */
  #read(entry, name) {
    const { variables } = this.machine.inspector;
    const earlier = name.startsWith(PREVIOUS) && !variables.has(name);
    const wanted = earlier ? name.slice(PREVIOUS.length) : name;
    const paths = [...variables.keys()];
    const matches = variables.has(wanted)
      ? [wanted]
      : paths.filter((p) => p.endsWith(`/${wanted}`));
    if (!matches.length) throw this.#error(entry, unknown('watched variable', wanted, paths));
    if (matches.length > 1) throw this.#error(entry, `$${wanted} may be ${matches.join(' or ')}`);

    const value = earlier
      ? this.snaps.at(-1)?.values[matches[0]]
      : variables.get(matches[0])?.read();
    if (value === undefined) throw this.#error(entry, `$${name} needs a snap on an earlier frame`);
    return value;
  }
}

/** @type {(kind: string, name: string, known: string[]) => string} */
const unknown = (kind, name, known) =>
  `the cart has no ${kind} "${name}" (known: ${known.join(', ') || 'none'})`;
