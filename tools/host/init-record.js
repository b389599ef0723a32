// Lets a cart's init() run once for many machines. WebAssembly is deterministic, so a fresh
// instance that gets the same answers from its host makes the same calls and ends in the same
// state. A record holds those calls and that state, and is played only where the answers must be
// the same: an init() that asks who is local has a record for each answer, and one that touches a
// save, or makes a call that its caller has replaced, has none.

/** @import { Machine } from './machine.js' */

/**
 * @typedef {Pick<Machine['context'], 'bytes' | 'copy'>} MemoryAccess
 *
 * @typedef {object} RecordedCall
 * @property {string} name
 * @property {number[]} args
 * @property {unknown} answer
 * @property {(Uint8Array | null)[]} ranges the memory that the host looked at, in order
 *
 * @typedef {object} InitRecord
 * @property {string} setup the options that change how calls are linked
 * @property {RecordedCall[]} calls
 * @property {Uint8Array} memory
 * @property {[string, unknown][]} globals by export
 */

/** loadCart() exports each mutable global under this and its index. */
export const GLOBAL_PREFIX = 'zx host global ';

const PAGE_BYTES = 65536;

// An init() that calls more than this spends its time in the host, and a record would save none.
const MAX_CALLS = 20_000;

// The only calls that two fresh machines with one setup can answer differently.
const QUESTIONS = ['player_count', 'local_player_mask'];
const SAVE_CALLS = ['load', 'save', 'delete'];

/** @type {WeakMap<WebAssembly.Module, { isRepeatable: () => boolean, records: InitRecord[] }>} */
const carts = new WeakMap();

/**
 * Allows records of a module whose mutable globals are exported.
 * @param {WebAssembly.Module} module
 * @param {() => boolean} check whether it has no other state; asked once, when a record first fits
 */
export function allowRecords(module, check) {
  /** @type {boolean | undefined} */
  let answer;
  carts.set(module, { isRepeatable: () => (answer ??= check()), records: [] });
}

/** @type {(machine: Machine, call: RecordedCall) => boolean} */
const mayDiffer = (machine, { name }) => SAVE_CALLS.includes(name) || machine.hasReplaced(name);

/** @type {(machine: Machine, record: InitRecord) => boolean} */
const fits = (machine, { setup, calls }) =>
  setup === machine.setup &&
  calls.every(
    (call) =>
      !mayDiffer(machine, call) &&
      (!QUESTIONS.includes(call.name) || machine.calls[call.name]() === call.answer),
  );

/**
 * Runs `work` while the host's calls see memory through `access`.
 * @type {(machine: Machine, access: MemoryAccess, work: () => void) => void}
 */
function withMemory({ context }, access, work) {
  const { bytes, copy } = context;
  Object.assign(context, access);
  try {
    work();
  } finally {
    Object.assign(context, { bytes, copy });
  }
}

/** @type {(machine: Machine) => InitRecord | undefined} Runs init(). */
function record(machine) {
  /** @type {RecordedCall[]} */
  const calls = [];
  /** @type {RecordedCall['ranges']} */
  let ranges = [];
  const { bytes } = machine.context;
  /** @type {(range: Uint8Array | null) => Uint8Array | null} */
  const keep = (range) => {
    const kept = range && range.slice();
    ranges.push(kept);
    return kept;
  };
  /** @type {MemoryAccess} */
  const access = {
    bytes(address, length) {
      keep(bytes(address, length));
      return bytes(address, length);
    },
    copy: (address, length) => keep(bytes(address, length)),
  };
  withMemory(machine, access, () =>
    machine.init((name, args, answer) => {
      if (calls.length < MAX_CALLS) calls.push({ name, args, answer, ranges });
      ranges = [];
    }),
  );
  if (calls.length === MAX_CALLS || calls.some((call) => mayDiffer(machine, call)))
    return undefined;
  return {
    setup: machine.setup,
    calls,
    memory: machine.memory.slice(),
    globals: Object.entries(machine.exports)
      .filter(([name]) => name.startsWith(GLOBAL_PREFIX))
      .map(([name, global]) => [name, /** @type {WebAssembly.Global} */ (global).value]),
  };
}

/** @type {(machine: Machine, record: InitRecord) => void} Machines share the copies, unchanged. */
function play(machine, { calls, memory, globals }) {
  /** @type {RecordedCall['ranges']} */
  let left = [];
  const next = () => left.shift() ?? null;
  const exports = /** @type {Record<string, any>} */ (machine.exports);
  machine.initAs((imports) => {
    withMemory(machine, { bytes: () => next()?.slice() ?? null, copy: next }, () => {
      for (const { name, args, answer, ranges } of calls) {
        left = [...ranges];
        if (!Object.is(imports[name](...args), answer)) {
          throw new Error(`${name} answers differently on two machines: list it in QUESTIONS`);
        }
      }
    });
    const growth = memory.length - machine.memory.length;
    if (growth) exports.memory.grow(growth / PAGE_BYTES);
    machine.memory.set(memory);
    for (const [name, value] of globals) exports[name].value = value;
  });
}

/**
 * Leaves a machine as init() would, from a record if one fits.
 * @param {Machine} machine which has just been given a fresh instance of the module
 * @param {WebAssembly.Module} module
 */
export function initOnce(machine, module) {
  const cart = carts.get(module);
  // A module's start function may have asked questions already.
  const isFresh =
    !machine.callCount && Object.values(machine.host).every((part) => !part.some(Boolean));
  if (!cart || !isFresh) return machine.init();
  const fitting = cart.records.find((each) => fits(machine, each));
  if (fitting) return cart.isRepeatable() ? play(machine, fitting) : machine.init();
  const made = record(machine);
  if (made) cart.records.push(made);
}
