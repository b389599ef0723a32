// One ZX console running one cart, in Node or in a browser. It knows no game,
// owns no clock and opens no device: the caller decides when to update, render,
// step the sound and roll back, and the same calls always give the same result.
//
//   const machine = await Machine.boot(cart.module, { players: 2 });
//   machine.update(joinPads([encodePad({ buttons: ['a'] })]));
//   const frame = machine.render();   // paint it with raster.js
//   machine.audio.step();
import { ABI, MAX_MEMORY_BYTES } from './abi.js';
import { CartFault, messageOf } from './errors.js';
import { initOnce } from './init-record.js';
import { MAX_PLAYERS, PAD_BYTES, everyone, playersIn } from './pad.js';
import { Audio, CHANNEL_WORDS } from './zx/audio.js';
import { Graphics } from './zx/graphics.js';
import { inputCalls } from './zx/input.js';
import { Inspector } from './zx/inspector.js';
import { randomCalls } from './zx/random.js';
import { saveCalls } from './zx/saves.js';
import { TICK_SECONDS, systemCalls } from './zx/system.js';

/** @import { Calls, Context } from './zx/context.js' */

export { TICKS_PER_SECOND } from './zx/system.js';

const MAX_DISTINCT_WARNINGS = 100;
const doNothing = () => {};

/**
 * @typedef {object} MachineOptions
 * @property {number} [players] 1 to 4; default 1
 * @property {number} [localMask] one bit for each local player; default all of them
 * @property {import('./zx/saves.js').SaveStore} [saves] default empty
 * @property {boolean} [seedRandom] offer `seed_random`, which the console lacks
 * @property {boolean} [blind] drop what render() draws, which makes it several times faster
 * @property {(line: string) => void} [onLog] hears the cart's log, re-simulated ticks too
 */

/** What the console snapshots besides linear memory. Not here: wasm globals, saves, drawing. */
function hostState() {
  return {
    tick: new Float64Array(1),
    elapsed: new Float32Array(1),
    generator: new BigUint64Array(1),
    input: new Uint8Array(MAX_PLAYERS * PAD_BYTES),
    previousInput: new Uint8Array(MAX_PLAYERS * PAD_BYTES),
    channels: new Float64Array(CHANNEL_WORDS),
  };
}

/** @typedef {(name: string, args: number[], answer: unknown) => void} CallListener */
/** @typedef {ReturnType<typeof hostState>} HostState */
/** @typedef {{ memory: Uint8Array, host: HostState }} Snapshot */

/** @type {(from: Record<string, any>, to: Record<string, any>) => void} */
function copyHostState(from, to) {
  for (const part in from) to[part].set(from[part]);
}

/** @type {(error: unknown) => never} */
function cannotStart(error) {
  throw new CartFault(`the cart could not start: ${messageOf(error)}`);
}

export class Machine {
  host = hostState();
  /** @type {Map<string, number>} each warning, and how often it was given */
  warnings = new Map();
  /** @type {Map<string, number>} each call accepted without effect, and how often it was made */
  ignoredCalls = new Map();
  /** Every call that the cart has made, re-simulation included. */
  callCount = 0;
  quitRequested = false;

  /** @type {WebAssembly.Exports} */
  exports = {};
  #phase = 'start';
  #memory = new Uint8Array(0);
  /** @type {Set<string>} calls that are linked to nothing, and not counted */
  #dropped = new Set();
  /** @type {Calls} as they were before any was replaced */
  #ownCalls;
  /** @type {Calls} what the instance imports */
  #linked = {};
  /** @type {CallListener | undefined} */
  #onCall;

  /**
   * Instantiates a cart that loadCart() has accepted, and runs its init(). Where an earlier run
   * is sure to have done the same, its result is copied instead (init-record.js).
   * @param {WebAssembly.Module} module
   * @param {MachineOptions} [options]
   * @throws {CartFault}
   */
  static async boot(module, options) {
    const machine = new Machine(options);
    await machine.instantiate(module);
    initOnce(machine, module);
    return machine;
  }

  /** @param {MachineOptions} [options] */
  constructor(options = {}) {
    const { players = 1, localMask = everyone(players), onLog } = options;
    /** @type {Map<number, Uint8Array>} what a script needs, besides input, to repeat this run */
    this.savesAtPowerOn = new Map();
    for (const rank of playersIn(localMask).keys()) {
      const record = options.saves?.get(rank);
      if (record) this.savesAtPowerOn.set(rank, record);
    }
    /** @type {Context} */
    this.context = {
      players,
      localMask,
      bytes: (address, length) => {
        const end = (address >>> 0) + (length >>> 0);
        return end <= this.memory.length ? this.memory.subarray(address >>> 0, end) : null;
      },
      copy: (address, length) => this.context.bytes(address, length)?.slice() ?? null,
      warn: (message) => {
        const count = this.warnings.get(message) ?? 0;
        if (count || this.warnings.size < MAX_DISTINCT_WARNINGS) {
          this.warnings.set(message, count + 1);
        }
      },
    };
    this.graphics = new Graphics(this.context);
    this.audio = new Audio(this.context, this.host.channels);
    this.inspector = new Inspector(this.context);
    if (options.blind) this.#dropped = new Set(Object.keys(this.graphics.calls()));
    const onQuit = () => void (this.quitRequested = true);
    /** @type {Calls} replace an entry before instantiate() to watch or to change a call */
    this.calls = {
      ...systemCalls(this.context, this.host, { onLog, onQuit }),
      ...inputCalls(this.context, this.host.input, this.host.previousInput),
      ...randomCalls(this.host.generator, options.seedRandom ?? false),
      ...saveCalls(this.context, options.saves ?? new Map()),
      ...this.graphics.calls(),
      ...this.audio.calls(),
      ...this.inspector.calls(),
    };
    this.#ownCalls = { ...this.calls };
    /** Machines that are alike in this link a cart alike. */
    this.setup = `blind ${Boolean(options.blind)}, seed_random ${Boolean(options.seedRandom)}`;
  }

  /** @param {string} name an entry of `calls` */
  hasReplaced(name) {
    return this.calls[name] !== this.#ownCalls[name];
  }

  /**
   * Gives the machine a fresh instance of the cart, in place of any before it.
   * @param {WebAssembly.Module} module
   */
  async instantiate(module) {
    const instance = await WebAssembly.instantiate(module, this.#imports(module)).catch(
      cannotStart,
    );
    this.exports = instance.exports;
    this.#memory = new Uint8Array(0);
  }

  /**
   * Does what boot() does without yielding, so that a watchdog covers all of it.
   * @param {WebAssembly.Module} module
   */
  start(module) {
    try {
      this.exports = new WebAssembly.Instance(module, this.#imports(module)).exports;
    } catch (error) {
      cannotStart(error);
    }
    initOnce(this, module);
    return this;
  }

  /** @param {WebAssembly.Module} module */
  #imports(module) {
    const names = WebAssembly.Module.imports(module).map(({ name }) => name);
    this.#linked = Object.fromEntries(names.map((name) => [name, this.#link(name)]));
    return { env: this.#linked };
  }

  /** How many updates have run: 0 in init(), 1 in the first update(). */
  get tick() {
    return this.host.tick[0];
  }

  /** The export that is running, or that ran last. */
  get phase() {
    return this.#phase;
  }

  /** A live view of linear memory. */
  get memory() {
    // Growing a memory empties the old view of it.
    if (!this.#memory.length && this.exports.memory instanceof WebAssembly.Memory) {
      this.#memory = new Uint8Array(this.exports.memory.buffer);
    }
    return this.#memory;
  }

  /**
   * Runs the cart's init(), always in earnest.
   * @param {CallListener} [onCall] hears each call that it makes
   */
  init(onCall) {
    this.#onCall = onCall;
    try {
      this.initAs(() => this.run('init'));
    } finally {
      this.#onCall = undefined;
    }
  }

  /** @param {(imports: Calls) => void} work stands in for the cart's init() */
  initAs(work) {
    for (const name of ['update', 'render']) {
      if (!this.exports[name]) this.context.warn(`the cart does not export ${name}()`);
    }
    this.#phase = 'init';
    work(this.#linked);
    if (this.memory.length >= MAX_MEMORY_BYTES) {
      this.context.warn('memory has reached 4 MiB, which is more than the console can roll back');
    }
  }

  /**
   * Runs one tick. Pads beyond the session's players are idle, whatever `input` says.
   * @param {Uint8Array} input from joinPads()
   */
  update(input) {
    const { host } = this;
    host.input.set(input);
    host.input.fill(0, this.context.players * PAD_BYTES);
    host.tick[0]++;
    host.elapsed[0] += TICK_SECONDS;
    this.run('update');
    host.previousInput.set(host.input);
  }

  /** Records one frame, with the number of host calls that it took. */
  render() {
    const before = this.callCount;
    this.graphics.beginFrame();
    this.run('render');
    return { ...this.graphics.endFrame(), calls: this.callCount - before };
  }

  /**
   * @param {Snapshot} [spare] an old snapshot, whose buffers are reused
   * @returns {Snapshot}
   */
  snapshot(spare) {
    const { memory } = this;
    const snapshot =
      spare?.memory.length === memory.length
        ? spare
        : { memory: new Uint8Array(memory.length), host: hostState() };
    snapshot.memory.set(memory);
    copyHostState(this.host, snapshot.host);
    return snapshot;
  }

  /** @param {Snapshot} snapshot from any machine that runs the same cart */
  restore(snapshot) {
    if (snapshot.memory.length !== this.memory.length) {
      throw new CartFault('memory has grown since the snapshot, so the cart cannot roll back');
    }
    this.memory.set(snapshot.memory);
    copyHostState(snapshot.host, this.host);
  }

  /**
   * Calls an export, if there is one.
   * @param {string} name
   * @param {number[]} args
   */
  run(name, ...args) {
    const run = this.exports[name];
    this.#phase = name;
    try {
      if (typeof run === 'function') run(...args);
    } catch (error) {
      // An endless recursion surfaces as a RangeError.
      const faults = [WebAssembly.RuntimeError, RangeError, CartFault];
      if (!faults.some((kind) => error instanceof kind)) throw error;
      throw new CartFault(
        `the cart trapped in ${name}() at tick ${this.tick}: ${messageOf(error)}`,
      );
    }
  }

  /**
   * @param {string} name
   * @returns {Calls[string]}
   */
  #link(name) {
    const { initOnly, answers } = ABI.get(name) ?? {};
    // A call that answers, as text_width does, may steer the cart, and so is never dropped.
    if (!initOnly && !answers && this.#dropped.has(name)) return doNothing;
    const call = this.calls[name] ?? this.#ignore(name);
    return (...args) => {
      this.callCount++;
      if (this.#phase === 'init') {
        const answer = call(...args);
        this.#onCall?.(name, args, answer);
        return answer;
      }
      if (!initOnly) return call(...args);
      this.context.warn(`${name} works only in init()`);
      return 0;
    };
  }

  /**
   * A call that this host does not implement. Loaders still count their handles from 1.
   * @param {string} name
   */
  #ignore(name) {
    const isLoader = ABI.get(name)?.initOnly;
    return () => {
      const count = (this.ignoredCalls.get(name) ?? 0) + 1;
      this.ignoredCalls.set(name, count);
      return isLoader ? count : 0;
    };
  }
}
