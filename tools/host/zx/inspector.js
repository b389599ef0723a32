// The inspector's calls. A cart names addresses and exported functions in init();
// the console shows them in a panel, and here scripts can read and run them.
import { ABI } from '../abi.js';

/** @import { Calls, Context } from './context.js' */

/**
 * @typedef {object} Variable
 * @property {number} address
 * @property {boolean} editable
 * @property {() => number} read
 *
 * @typedef {{ exportName: string, params: { name: string, fallback: number }[] }} Action
 */

/** @type {Record<string, [number, (view: DataView) => number]>} each type's size and reader */
const SCALARS = {
  i8: [1, (view) => view.getInt8(0)],
  u8: [1, (view) => view.getUint8(0)],
  bool: [1, (view) => Number(view.getUint8(0) !== 0)],
  i16: [2, (view) => view.getInt16(0, true)],
  u16: [2, (view) => view.getUint16(0, true)],
  i32: [4, (view) => view.getInt32(0, true)],
  u32: [4, (view) => view.getUint32(0, true)],
  color: [4, (view) => view.getUint32(0, true)],
  f32: [4, (view) => view.getFloat32(0, true)],
  fixed_i16_q8: [2, (view) => view.getInt16(0, true) / 2 ** 8],
  fixed_i32_q8: [4, (view) => view.getInt32(0, true) / 2 ** 8],
  fixed_i32_q16: [4, (view) => view.getInt32(0, true) / 2 ** 16],
  fixed_i32_q24: [4, (view) => view.getInt32(0, true) / 2 ** 24],
};

/** @type {Record<string, [string, string[]]>} the type and names of each one's parts */
const COMPOUNDS = {
  vec2: ['f32', ['x', 'y']],
  vec3: ['f32', ['x', 'y', 'z']],
  rect: ['i16', ['x', 'y', 'w', 'h']],
};

export class Inspector {
  /** @type {Map<string, Variable>} by path: its groups and its name, joined by "/" */
  variables = new Map();
  /** @type {Map<string, Action>} by label */
  actions = new Map();

  /** @type {string[]} */
  #groups = [];
  /** @type {Action | undefined} */
  #newestAction;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  /** Every variable's value now. */
  values() {
    return new Map([...this.variables].map(([path, { read }]) => [path, read()]));
  }

  /** @returns {Calls} */
  calls() {
    /** @type {Calls[string]} */
    const addAction = (label, labelLength, name, nameLength) => {
      this.#newestAction = { exportName: this.#text(name, nameLength), params: [] };
      this.actions.set(this.#text(label, labelLength), this.#newestAction);
    };
    /** @type {Calls[string]} */
    const addParam = (name, length, fallback) =>
      void this.#newestAction?.params.push({ name: this.#text(name, length), fallback });

    /** @type {Calls} */
    const calls = {
      debug_group_begin: (name, length) => void this.#groups.push(this.#text(name, length)),
      debug_group_end: () => void this.#groups.pop(),
      debug_register_action: addAction,
      debug_action_begin: addAction,
      debug_action_param_i32: addParam,
      debug_action_param_f32: addParam,
      debug_action_end: () => void (this.#newestAction = undefined),
    };
    for (const type of Object.keys({ ...SCALARS, ...COMPOUNDS })) {
      for (const call of [`watch_${type}`, `register_${type}`, `register_${type}_range`]) {
        if (!ABI.has(`debug_${call}`)) continue;
        calls[`debug_${call}`] = (name, length, address) => {
          const path = [...this.#groups, this.#text(name, length)].join('/');
          this.#add(path, type, address, call.startsWith('register'));
        };
      }
    }
    return calls;
  }

  /** @type {(path: string, type: string, address: number, editable: boolean) => void} */
  #add(path, type, address, editable) {
    if (type in COMPOUNDS) {
      const [scalar, parts] = COMPOUNDS[type];
      const [size] = SCALARS[scalar];
      parts.forEach((part, i) =>
        this.#add(`${path}/${part}`, scalar, address + i * size, editable),
      );
      return;
    }
    const [size, decode] = SCALARS[type];
    const read = () => {
      const bytes = this.context.bytes(address, size);
      return bytes ? decode(new DataView(bytes.buffer, bytes.byteOffset, size)) : NaN;
    };
    this.variables.set(path, { address, editable, read });
  }

  /** @type {(address: number, length: number) => string} */
  #text(address, length) {
    return new TextDecoder().decode(this.context.bytes(address, length) ?? undefined);
  }
}
